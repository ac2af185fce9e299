import type { ShopContext } from "@/lib/catalog/storefront";
import { currencyDigits } from "@/lib/contracts/currencies";
import { toMinor } from "@/lib/contracts/money";
import { withdrawMail } from "@/lib/mail/outbox";
import { logFault } from "@/lib/platform/log";
import { settleHolds } from "@/lib/stock/holds";
import { issueInvoice, paymentTerm } from "../invoice";
import { mailDigitalGift } from "../mail/gift-notices";
import { askForPayment, mailFulfilled } from "../mail/notices";
import { canMove } from "../moves";
import { type Order, type Parcel, totalOf } from "../order";
import { changeOrder, move, type OrderChange, record } from "../order-change";
import { addressCounts, changingParcels, missingAddresses, missingChoices, shippedParcels } from "../parcels";
import { plainLine, plainText } from "../plain-text";
import { acceptPayment, applyRefund, endOrder, hasTakenMoney, holdAgain, oweRefund } from "../settle";
import { stopStripePayment } from "../stripe-checkout";
import { checkCodes, checkTracking } from "./dispatch";
import { openOrder } from "./list";
import { refusal } from "./refusals";

export { retryMail } from "./retry-mail";

export type MerchantAction = "shipping" | "paid" | "fulfil" | "cancel" | "refunded";

export interface Fulfilment {
  /** A number or link, which the buyer sees: one for the whole order, or one for each parcel that has an address. */
  tracking?: string | string[];
  /** For digital gifts, one to a line. Only the recipient sees it. */
  code?: string;
  /** Even though the address link, which this closes, still waits for answers, or the codes are not one for each unit. */
  force?: boolean;
}

const IS_ALLOWED: Record<MerchantAction, (order: Order) => boolean> = {
  shipping: ({ status, shipping, history }) =>
    status === "awaiting_payment" && (shipping === null || history.some(({ kind }) => kind === "shipping_set")),
  // One that has ended can be revived only while we know whose it is.
  paid: ({ status, buyerEmail }) => status === "awaiting_payment" || (canMove(status, "paid") && buyerEmail !== null),
  fulfil: ({ status }) => canMove(status, "fulfilled"),
  cancel: ({ status }) => canMove(status, "cancelled"),
  refunded: (order) => (canMove(order.status, "refunded") && hasTakenMoney(order)) || order.attention === "refund_due",
};

/** The likeliest first. While a refund is owed, that is to record it. */
export function allowedActions(order: Order): MerchantAction[] {
  const allowed = (Object.keys(IS_ALLOWED) as MerchantAction[]).filter((action) => IS_ALLOWED[action](order));
  return order.attention === "refund_due"
    ? ["refunded", ...allowed.filter((action) => action !== "refunded")]
    : allowed;
}

/** Says what shipping costs for the whole of an order that no zone priced. The buyer is told, and has the full time to pay. */
export function setShipping(shop: ShopContext, reference: string, amount: string): Promise<Order> {
  return act(shop, reference, "shipping", async (change) => {
    const { tx, order } = change;
    const total = readAmount(amount, order.currency);
    if (total === undefined) throw refusal("bad_amount", order.number);
    if (total === order.shipping) return;
    const parcels = shippedParcels(order);
    const count = BigInt(parcels.length);
    const shares = parcels.map(({ position }, index) => ({ position, shipping: (total + BigInt(index)) / count }));
    await record(change, "shipping_set", {
      ...changingParcels(shares),
      expiresAt: paymentTerm(change.storefront).endsAt,
    });
    await issueInvoice(change);
    await withdrawMail(tx, order.number, ["unpaid"]);
    await askForPayment(change, "shippingConfirmed");
  });
}

/** With a point or a comma before the decimals. "1,000" could be either of two amounts, and is neither. */
function readAmount(typed: string, currency: string): bigint | undefined {
  const amount = typed
    .normalize("NFKC")
    .trim()
    .replace(/,(?=\d\d?$)/, ".");
  const decimals = /^\d{1,9}(?:\.(\d+))?$/.exec(amount);
  return decimals && (decimals[1] ?? "").length <= currencyDigits(currency) ? toMinor(amount, currency) : undefined;
}

