import type { PaymentEvent, RefundReport } from "@/lib/payments/events";
import { forgetHolds, heldUnits, holdStock, releaseUnsent, settleHolds } from "@/lib/stock/holds";
import { allocate } from "./allocate";
import { destinationOf, isDayChecked } from "./delivery";
import { fromNow, HOUR_MS } from "./durations";
import { issueInvoice } from "./invoice";
import { mailCalledOff, promisedRecipients } from "./mail/gift-notices";
import { mailAttention, mailEnded, mailPaid, mailRefund } from "./mail/notices";
import { canMove } from "./moves";
import type { Order } from "./order";
import { amend, move, type OrderChange, record } from "./order-change";
import { contentsOf, hasLeft } from "./parcels";
import { giftsOnSale, quoteOrder } from "./quote";

/** Brings the order in line with what the provider says. Hearing the same thing twice changes nothing. */
export async function applyPayment(change: OrderChange, event: PaymentEvent): Promise<void> {
  if ("reference" in event && event.reference) await amend(change, { paymentIntent: event.reference });
  const { order } = change;
  if (hasTakenMoney(order)) return;
  const isAwaited = order.status === "awaiting_payment";

  if (event.kind === "paid") {
    await (isAwaited || (await holdAgain(change)) ? acceptPayment(change) : oweRefund(change));
  } else if (event.kind === "wrong_amount") {
    // The stock stays held, with no deadline, until the merchant has looked.
    await record(change, "wrong_amount", { attention: "wrong_amount", expiresAt: null, settling: false });
    await mailAttention(change, "wrong_amount");
  } else if (event.kind === "settling" && isAwaited) {
    const data = { settling: true, expiresAt: fromNow(6 * HOUR_MS) };
    await (order.settling ? amend(change, data) : record(change, "settling", data));
  } else if (event.kind === "declined" && isAwaited) {
    await record(change, "declined");
    await endOrder(change, "cancelled");
  } else if (event.kind === "expired" && isAwaited) {
    await endOrder(change, "expired");
  }
}

/** Its stock must be held. Shipping that was never confirmed is not charged. */
export async function acceptPayment(change: OrderChange): Promise<void> {
  await settleHolds(change.tx, change.order.id, "paid");
  await move(change, "paid", {
    paidAt: new Date(),
    attention: null,
    deliverOnChecked: await canKeepDay(change),
    parcels: { updateMany: { where: { shipping: null }, data: { shipping: 0n } } },
  });
  if (!change.order.invoiceNumber) await issueInvoice(change);
  await mailPaid(change);
}

/** Money can take days to come, and the gifts leave only then. */
async function canKeepDay({ tx, storefront, order }: OrderChange): Promise<boolean> {
  if (!order.deliverOn || !order.deliverOnChecked || !order.country) return order.deliverOnChecked;
  const destination = destinationOf(order.country, await quoteOrder(tx, storefront, order), storefront);
  return destination !== undefined && isDayChecked(order.deliverOn, [destination]);
}

/** Ends an order that will not be delivered, and puts its stock back on sale. */
export async function endOrder(change: OrderChange, ending: "cancelled" | "expired"): Promise<void> {
  const before = change.order;
  const owesMoney = hasTakenMoney(before) && before.checkout !== "test";
  const promised = await promisedRecipients(change);
  await move(change, ending, { attention: owesMoney ? "refund_due" : null, drafts: { deleteMany: {} } });
  if (before.status === "pending") return;
  await releaseStock(change);
  await mailEnded(change, before);
  await mailCalledOff(change, promised);
}

/** Some of a team's parcels may have left already, and what they hold cannot be sold again. */
async function releaseStock({ tx, storefront, order }: OrderChange): Promise<void> {
  const parcels = order.parcels.filter((parcel) => hasLeft(order, parcel));
  const held = parcels.length > 0 ? await heldUnits(tx, order.id) : [];
  if (held.length === 0) return settleHolds(tx, order.id, "released");
  const sent = contentsOf({ ...order, parcels });
  await releaseUnsent(
    tx,
    order.id,
    allocate(sent, await giftsOnSale(tx, storefront, sent), order.swapRules, held).units,
  );
}

export async function applyRefund(change: OrderChange, { amount, inFull, current }: RefundReport): Promise<void> {
  const { refunded, status, history } = change.order;
  // Once the merchant has marked it refunded, Stripe's figure is no longer the whole story.
  const markedByHand = history.some(({ kind, actor }) => kind.endsWith("refunded") && actor === "merchant");
  if (amount < refunded && current && !markedByHand) {
    await record(change, "refund_failed", {
      refunded: amount,
      failedRefund: { increment: refunded - amount },
      attention: "refund_due",
    });
    await mailAttention(change, "refund_failed");
  } else if (inFull && canMove(status, "refunded")) {
    const promised = await promisedRecipients(change);
    await move(change, "refunded", { refunded: amount, attention: null });
    await mailCalledOff(change, promised);
    await releaseStock(change);
    await mailRefund(change, amount - refunded);
  } else if (amount > refunded) {
    const isSettled = inFull || status === "paid" || status === "fulfilled";
    const attention = isSettled ? null : change.order.attention;
    await record(change, inFull ? "refunded" : "partly_refunded", { refunded: amount, failedRefund: 0n, attention });
    await mailRefund(change, amount - refunded);
  }
}

export function hasTakenMoney({ paidAt, attention, status }: Order): boolean {
  return paidAt !== null || attention !== null || status === "refunded";
}

/** Records money for an order that cannot be delivered any more. */
export async function oweRefund(change: OrderChange): Promise<void> {
  await record(change, "refund_due", { attention: "refund_due", paidAt: new Date() });
  await mailAttention(change, "refund_due");
}

/** Money for an order that has ended is accepted only if this succeeds. */
export async function holdAgain({ tx, storefront, order }: OrderChange): Promise<boolean> {
  if (order.erasedAt) return false;
  // Parcels that left before it was cancelled are held again with the rest, and must not count twice.
  if (order.paidAt) await forgetHolds(tx, [order.id]);
  const { wanted, shortages } = await quoteOrder(tx, storefront, order);
  return shortages.length === 0 && (await holdStock(tx, order.id, wanted)).length === 0;
}
