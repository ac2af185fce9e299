import { expect, test } from "vitest";
import { email } from "@/lib/contracts/fields";
import type { OrderFormView, OrderStatusView, TypedForm } from "@/lib/contracts/order-page";
import { actAsBuyer, correctAsBuyer } from "@/lib/orders/buyer-actions";
import { fulfilOrder } from "@/lib/orders/merchant/actions";
import { correctAsMerchant } from "@/lib/orders/merchant/corrections";
import { listOrders } from "@/lib/orders/merchant/list";
import { openCorrection, openOrderPage } from "@/lib/orders/order-view";
import { addressLines } from "@/lib/orders/postal-address";
import { newToken } from "@/lib/platform/token";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { FORM, MERCHANT, startInvoicing } from "./support";

const TEAM = { askRecipient: "yes" };
const SAM = "sam@friend.test";

async function startCorrecting() {
  const shop = await startInvoicing();
  type Named = { orderId: string };
  return {
    ...shop,
    async correct(named: Named, typed: TypedForm, action: "correct" | "free" = "correct") {
      const order = await shop.stored(named);
      return (await correctAsBuyer(shop.services, order, action, { key: order.buyerKey!, ...typed })).location;
    },
    async buyersView(named: Named) {
      const order = await shop.stored(named);
      return (await openOrderPage(shop.services, order, undefined, order.buyerKey!)) as OrderStatusView;
    },
    steps: async (named: Named) =>
      (await shop.stored(named)).history.slice(3).map(({ kind, actor }) => `${kind} ${actor}`),
  };
}

test("a buyer corrects an order until it ships, and its id alone changes nothing", async () => {
  const shop = await startCorrecting();
  const order = await shop.paid({}, { email: "typo@buyer.test" });
  const { buyerKey: oldKey } = await shop.stored(order);
  expect(await shop.correct(order, { line1: "1 Thief Road", key: order.orderId })).toContain("trouble=noKey");
  expect(await shop.correct(order, { line1: "21 Alder Street", city: "" })).toContain("/details?draft=");
  expect(await shop.steps(order)).toEqual([]);

  expect(await shop.correct(order, { line1: "21 Alder Street", email: FORM.email })).toContain("?changed=1");
  expect(await shop.steps(order)).toEqual(["details_changed buyer", "address_changed buyer"]);
  expect(await shop.inbox("typo@buyer.test")).toEqual([]);
  for (const reader of [FORM.email, MERCHANT])
    expect((await shop.inbox(reader)).at(-1)!.text).toContain("21 Alder Street");
  expect(await shop.correct(order, { city: "Salem", key: oldKey! })).toContain("trouble=noKey");
  expect(JSON.stringify(await shop.view(order))).not.toMatch(/Alder|Okafor/);

  await fulfilOrder(shop.services, order.number);
  expect(await shop.correct(order, { city: "Salem" })).toContain("trouble=locked");
});

test("a second tab's form is kept for the buyer to confirm, and starting again keeps what was typed", async () => {
  const shop = await startCorrecting();
  const order = await shop.order();
  const visit = newToken();
  const { key } = await shop.submit(order, { visit, company: "Birch Ltd" });
  expect(await shop.submit(order, { visit, company: "Birch Ltd" })).toMatchObject({
    next: `/orders/${order.orderId}`,
    key,
  });
  expect(await shop.submit(order, { visit: newToken(), city: "Salem" })).toMatchObject({
    next: expect.stringContaining("trouble=placed"),
    key: undefined,
  });
  const { next } = await shop.submit(order, { visit: newToken(), city: "Salem" }, key!);
  const draft = /details\?placed=1&draft=(\w+)/.exec(next)![1];
  expect(await openCorrection(shop.services, await shop.stored(order), { draft })).toMatchObject({
    typed: { city: "Salem" },
    problems: {},
  });

  await shop.press(order, "cancel");
  expect(await shop.press(order, "again")).not.toContain("draft");
  const [, orderId, again] = /(\w+)\?draft=(\w+)/.exec(
    await actAsBuyer(shop.services, await shop.stored(order), "again", key!),
  )!;
  expect((await shop.view({ orderId: orderId! }, again)) as OrderFormView).toMatchObject({
    typed: { ...FORM, company: "Birch Ltd" },
    problems: {},
    priceChanged: false,
  });
});

test("a colleague who resends a typo takes nobody's place, and no link shows or changes another's details", async () => {
  const shop = await startCorrecting();
  const order = await shop.paid({ quantity: 3 }, TEAM);
  const { addressToken: shared, parcels } = await shop.stored(order);
  const visit = newToken();
  const kim = await shop.answer(shared, { name: "Kim", line1: "9 Hiden Lane", visit });
  const lee = await shop.answer(shared, { name: "Lee", line1: "4 Oak Way", email: SAM }, kim.key);
  await shop.answer(shared, { name: "Kim", line1: "9 Hidden Lan", visit });
  await shop.answer(shared, { name: "kim", line1: "9 Hidden Lane" }, kim.key);
  const stranger = await shop.answer(shared, { name: "Kim", line1: "1 Thief Road" });
  expect(stranger.refused?.problems).toEqual({ namesake: { code: "namesake" } });
  await shop.answer(parcels[0]!.token, { name: "Kim", line1: "1 Thief Road", namesake: "yes" });
  await shop.answer(lee.key, { name: "Kim", line1: "5 Oak Way", email: SAM });
  expect((await shop.stored(order)).addresses.map(({ line1 }) => line1)).toEqual(["9 Hidden Lane", "5 Oak Way"]);

  expect((await shop.giftPage(shared, { key: kim.key! })).address).toContain("9 Hidden Lane");
  const others = [shared, parcels[0]!.token, lee.key].map((link) => shop.giftPage(link));
  const buyers = [shop.buyersView(order), openCorrection(shop.services, await shop.stored(order), { parcel: "1" })];
  expect(JSON.stringify(await Promise.all([...others, ...buyers, shop.inbox(FORM.email)]))).not.toMatch(
    new RegExp(`Hid+en Lan|${kim.key}`),
  );
  expect(await shop.correct(order, { parcel: "1", line1: "1 Thief Road" })).toContain("trouble=locked");
  expect((await shop.inbox(SAM)).map(({ text }) => text)).toEqual([expect.stringContaining(`/gift/${lee.key}`)]);

  expect((await shop.buyersView(order)).buyer?.parcels.map(({ name }) => name)).toEqual(["kim", "Kim", null]);
  await shop.correct(order, { parcel: "2" }, "free");
  await shop.correct(order, { parcel: "3", recipientName: "Émile", ...FORM });
  expect((await shop.buyersView(order)).buyer?.parcels.map(({ name }) => name)).toEqual(["kim", null, "Émile"]);
  expect((await listOrders(shop.services, { search: "ÉMILE" })).total).toBe(1);
  expect((await listOrders(shop.services, { search: SAM })).total).toBe(0);
});