/** Also for money that comes after the order has ended. If its stock has gone by then, it is flagged for a refund. */
export function markPaid(shop: ShopContext, reference: string, { force }: { force?: boolean } = {}): Promise<Order> {
  return act(shop, reference, "paid", async (change) => {
    const { attention, history, number } = change.order;
    if (attention === "refund_due" && history.some(({ kind }) => kind === "paid") && !force)
      throw refusal("refund_owed", number);
    const isHeld = change.order.status === "awaiting_payment" || (await holdAgain(change));
    if (!isHeld && hasTakenMoney(change.order)) throw refusal("out_of_stock", change.order.number);
    await (isHeld ? acceptPayment(change) : oweRefund(change));
  });
}

/** Records that the money has gone back, and tells the buyer. It moves no money itself. */
export function markRefunded(shop: ShopContext, reference: string): Promise<Order> {
  return act(shop, reference, "refunded", async (change) => {
    // An order that still stands is flagged only when a partial refund has failed, and that part is all that was owed.
    const { status, attention, failedRefund } = change.order;
    if (attention === "refund_due" && (status === "paid" || status === "fulfilled")) {
      return record(change, "partly_refunded", {
        attention: null,
        refunded: { increment: failedRefund },
        failedRefund: 0n,
      });
    }
    await applyRefund(change, { amount: totalOf(change.order), inFull: true, current: false });
    if (change.order.attention) await record(change, "refunded", { attention: null });
  });
}

/** A paid order is then flagged until its refund is recorded. */
export function cancelOrder(shop: ShopContext, reference: string): Promise<Order> {
  return act(shop, reference, "cancel", (change) => endOrder(change, "cancelled"));
}

export function fulfilOrder(shop: ShopContext, reference: string, fulfilment: Fulfilment = {}): Promise<Order> {
  const tracking = [fulfilment.tracking ?? ""].flat().map(plainLine);
  const code = plainText(fulfilment.code ?? "");
  return act(shop, reference, "fulfil", async (change) => {
    const { id, number, parcels } = change.order;
    for (const text of tracking) checkTracking(change.order, text);
    checkCodes(change.order, code, fulfilment.force);
    const { given, count } = addressCounts(change.order);
    if (missingAddresses(change.order) > 0 && !fulfilment.force) {
      throw refusal("address_missing", `${number} (${given} of ${count} addresses)`);
    }
    // Nothing can be packed for an address whose size nobody knows.
    if (missingChoices({ parcels: parcels.filter(({ address }) => address) }) > 0)
      throw refusal("choice_missing", number);
    if (tracking.length > 1 && tracking.length !== given)
      throw refusal("tracking_count", `${number} (${given} addresses)`);

    const tracked = given > 0 ? parcels.filter(({ address }) => address) : parcels.slice(0, 1);
    // One number for several parcels is for those that have none yet.
    const trackingFor = (parcel: Parcel): string | undefined =>
      tracking.length === tracked.length ? tracking[tracked.indexOf(parcel)] : (parcel.tracking ?? tracking[0]);
    const sent = parcels.map((parcel) => ({
      position: parcel.position,
      tracking: (tracked.includes(parcel) && trackingFor(parcel)) || parcel.tracking,
      code: parcel.delivery === "digital" ? code : null,
    }));
    await settleHolds(change.tx, id, "fulfilled");
    await move(change, "fulfilled", { fulfilledAt: new Date(), ...changingParcels(sent) });
    await mailFulfilled(change);
    await mailDigitalGift(change);
  });
}

async function act(
  shop: ShopContext,
  reference: string,
  action: MerchantAction,
  work: (change: OrderChange) => Promise<void>,
): Promise<Order> {
  const check = (order: Order): void => {
    if (!IS_ALLOWED[action](order)) throw refusal("wrong_status", `${order.number} (${order.status})`);
  };
  const seen = await openOrder(shop, reference);
  check(seen);
  const isClear = await stopStripePayment(shop, seen).catch((error: unknown) => {
    logFault(shop.log, error, `closing the payment of order ${seen.number}`);
    throw refusal("stripe_unreachable", seen.number);
  });
  if (!isClear) throw refusal("payment_under_way", seen.number);
  return changeOrder(shop, seen, "merchant", async (change) => {
    // Closing the session makes Stripe send its own "expired" event, which may have ended the order already.
    const endedMeanwhile = seen.status === "awaiting_payment" && ["expired", "cancelled"].includes(change.order.status);
    if (action === "cancel" && endedMeanwhile) return change.order;
    check(change.order);
    await work(change);
    return change.order;
  });
}
