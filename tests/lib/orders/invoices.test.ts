import { expect, onTestFinished, test, vi } from "vitest";
import { invoiceView, paymentTerm } from "@/lib/orders/invoice";
import { expireOrders } from "@/lib/orders/jobs";
import { markPaid, setShipping } from "@/lib/orders/merchant/actions";
import { backUp } from "@/lib/services/backup/backup";
import { restore } from "@/lib/services/backup/restore";
import { scratchFile } from "../../support/scratch";
import { FORM, startCheckout, startInvoicing } from "./support";

test("invoices are numbered without gaps once shipping is known, and a changed total makes a new one", async () => {
  const shop = await startCheckout({ CHECKOUT: "invoice" });
  const waiting = await shop.placed();
  const digital = await Promise.all([1, 2, 3].map(() => shop.placed({ giftId: "course" })));
  const numbers = async (...orders: (typeof waiting)[]) =>
    Promise.all(orders.map(async (order) => (await shop.stored(order)).invoiceNumber));
  expect([await numbers(waiting), (await numbers(...digital)).sort()]).toEqual([[null], [1, 2, 3]]);
  for (const amount of ["50", "5", "5.00"]) await setShipping(shop.services, waiting.number, amount);
  const paid = await markPaid(shop.services, "inv-00005");
  expect(invoiceView(paid, await shop.services.storefront())).toMatchObject({
    number: "INV-00005",
    replaces: "INV-00004",
  });
});

test("an invoice keeps the seller's details and tax of its day, and is reached from the buyer's mail", async () => {
  const shop = await startInvoicing();
  await shop.set({ legalDetails: "Oak GmbH\nDE123", taxIncluded: true, taxRate: 19 });
  const company = { company: "Birch Ltd", companyReference: "PO-77", billingAddress: "1 Ledger Row\nLeeds" };
  const order = await shop.stored(await shop.placed({ giftId: "atlas", quantity: 12 }, company));
  await shop.set({ legalDetails: "Elm AG", taxRate: 7 });
  expect(invoiceView(order, await shop.services.storefront())).toMatchObject({
    seller: "Oak GmbH\nDE123",
    billTo: ["Birch Ltd", FORM.name, "1 Ledger Row\nLeeds", FORM.email],
    reference: "PO-77",
    order: { lines: [{ unitPrice: { amount: 19.99 } }], total: { amount: 239.88 } },
    tax: { rate: 19, net: { amount: 201.58 }, amount: { amount: 38.3 } },
  });
  expect((await shop.inbox(FORM.email))[0]!.text).toContain(`/invoice?key=${order.buyerKey}`);
});

test("the terms are the shop's, and end with a working day in its time zone", async () => {
  const shop = await startInvoicing();
  await shop.set({ paymentDays: 30, timeZone: "Europe/Berlin" });
  const order = await shop.placed();
  const storefront = await shop.services.storefront();
  const { endsAt } = paymentTerm(storefront);
  await expireOrders(shop.services, new Date(endsAt.getTime() - 1));
  expect(await shop.status(order)).toBe("awaiting_payment");
  await expireOrders(shop.services, endsAt);
  expect(await shop.status(order)).toBe("expired");

  // Thirty days on is the Saturday before Easter Monday.
  vi.useFakeTimers({ now: new Date("2027-02-25T12:00Z"), toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  expect(paymentTerm(storefront)).toEqual({ dueOn: "2027-03-30", endsAt: new Date("2027-03-30T21:59Z") });
});

test("a restore gives out no invoice number again", async () => {
  const shop = await startInvoicing();
  const file = `${scratchFile("backup", "")}.db`;
  await backUp(shop.services, file);
  await shop.placed();
  await restore(shop.services, file, { replace: true });
  expect(await shop.stored(await shop.placed())).toMatchObject({ invoiceNumber: 2 });
});
