import { expect, test } from "vitest";
import type { GiftView } from "@/lib/contracts/order-page";
import { cancelOrder, fulfilOrder, markPaid } from "@/lib/orders/merchant/actions";
import { correctAsMerchant } from "@/lib/orders/merchant/corrections";
import { giftLinkOf } from "@/lib/orders/parcels";
import { FORM, MERCHANT, startInvoicing } from "./support";

const SHOP = [
  "id,variant_id,options,title,price,currency,stock,category,allergens,personalisation",
  "shirt,s,Size=S,Cotton shirt,20,USD,2,Clothes,,",
  "shirt,m,Size=M,Cotton shirt,20,USD,2,Clothes,,",
  "shirt,xl,Size=XL,Cotton shirt,24,USD,1,Clothes,,",
  "chess,,,Chess board game,30,USD,5,Games,,",
  "go,,,Go board game,28,USD,1,Games,,",
  "deluxe,,,Deluxe chess board game,31,USD,5,Games,,",
  "carved,,,Engraved chess board game,30,USD,5,Games,,Name",
  "shots,,,Whisky board game with a bottle of whisky,25,USD,5,Games,,",
  "kite,,,Red kite,12,USD,5,Outdoors,,",
  "wine,,,Red wine,15,USD,5,Drinks,,",
  "tea,plain,Flavour=Plain,Black tea,9,USD,5,Drinks,,",
  "tea,rum,Flavour=Rum,Black tea,9,USD,5,Drinks,,",
];
const TEAM = { askRecipient: "yes", noRefund: "yes" };
const SWAP = { recipientPicks: "gift", noRefund: "yes" };
const swapFor = (giftId: string, variantId = giftId) => ({ "gift.0": giftId, [`variant.0.${giftId}`]: variantId });
const offered = ({ choices }: GiftView) => choices.flatMap(({ gifts }) => gifts.map(({ id }) => id));
const variantOf = ({ choices }: GiftView, giftId: string) =>
  choices[0]!.gifts.find(({ id }) => id === giftId)!.variants;

test("a size is left open where no one size has enough, and each of a team takes theirs", async () => {
  const shop = await startInvoicing({}, SHOP);
  const order = await shop.order({ giftId: "shirt", quantity: 5, recipientPicks: "variant" });
  expect(order.lines).toMatchObject([{ isOpen: true, options: {}, unitPrice: { amount: 24 } }]);
  expect((await shop.submit(order, { askRecipient: "yes" })).refused?.problems).toEqual({
    noRefund: { code: "agree" },
  });
  await shop.submit(order, TEAM);
  const { addressToken } = await markPaid(shop.services, order.number);
  expect(await shop.callForError("create_gift_order", { giftId: "shirt", variantId: "m" })).toMatch(/sold out/);
  expect(variantOf(await shop.giftPage(addressToken), "shirt").map(({ id }) => id)).toEqual(["s", "m", "xl"]);

  expect((await shop.answer(addressToken, { name: "Kim" })).refused?.problems).toEqual({
    "variant.0.shirt": { code: "choose" },
  });
  const answers = [];
  for (const [name, size] of [
    ["Kim", "m"],
    ["Lee", "m"],
    ["Max", "m"],
    ["Noa", "xl"],
    ["Oli", "xl"],
  ] as const) {
    answers.push(await shop.answer(addressToken, { name, ...swapFor("shirt", size) }));
  }
  expect(answers.map(({ location }) => /\?(\w+)/.exec(location)![1])).toEqual(["sent", "sent", "gone", "sent", "gone"]);
  await expect(fulfilOrder(shop.services, order.number, { force: true })).rejects.toMatchObject({
    reason: "choice_missing",
  });
  await shop.answer(answers[2]!.key, { name: "Max", ...swapFor("shirt", "s") });
  await correctAsMerchant(shop.services, order.number, { parcel: "5", variantId: "s" });
  const { parcels } = await fulfilOrder(shop.services, order.number);
  expect(parcels.map(({ lines }) => lines[0]!.options.Size)).toEqual(["M", "M", "S", "XL", "S"]);
});

