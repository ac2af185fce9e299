import type { Storefront } from "@/lib/catalog/storefront";
import { toMoney } from "@/lib/contracts/money";
import type { InvoiceView } from "@/lib/contracts/order-page";
import { addDays, addWorkingDays, todayIn } from "@/lib/shop/calendar";
import { countryOfTimeZone } from "@/lib/shop/countries";
import { startOfDay } from "./delivery";
import { fromNow, MINUTE_MS } from "./durations";
import { type Invoice, invoiceName, type Order, readableEmail, totalOf } from "./order";
import { amend, type OrderChange } from "./order-change";
import { shippedParcels } from "./parcels";
import { summarize } from "./summary";

/** The last day to pay for what is ordered today, which is never one on which banks are shut, and that day's last minute. */
export function paymentTerm({ settings: { timeZone, paymentDays } }: Storefront): { dueOn: string; endsAt: Date } {
  const dueOn = addWorkingDays(addDays(todayIn(timeZone), paymentDays - 1), 1, countryOfTimeZone(timeZone));
  return { dueOn, endsAt: fromNow(-MINUTE_MS, startOfDay(addDays(dueOn, 1), timeZone)) };
}

/** Gives an invoice order the next number, once its total is known. An earlier invoice is replaced, never rewritten. */
export async function issueInvoice(change: OrderChange): Promise<void> {
  const { tx, order, storefront } = change;
  if (order.checkout !== "invoice" || order.shipping === null) return;
  const { timeZone, legalDetails, taxIncluded, taxRate } = storefront.settings;
  const { last } = await tx.counter.upsert({
    where: { name: "invoice" },
    create: { name: "invoice", last: 1 },
    update: { last: { increment: 1 } },
  });
  const invoice: Invoice = {
    issuedOn: todayIn(timeZone),
    dueOn: paymentTerm(storefront).dueOn,
    replaces: order.invoiceNumber ?? undefined,
    ...{ legalDetails, taxIncluded, taxRate },
  };
  await amend(change, { invoiceNumber: last, invoice: JSON.stringify(invoice) });
}

/** What the shop had not stated when it was issued is taken from its settings of today. */
export function invoiceView(order: Order, { name, origin, settings }: Storefront): InvoiceView | undefined {
  if (!order.invoice || !order.invoiceNumber) return undefined;
  const { issuedOn, dueOn, replaces, legalDetails = name, taxIncluded, taxRate } = { ...settings, ...order.invoice };
  const total = totalOf(order);
  const net = taxIncluded && taxRate !== undefined ? withoutTax(total, taxRate) : undefined;
  const billTo = [order.company, order.buyerName, order.billingAddress, readableEmail(order.buyerEmail)];
  return {
    number: invoiceName(order.invoiceNumber),
    replaces: replaces ? invoiceName(replaces) : null,
    issuedOn,
    dueOn,
    seller: legalDetails,
    billTo: billTo.flatMap((line) => line || []),
    reference: order.companyReference,
    order: summarize(order, origin),
    parcels: shippedParcels(order).length,
    refunded: order.refunded > 0n ? toMoney(order.refunded, order.currency) : null,
    taxIncluded,
    tax:
      net === undefined
        ? null
        : { rate: taxRate ?? 0, amount: toMoney(total - net, order.currency), net: toMoney(net, order.currency) },
  };
}

/** To the nearest minor unit, for a rate with up to three decimals. */
function withoutTax(gross: bigint, percent: number): bigint {
  const divisor = BigInt(Math.round((100 + percent) * 1000));
  return (gross * 200_000n + divisor) / (2n * divisor);
}
