import fc from "fast-check";
import { expect, test } from "vitest";
import type { OrderFormView } from "@/lib/contracts/order-page";
import { startOfDay } from "@/lib/orders/delivery";
import { expireOrders } from "@/lib/orders/jobs";
import { cancelOrder, fulfilOrder } from "@/lib/orders/merchant/actions";
import { addDays, addWorkingDays, todayIn } from "@/lib/shop/calendar";
import { CATALOG, HEADER, inDays, startCheckout } from "./support";

const ZONES = [
  { countries: ["US"], price: 5, freeOver: 100, workingDays: 2 },
  { countries: ["FR", "CA"], price: 12.5, workingDays: 8 },
];

test("shipping is that of the chosen country, and free over the zone's amount", async () => {
  const shop = await startCheckout();
  await shop.set({ zones: ZONES });
  const toFrance = await shop.placed({}, { country: "FR" });
  expect(await shop.summary(toFrance)).toMatchObject({ shipping: { amount: 12.5 }, total: { amount: 42.5 } });
  expect(await shop.summary(await shop.placed({ quantity: 4 }))).toMatchObject({ total: { amount: 120 } });
  expect(await shop.order({ giftId: "course" })).toMatchObject({ shipping: { amount: 0 } });
});

test("a country or a day that the shop cannot serve is refused", async () => {
  const shop = await startCheckout();
  expect(await shop.status(await shop.placed({}, { country: "HK", postalCode: "" }))).toBe("awaiting_payment");
  await shop.set({ zones: ZONES });
  const problems = async (giftId: string, fields: Record<string, string>) =>
    (await shop.submit(await shop.order({ giftId }), fields)).refused?.problems;

  expect(await problems("chess", { country: "JP" })).toEqual({ country: { code: "country" } });
  expect(await problems("clock", { country: "FR" })).toEqual({ country: { code: "country" } });
  const today = todayIn("UTC");
  expect(await problems("chess", { country: "FR", deliverOn: addWorkingDays(today, 7) })).toEqual({
    deliverOn: { code: "tooEarly", day: addWorkingDays(today, 8, "FR") },
  });
  expect(await problems("chess", { deliverOn: addWorkingDays(today, 2, "US") })).toBeUndefined();
});

test("a refused form keeps what was typed, for the one who typed it alone", async () => {
  const shop = await startCheckout();
  const order = await shop.order();
  const message = "x".repeat(501);
  const { refused } = await shop.submit(order, { email: "ada", city: " ", message, deliverOn: "soon" });
  expect(refused).toMatchObject({
    typed: { name: "Ada Okafor", email: "ada", message },
    problems: {
      email: { code: "email" },
      city: { code: "required" },
      message: { most: 500 },
      deliverOn: { code: "date" },
    },
  });
  expect(JSON.stringify(await shop.view(order))).not.toContain("Okafor");
  expect(await shop.left()).toBe(5);
});

test("a changed price, or changed shipping, is shown and must be confirmed again", async () => {
  const shop = await startCheckout();
  const order = await shop.order();
  const { shown } = (await shop.view(order)) as OrderFormView;
  await shop.importCsv(...CATALOG.map((line) => line.replace(",30,", ",35,")));
  const { refused } = await shop.submit(order, { shown });
  expect(refused).toMatchObject({
    priceChanged: true,
    earlierPrices: [{ amount: 30 }],
    order: { total: { amount: 35 } },
  });

  await shop.set({ zones: ZONES });
  const again = (await shop.submit(order, { shown: refused!.shown })).refused!;
  expect(await shop.status(order)).toBe("pending");
  await shop.submit(order, { shown: again.shown });
  await shop.importCsv(...CATALOG);
  expect(await shop.summary(order)).toMatchObject({ status: "awaiting_payment", total: { amount: 40 } });
});

test("an order holds all of its gifts or none, and a gift that has gone cannot be bought", async () => {
  const shop = await startCheckout();
  const both = await shop.order({ extraItems: [{ giftId: "scarf", variantId: "red", quantity: 3 }] });
  const atlas = await shop.order({ giftId: "atlas" });
  await shop.placed({ giftId: "scarf", variantId: "red" });
  expect((await shop.submit(both)).refused?.shortages).toEqual([{ title: "Wool scarf", left: 2 }]);
  expect(await shop.left()).toBe(5);
  await shop.importCsv(HEADER, CATALOG[1]!);
  expect((await shop.submit(atlas)).refused?.shortages).toEqual([{ title: "World atlas", left: 0 }]);
});

test("stock comes back when an order ends unpaid, and only then", async () => {
  const shop = await startCheckout();
  const [paid, declined, abandoned] = [await shop.paid(), await shop.placed(), await shop.placed()];
  const unopened = await shop.order();
  await shop.press(declined, "decline");
  await expireOrders(shop.services, new Date(Date.now() + 29 * 60_000));
  expect(await shop.left()).toBe(3);

  await expireOrders(shop.services, new Date(Date.now() + 31 * 60_000));
  await shop.press(abandoned, "pay");
  const statuses = () => Promise.all([paid, declined, abandoned, unopened].map(shop.status));
  expect(await statuses()).toEqual(["paid", "cancelled", "expired", "pending"]);
  await expireOrders(shop.services, inDays(1.01));
  expect(await statuses()).toEqual(["paid", "cancelled", "expired", "expired"]);
  expect(await shop.left()).toBe(4);

  const orderId = (await shop.press(abandoned, "again")).split("/").at(-1)!;
  expect(await shop.summary({ orderId })).toMatchObject({ status: "pending", lines: abandoned.lines });
});

test("a stale file never resells a fulfilled unit, and a new count is believed", async () => {
  const shop = await startCheckout();
  await fulfilOrder(shop.services, (await shop.paid({ quantity: 2 })).number);
  const held = await shop.placed();
  await shop.importCsv(...CATALOG);
  expect(await shop.left()).toBe(2);
  await shop.importCsv(...CATALOG.map((line) => line.replace("USD,5,", "USD,10,")));
  expect(await shop.left()).toBe(9);
  await cancelOrder(shop.services, held.number);
  expect(await shop.left()).toBe(10);
});

test("a day begins at midnight in the shop's time zone, whatever its offset or its summer time", () => {
  const zones = fc.constantFrom("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu", "America/Havana");
  fc.assert(
    fc.property(zones, fc.nat(730), (zone, days) => {
      const day = addDays("2027-01-01", days);
      const start = startOfDay(day, zone);
      expect([todayIn(zone, new Date(start.getTime() - 1)), todayIn(zone, start)]).toEqual([addDays(day, -1), day]);
    }),
    { seed: 6 },
  );
});
