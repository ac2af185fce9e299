import { expect, test } from "vitest";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { textOf } from "../../support/client";
import { startShop } from "../../support/shop";
import { CATALOG, FORM, HEADER, MERCHANT, startCheckout } from "./support";

test("an order is priced from the catalog, and holds no stock and sends no mail", async () => {
  const shop = await startCheckout();
  const order = await shop.order({ quantity: 2, extraItems: [{ giftId: "atlas", quantity: 3 }, { giftId: "chess" }] });
  expect(order).toMatchObject({
    status: "pending",
    lines: [
      { giftId: "chess", quantity: 3, total: { amount: 90 } },
      { giftId: "atlas", quantity: 3, total: { amount: 59.97 } },
    ],
    shipping: null,
    total: { amount: 149.97, currency: "USD" },
    checkoutUrl: `${shop.url}/orders/${order.orderId}`,
    notCarried: [],
  });
  expect(order.orderId).toMatch(/^[0-9a-f]{32}$/);
  expect(await shop.summary(order)).toEqual(order);
  expect(await shop.left()).toBe(5);
  expect(await shop.inbox(MERCHANT)).toEqual([]);
});

test("each mistake names its cause and the next step", async () => {
  const shop = await startCheckout();
  const today = todayIn("UTC");
  const mistakes: [Record<string, unknown>, RegExp][] = [
    [{ price: 1 }, /price/],
    [{ giftId: "nothing" }, /No gift.*recommend_gifts/],
    [{ giftId: "scarf" }, /"red" \("Colour: Red", \$40\); "blue" \("Colour: Blue", \$45, sold out\)/],
    [{ giftId: "scarf", variantId: "green" }, /no variant "green".*"red"/],
    [{ giftId: "scarf", variantId: "blue" }, /sold out.*other variants/],
    [{ quantity: 3, extraItems: [{ giftId: "chess", quantity: 3 }] }, /only 5 left/],
    [{ giftId: "atlas", quantity: 101 }, /at most 100 units/],
    [{ deliverOn: addDays(today, -1) }, new RegExp(`must be from ${today}`)],
    [{ giftId: "clock", deliverOn: addDays(today, 3) }, /cannot be delivered on/],
    [{ deliveryEmail: "a@x.test, b@x.test" }, /one e-mail address/],
    [{ sessionId: "session-1" }, /No session/],
  ];
  for (const [args, message] of mistakes) {
    expect(await shop.callForError("create_gift_order", { giftId: "chess", ...args })).toMatch(message);
  }
  expect(await shop.callForError("get_order_status", { orderId: "0".repeat(32) })).toMatch(/No order/);
  expect(await shop.services.db.order.count()).toBe(0);
});

test("a repeated call with the same sessionId makes one order, and strangers never share one", async () => {
  const shop = await startCheckout();
  const newSession = async () => (await shop.call<GiftSession>("start_gift_session")).sessionId;
  const sessionId = await newSession();
  const repeats = await Promise.all(Array.from({ length: 8 }, () => shop.order({ sessionId, message: "Hi" })));
  expect(new Set(repeats.map(({ orderId }) => orderId)).size).toBe(1);

  const others = [
    await shop.order({ sessionId, message: "Hello" }),
    await shop.order({ sessionId: await newSession(), message: "Hi" }),
    await shop.order({ message: "Hi" }),
    await shop.order({ message: "Hi" }),
  ];
  expect(new Set([...repeats, ...others].map(({ orderId }) => orderId)).size).toBe(5);

  await shop.importCsv(...CATALOG.map((line) => line.replace(",30,", ",35,")));
  const repriced = await shop.order({ sessionId, message: "Hi" });
  expect(repriced).toMatchObject({ orderId: repeats[0]!.orderId, total: { amount: 35 } });
  await shop.submit(repriced);
  expect((await shop.order({ sessionId, message: "Hi" })).orderId).not.toBe(repriced.orderId);
});

test("the text alone is enough to order, in the shopper's language", async () => {
  const shop = await startCheckout();
  const result = await shop.client.callTool({
    name: "create_gift_order",
    arguments: { giftId: "chess", locale: "fr" },
  });
  const { orderId, checkoutUrl } = result.structuredContent as Record<string, string>;
  for (const part of ["Chess board game", "Total hors livraison", "commande de test", checkoutUrl, orderId]) {
    expect(textOf(result)).toContain(part);
  }
});

test("no result shows a name, an address or an e-mail address", async () => {
  const shop = await startCheckout();
  const { orderId } = await shop.paid({ extraItems: [{ giftId: "course" }] }, { deliveryEmail: "sam@friend.test" });
  const result = JSON.stringify(await shop.client.callTool({ name: "get_order_status", arguments: { orderId } }));
  expect(result).toContain('"paid"');
  for (const secret of [FORM.name, FORM.email, FORM.line1, FORM.city, "sam@"]) expect(result).not.toContain(secret);
});

test("the checkout follows from what is known of the shop, and an order keeps the one it was made with", async () => {
  const demo = await startShop();
  const [gift] = (await demo.call("recommend_gifts", { segments: ["general"] })).items;
  const first = await demo.call("create_gift_order", { giftId: gift!.id, variantId: gift!.variantId });
  expect(first).toMatchObject({ checkout: "test", test: true });

  const shop = await startCheckout({ CHECKOUT: "" }, [HEADER, CATALOG[1]!]);
  const invoiced = await shop.placed();
  expect(invoiced).toMatchObject({ checkout: "invoice", test: false });
  await shop.set({ url: "https://shop.example" });
  expect(await shop.order()).toMatchObject({ checkout: "shop" });

  await shop.set({ checkout: "test" });
  await shop.press(invoiced, "pay");
  expect(await shop.status(invoiced)).toBe("awaiting_payment");

  await shop.set({ checkout: "stripe" });
  expect(await shop.callForError("create_gift_order", { giftId: "chess" })).toMatch(/STRIPE_SECRET_KEY/);
});