test("a recipient is told of a country that misses the date, which is then no longer promised", async () => {
  const shop = await startCorrecting();
  await shop.set({
    zones: [
      { countries: ["US"], price: 5, workingDays: 2 },
      { countries: ["NZ"], price: 5, workingDays: 30 },
    ],
  });
  const order = await shop.paid({}, { ...TEAM, deliverOn: addDays(todayIn("UTC"), 14) });
  const { addressToken } = await shop.stored(order);
  const { refused } = await shop.answer(addressToken, { name: "Kim", country: "NZ" });
  expect(refused?.problems).toMatchObject({ acceptLate: { code: "arrivesLate" } });
  await shop.answer(addressToken, { name: "Kim", country: "NZ", acceptLate: "NZ" });
  expect(await shop.stored(order)).toMatchObject({ deliverOnChecked: false, addresses: [{ country: "NZ" }] });
});

test("the merchant changes or removes an address, tracking and a code, each with a history row", async () => {
  const shop = await startCorrecting();
  const deliverOn = addDays(todayIn("UTC"), 14);
  const order = await shop.paid({ extraItems: [{ giftId: "course", quantity: 2 }] }, { deliveryEmail: SAM, deliverOn });
  const change = (correction: Parameters<typeof correctAsMerchant>[2]) =>
    correctAsMerchant(shop.services, order.number, correction);
  await change({ removeAddress: true });
  const { addressToken } = await shop.stored(order);
  expect((await shop.inbox(FORM.email)).at(-1)!.text).toContain(`/gift/${addressToken}`);
  const { key } = await shop.answer(addressToken, { name: "Kim" });
  expect(await change({ typed: { postalCode: "" }, tracking: "X" })).toEqual({ postalCode: { code: "required" } });
  await change({ typed: { city: "Salem" }, tracking: "1Z-TYPO" });
  await shop.answer(key, { name: "Kim", city: "Too late" });
  expect(await shop.giftPage(key)).toMatchObject({ state: "sent", address: expect.arrayContaining(["Salem 97205"]) });

  for (const code of ["A", "A\nA", "A\nB\nC", "https://courses.example/a"]) {
    await expect(fulfilOrder(shop.services, order.number, { code })).rejects.toMatchObject({ reason: "code_count" });
  }
  await fulfilOrder(shop.services, order.number, { code: "A-TYPO\nB-2\nhttps://courses.example" });
  await change({ code: "A-1\nB-2" });
  await change({ tracking: "" });
  expect((await shop.inbox(SAM, new Date(addDays(deliverOn, 1)))).map(({ text }) => text)).toEqual([
    expect.stringMatching(/A-1\nB-2/),
  ]);
  expect(await shop.steps(order)).toEqual([
    ...["address_removed merchant", "address_given recipient", "address_changed merchant", "tracking_changed merchant"],
    ...["fulfilled merchant", "code_changed merchant", "tracking_changed merchant"],
  ]);
});

test.each([
  ["DE", "Kaufingerstr. 1", "München", "", "80331", "Kaufingerstr. 1|80331 München|Germany"],
  ["DE", "Kaufingerstr. 1", "München", "Bayern", "80331", "Kaufingerstr. 1|80331 München|Bayern|Germany"],
  ["US", "12 Alder St", "Portland", "OR", "97205", "12 Alder St|Portland, OR 97205|United States"],
  ["GB", "1 High St", "Bath", "", "BA1 5AL", "1 High St|Bath|BA1 5AL|United Kingdom"],
  ["JP", "神南1-2-3", "渋谷区", "東京都", "150-0041", "〒150-0041|東京都渋谷区|神南1-2-3|Japan"],
])("an address in %s is written in its own order", (country, line1, city, region, postalCode, written) => {
  const lines = addressLines({ name: "Kim", line1, line2: "", city, region, postalCode, country }, "en");
  expect(lines.filter((line) => line !== "Kim").join("|")).toBe(written);
});

test.each([
  ["ｓａｍ＠ｅｘａｍｐｌｅ．ｃｏｍ", "sam@example.com"],
  ["sam@example。jp", "sam@example.jp"],
  ["Jo@müller.de", "Jo@xn--mller-kva.de"],
  ["ivan@почта.рф", "ivan@xn--80a1acny.xn--p1ai"],
  ["a@b.test，c@d.test", undefined],
  ["a@müller.de/x", undefined],
])("the e-mail address %s is taken as %s", (typed, mailable) => {
  expect(email.safeParse(typed).data).toBe(mailable);
});
