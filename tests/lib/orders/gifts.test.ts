import { expect, test } from "vitest";
import type { Storefront } from "@/lib/catalog/storefront";
import { morningOf } from "@/lib/orders/delivery";
import { findGiftOrder } from "@/lib/orders/gift-link";
import { fulfilOrder, markPaid, markRefunded } from "@/lib/orders/merchant/actions";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { FORM, MERCHANT, startCheckout, startInvoicing } from "./support";

const SAM = "sam@friend.test";

test("a digital gift reaches its recipient on the morning of its day in the buyer's time zone, without its price", async () => {
  const shop = await startInvoicing();
  await shop.set({ timeZone: "Asia/Tokyo" });
  const deliverOn = addDays(todayIn("Asia/Tokyo"), 3);
  const order = await shop.paid(
    { giftId: "course" },
    { deliveryEmail: SAM, deliverOn, message: "Happy birthday!", timeZone: "Pacific/Honolulu" },
  );
  await expect(fulfilOrder(shop.services, order.number)).rejects.toMatchObject({ reason: "code_missing" });
  await fulfilOrder(shop.services, order.number, { code: "CLAY-2041\nhttps://courses.example/redeem?a=1&b=2" });

  const morning = new Date(`${deliverOn}T09:00:00-10:00`);
  expect(await shop.inbox(SAM, new Date(morning.getTime() - 1000))).toEqual([]);
  const [gift, ...more] = await shop.inbox(SAM, morning);
  expect(more).toEqual([]);
  expect(gift!.text).toMatch(/Ada Okafor has a gift for you.*Happy birthday!.*pottery course.*CLAY-2041/s);
  expect(gift!.html).toContain('href="https://courses.example/redeem?a=1&amp;b=2"');
  for (const secret of ["$60", order.orderId]) expect(`${gift!.text}${gift!.html}`).not.toContain(secret);
  expect(JSON.stringify([await shop.view(order), shop.smtp.to(FORM.email)])).not.toContain("CLAY-2041");
});

test.each([
  ["the shop's", "Asia/Tokyo", "en-US", "2027-03-03T00:00:00Z"],
  ["the buyer's country's", "UTC", "en-US", "2027-03-03T15:00:00Z"],
  ["UTC's, which is that day in America too", "UTC", "en", "2027-03-03T09:00:00Z"],
])("without the buyer's time zone, the morning is %s", (_, timeZone, locale, time) => {
  const storefront = { settings: { timeZone } } as Storefront;
  expect(morningOf("2027-03-03", { timeZone: null, locale }, storefront)).toEqual(new Date(time));
});

test("with no recipient the buyer gets the code, and a refund takes back one that waits for its day", async () => {
  const shop = await startInvoicing();
  await fulfilOrder(shop.services, (await shop.paid({ giftId: "course" })).number, { code: "MINE-1" });
  expect((await shop.inbox(FORM.email)).filter(({ text }) => text!.includes("MINE-1"))).toHaveLength(1);

  const deliverOn = addDays(todayIn("UTC"), 3);
  const { number } = await shop.paid({ giftId: "course" }, { deliveryEmail: SAM, deliverOn });
  await fulfilOrder(shop.services, number, { code: "LATE-1" });
  await markRefunded(shop.services, number);
  expect(await shop.inbox(SAM, new Date(addDays(deliverOn, 1)))).toEqual([]);
});

test("once paid, one link takes as many addresses as there are gifts", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice" });
  await shop.set({
    zones: [
      { countries: ["US"], price: 5, workingDays: 2 },
      { countries: ["*"], price: 20, workingDays: 9 },
    ],
  });
  const fields = {
    askRecipient: "yes",
    line1: "",
    company: "Birch Ltd",
    companyReference: "PO-77",
    deliveryEmail: SAM,
  };
  const order = await shop.placed({ quantity: 3 }, fields);
  const token = (await shop.stored(order)).addressToken!;
  expect(await findGiftOrder(shop.services.db, token)).toBeUndefined();
  expect(JSON.stringify([await shop.view(order), await shop.inbox(FORM.email)])).not.toContain(token);
  expect(await shop.inbox(SAM)).toEqual([]);

  await markPaid(shop.services, order.number);
  for (const reader of [FORM.email, SAM]) expect((await shop.inbox(reader)).at(-1)!.text).toContain(`/gift/${token}`);
  await expect(fulfilOrder(shop.services, order.number)).rejects.toMatchObject({ reason: "address_missing" });

  expect(await shop.giftPage(token)).toMatchObject({ sender: "Birch Ltd", countries: ["US"] });
  const give = async (name: string, country = "US") =>
    (await shop.answer(token, { line1: "9 Hidden Lane", name, country })).location;
  expect(await give("Far Away", "NZ")).toContain("?draft=");
  await Promise.all([give("Kim"), give("Kim")]);
  const answers = await Promise.all(["Lee", "Max", "Noa", "Oli"].map((name) => give(name)));
  expect(answers.filter((next) => next.endsWith("?sent=1"))).toHaveLength(2);
  expect((await shop.stored(order)).addresses).toHaveLength(3);

  expect((await shop.inbox(MERCHANT)).some(({ text }) => /3 of 3.*9 Hidden Lane.*PO-77/s.test(text!))).toBe(true);
  expect(JSON.stringify([await shop.view(order), shop.smtp.to(FORM.email)])).not.toContain("Hidden Lane");
  expect(await fulfilOrder(shop.services, order.number)).toMatchObject({ status: "fulfilled" });
});

test("fulfilling does not close a team's link on those who have yet to answer, unless it is forced", async () => {
  const shop = await startCheckout();
  const order = await shop.paid({ giftId: "atlas", quantity: 20 }, { askRecipient: "yes" });
  const { addressToken } = await shop.stored(order);
  await shop.answer(addressToken, { name: "Kim" });
  await expect(fulfilOrder(shop.services, order.number)).rejects.toThrow(/1 of 20 addresses/);
  expect((await shop.answer(addressToken, { name: "Lee" })).location).toContain("?sent=1");
  expect(await fulfilOrder(shop.services, order.number, { force: true })).toMatchObject({ status: "fulfilled" });

  const toOneOffice = await shop.paid({ giftId: "atlas", quantity: 20 });
  expect(await fulfilOrder(shop.services, toOneOffice.number)).toMatchObject({ status: "fulfilled" });
});
