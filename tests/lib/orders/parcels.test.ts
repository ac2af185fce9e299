import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import type { OrderFormView } from "@/lib/contracts/order-page";
import { allowedActions, fulfilOrder, markPaid, setShipping } from "@/lib/orders/merchant/actions";
import { exportOrders } from "@/lib/orders/merchant/export";
import type { Line } from "@/lib/orders/order";
import { pack, parcelCounts } from "@/lib/orders/parcels";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { startStripe } from "../../support/stripe";
import { FORM, MERCHANT, startCheckout } from "./support";

const ZONES = [
  { countries: ["US"], price: 5, freeOver: 100, workingDays: 2 },
  { countries: ["NZ"], price: 8, workingDays: 20 },
];
const TEAM = { askRecipient: "yes" };

test("shipping is charged for each parcel, by its own value, as the form showed", async () => {
  const shop = await startCheckout();
  await shop.set({ zones: ZONES });
  const hundred = await shop.paid({ giftId: "atlas", quantity: 100 }, TEAM);
  expect(await shop.summary(hundred)).toMatchObject({ shipping: { amount: 500 }, total: { amount: 2499 } });
  expect(await shop.giftPage((await shop.stored(hundred)).addressToken)).toMatchObject({ countries: ["US"] });

  const sets = { giftId: "atlas", quantity: 4, extraItems: [{ giftId: "chess", quantity: 2 }] };
  const form = (await shop.view(await shop.order(sets))) as OrderFormView;
  expect(form.offers![0]!.prices).toMatchObject([
    { parcels: 6, shipping: { amount: 30 } },
    { parcels: 2, shipping: { amount: 10 } },
    { parcels: 1, shipping: { amount: 0 } },
  ]);
  expect(await shop.summary(await shop.placed(sets, { ...TEAM, parcels: "2" }))).toMatchObject({
    shipping: { amount: 10 },
  });
  expect(await shop.summary(await shop.placed(sets, { parcels: "6" }))).toMatchObject({ shipping: { amount: 0 } });
});

test("packing loses no unit and leaves no parcel empty", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 5 }), (quantities) => {
      const lines = quantities.map((quantity) => ({ quantity, delivery: "physical" }) as Line);
      for (const count of parcelCounts(lines)) {
        const parcels = pack(lines, "physical", count);
        const units = (of: { quantity: number }[]) => of.reduce((sum, { quantity }) => sum + quantity, 0);
        expect(lines.map((_, index) => units(parcels.flat().filter(({ line }) => line === index)))).toEqual(quantities);
        expect(parcels.map(units)).toEqual(Array(count).fill(units(lines) / count));
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("each parcel has its own link, tracking and export row", async () => {
  const shop = await startCheckout();
  await shop.set({ zones: ZONES });
  const order = await shop.paid({ extraItems: [{ giftId: "atlas" }, { giftId: "course" }] }, TEAM);
  const { parcels, addressToken } = await shop.stored(order);
  const give = async (link: string | null | undefined, name: string) => (await shop.answer(link, { name })).location;
  expect(await give(parcels[1]!.token, "Kim")).toContain("?sent=1");
  expect(await give(parcels[1]!.token, "Someone else")).not.toContain("?sent=1");
  expect(await give(addressToken, "Lee")).toContain("?sent=1");

  const fulfil = (...tracking: string[]) => fulfilOrder(shop.services, order.number, { tracking, code: "CLAY" });
  await expect(fulfil("A", "B", "C")).rejects.toMatchObject({ reason: "tracking_count" });
  await fulfil("A", "B");
  expect(parse(await text(exportOrders(shop.services)), { columns: true, bom: true })).toMatchObject([
    { parcel: "1", gift_id: "chess", ship_name: "Lee", tracking: "A", parcel_shipping: "5", shipping: "10" },
    { parcel: "2", gift_id: "atlas", ship_name: "Kim", tracking: "B", parcel_shipping: "5", shipping: "" },
    { parcel: "3", gift_id: "course", ship_name: "", tracking: "", line_total: "60" },
  ]);
});

test("with no zone, Stripe takes no shipped gift, even one that was prepared before; a free zone is enough", async () => {
  const stripe = await startStripe();
  onTestFinished(stripe.close);
  const shop = await startCheckout(stripe.variables);
  expect(await shop.callForError("create_gift_order", { giftId: "chess" })).toMatch(/shipping zone/);
  await shop.placed({ giftId: "course" });

  await shop.set({ zones: [{ countries: ["*"], price: 0, workingDays: 5 }] });
  await shop.placed();
  const prepared = await shop.order();
  await shop.set({ zones: null });
  expect((await shop.submit(prepared, { country: "NZ" })).refused).toMatchObject({ offers: [] });
  expect(stripe.sessions.map(({ amount_total }) => amount_total)).toEqual([6000, 3000]);
});

test("with no zone, an invoice order waits for the merchant to say what shipping costs", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice" });
  await shop.set({ paymentInstructions: "IBAN XX00" });
  const order = await shop.placed({ quantity: 3 }, { ...TEAM, country: "NZ" });
  expect(await shop.summary(order)).toMatchObject({ status: "awaiting_payment", shipping: null });
  expect((await shop.inbox(FORM.email))[0]!.text).toMatch(/will confirm the cost of shipping.*before shipping: \$90/s);
  expect(shop.smtp.to(MERCHANT)[0]!.text).toContain("waiting to hear what shipping costs");

  for (const typed of ["", "-5", "$5", "1,000", "4.999"]) {
    await expect(setShipping(shop.services, order.number, typed)).rejects.toMatchObject({ reason: "bad_amount" });
  }
  await setShipping(shop.services, order.number, "100");
  await setShipping(shop.services, order.number, "10,00");
  const [, total, ...more] = await shop.inbox(FORM.email);
  expect([total!.text, more]).toEqual([expect.stringMatching(/Please pay by.*3 parcels\): \$10.*Total: \$100/s), []]);

  const paid = await markPaid(shop.services, order.number);
  expect(allowedActions(paid)).not.toContain("shipping");
  expect(await shop.giftPage(paid.addressToken)).toMatchObject({ countries: ["NZ"] });
  expect(await shop.summary(await shop.paid())).toMatchObject({ shipping: { amount: 0 } });
});

test("a day that no zone bears out is a request, in the chat, the mail and the export", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice" });
  const deliverOn = addDays(todayIn("UTC"), 14);
  const said = async (giftId = "chess") =>
    JSON.stringify(
      (await shop.client.callTool({ name: "create_gift_order", arguments: { giftId, deliverOn } })).content,
    );
  expect([await said(), await said("course")]).toEqual([
    expect.stringContaining("Requested date, not confirmed"),
    expect.stringContaining("Delivery date"),
  ]);
  await shop.paid({}, { deliverOn });
  for (const reader of [FORM.email, MERCHANT]) expect((await shop.inbox(reader))[0]!.text).toContain("Requested date");
  const exported = await text(exportOrders(shop.services, { status: "paid" }));
  expect(parse(exported, { columns: true, bom: true })).toMatchObject([{ deliver_on_confirmed: "no" }]);

  // In time for one zone only, so it depends on the country.
  await shop.set({ zones: ZONES });
  expect(await said()).toContain("Requested date");
  expect(await shop.summary(await shop.placed({}, { deliverOn }))).toMatchObject({ deliverOnConfirmed: true });
});