test("a swap offers the shortlist and similar gifts, at no higher price, under the buyer's exclusions", async () => {
  const shop = await startInvoicing({}, SHOP);
  const add = [{ giftId: "kite" }, { giftId: "wine" }, { giftId: "tea" }, { giftId: "shirt", for: "Dad" }];
  const { sessionId } = await shop.call<{ sessionId: string }>("update_shortlist", { add });
  const order = await shop.paid({ sessionId, avoid: ["alcohol"] }, { ...SWAP, message: "For you" });
  const link = giftLinkOf(await shop.stored(order));
  const page = await shop.giftPage(link);
  expect(offered(page).sort()).toEqual(["chess", "go", "kite", "tea"]);
  expect(variantOf(page, "tea")).toMatchObject([{ id: "plain" }]);
  expect(page).toMatchObject({ message: "For you", countries: null });
  expect(JSON.stringify(page)).not.toMatch(/amount|price|Alder/i);

  const kite = swapFor("kite", variantOf(page, "kite")[0]!.id);
  const lone = kite["variant.0.kite"]!.replace("kite", "");
  for (const giftId of ["deluxe", "wine", "carved"]) {
    expect((await shop.answer(link, swapFor(giftId, lone || giftId))).location).toContain("?gone");
  }
  await shop.answer(link, { ...kite, name: "Thief", line1: "1 Other Road" });
  expect([await shop.left(), await shop.left("kite")]).toEqual([5, 4]);
  expect((await shop.stored(order)).addresses).toMatchObject([{ line1: FORM.line1 }]);
  expect(await shop.summary(order)).toMatchObject({ total: { amount: 30 } });
  for (const reader of [FORM.email, MERCHANT]) expect((await shop.inbox(reader)).at(-1)!.text).toContain("Red kite");

  await cancelOrder(shop.services, order.number);
  expect(await shop.left("kite")).toBe(5);
  await markPaid(shop.services, order.number, { force: true });
  expect([await shop.left(), await shop.left("kite")]).toEqual([5, 4]);
});

test("of two recipients who race for the last unit, one gets it and the other keeps the original gift", async () => {
  const shop = await startInvoicing({}, SHOP);
  const orders = [await shop.paid({}, { ...SWAP, ...TEAM }), await shop.paid({}, { ...SWAP, ...TEAM })];
  const links = await Promise.all(orders.map(async (order) => giftLinkOf(await shop.stored(order))));
  const go = swapFor("go", variantOf(await shop.giftPage(links[0]), "go")[0]!.id);
  const answers = await Promise.all(links.map((link) => shop.answer(link, { name: "Kim", ...go })));
  expect(answers.map(({ location }) => location.split("?")[1]).sort()).toEqual(["gone=1", "sent=1"]);
  const parcels = await Promise.all(orders.map(async (order) => (await shop.stored(order)).parcels[0]!));
  expect(parcels.map(({ lines, address }) => `${lines[0]!.giftId} ${address?.name}`).sort()).toEqual([
    "chess Kim",
    "go Kim",
  ]);
  expect([await shop.left(), await shop.left("go")]).toEqual([4, 0]);
});

test("nobody chooses where the buyer has not allowed it", async () => {
  const shop = await startInvoicing({}, SHOP);
  const order = await shop.paid({ giftId: "shirt", variantId: "s" }, { askRecipient: "yes" });
  const { addressToken } = await shop.stored(order);
  expect(JSON.stringify(await shop.giftPage(addressToken))).not.toMatch(/shirt/i);
  await shop.answer(addressToken, { name: "Kim", ...swapFor("shirt", "m") });
  expect((await shop.stored(order)).parcels[0]!.lines).toMatchObject([{ variantId: "s" }]);
});

test("under an exclusion, the variants that the order itself holds are still offered, and no excluded one", async () => {
  const shop = await startInvoicing({}, [
    "id,variant_id,options,title,price,currency,stock",
    "tea,plain,Flavour=Plain,Black tea,9,USD,3",
    "tea,rum,Flavour=Rum,Black tea,10,USD,1",
  ]);
  const order = await shop.paid({ giftId: "tea", quantity: 3, recipientPicks: "variant", avoid: ["alcohol"] }, TEAM);
  const page = await shop.giftPage((await shop.stored(order)).addressToken);
  expect(variantOf(page, "tea").map(({ id }) => id)).toEqual(["plain"]);
});

test("a choice that is left open is priced and held only among the variants that pass, and needs one", async () => {
  const shop = await startInvoicing({}, [
    "id,variant_id,options,title,price,currency,stock",
    "tea,plain,Flavour=Plain,Black tea,9,USD,2",
    "tea,rum,Flavour=Rum,Black tea,9,USD,8",
    "tea,gin,Flavour=Gin,Black tea,12,USD,8",
    "wine,red,Colour=Red,Merlot wine,15,USD,5",
    "wine,white,Colour=White,Merlot wine,18,USD,5",
  ]);
  const open = { recipientPicks: "variant", avoid: ["alcohol"] };
  const refusal = (args: object) => shop.callForError("create_gift_order", { ...open, ...args });
  expect(await refusal({ giftId: "wine" })).toMatch(/nothing to choose/);
  expect(await refusal({ giftId: "tea", quantity: 3 })).toMatch(/only 2 left/);
  const tea = await shop.placed({ ...open, giftId: "tea", quantity: 2 }, TEAM);
  expect([tea.lines[0]!.unitPrice.amount, await shop.left("tea")]).toEqual([9, 0]);

  const wine = await shop.order({ giftId: "wine", recipientPicks: "variant" });
  expect((await shop.submit(wine, { ...TEAM, recipientAge: "12" })).refused).toMatchObject({
    problems: { recipientAge: { code: "rulesOutAll" } },
    shortages: [],
  });
});
