import type { ShopContext } from "@/lib/catalog/storefront";
import { logFault } from "@/lib/platform/log";
import { settleHolds } from "@/lib/stock/holds";
import { mailDigitalGift } from "../mail/gift-notices";
import { mailFulfilled } from "../mail/notices";
import { canMove } from "../moves";
import { missingAddresses, type Order, totalOf, unitsOf } from "../order";
import { changeOrder, move, type OrderChange, record } from "../order-change";
import { plainLine, plainText } from "../plain-text";
import { acceptPayment, applyRefund, endOrder, hasTakenMoney, holdAgain, oweRefund } from "../settle";
import { stopStripePayment } from "../stripe-checkout";
import { openOrder } from "./list";
import { refusal } from "./refusals";

export { retryMail } from "./retry-mail";

const LONGEST = { tracking: 500, code: 10_000 };

export type MerchantAction = "paid" | "fulfil" | "cancel" | "refunded";

export interface Fulfilment {
  /** A parcel's number or link. The buyer sees it. */
  tracking?: string;
  /** For digital gifts, one to a line. Only the recipient sees it. */
  code?: string;
  /** Even though the address link, which this closes, still waits for addresses. */
  force?: boolean;
}

const IS_ALLOWED: Record<MerchantAction, (order: Order) => boolean> = {
  // One that has ended can be revived only while we know whose it is.
  paid: ({ status, buyerEmail }) => status === "awaiting_payment" || (canMove(status, "paid") && buyerEmail !== null),
  fulfil: ({ status }) => canMove(status, "fulfilled"),
  cancel: ({ status }) => canMove(status, "cancelled"),
  refunded: (order) => (canMove(order.status, "refunded") && hasTakenMoney(order)) || order.attention === "refund_due",
};

export function allowedActions(order: Order): MerchantAction[] {
  return (Object.keys(IS_ALLOWED) as MerchantAction[]).filter((action) => IS_ALLOWED[action](order));
}

/** Also for money that comes after the order has ended. If its stock has gone by then, it is flagged for a refund. */
export function markPaid(shop: ShopContext, reference: string): Promise<Order> {
  return act(shop, reference, "paid", async (change) => {
    const isHeld = change.order.status === "awaiting_payment" || (await holdAgain(change));
    if (!isHeld && hasTakenMoney(change.order)) throw refusal("out_of_stock", change.order.number);
    await (isHeld ? acceptPayment(change) : oweRefund(change));
  });
}

/** Records that the money has gone back, and tells the buyer. It moves no money itself. */
export function markRefunded(shop: ShopContext, reference: string): Promise<Order> {
  return act(shop, reference, "refunded", async (change) => {
    // An order that still stands is flagged only when a partial refund has failed, and that part is all that was owed.
    const { status, attention } = change.order;
    if (attention === "refund_due" && (status === "paid" || status === "fulfilled")) {
      return record(change, "partly_refunded", { attention: null });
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
  const tracking = plainLine(fulfilment.tracking ?? "");
  const code = plainText(fulfilment.code ?? "");
  return act(shop, reference, "fulfil", async (change) => {
    const { id, number, lines, addresses } = change.order;
    const isDigital = unitsOf(lines, "digital") > 0;
    if (tracking.length > LONGEST.tracking || code.length > LONGEST.code) throw refusal("too_long", number);
    if (isDigital !== Boolean(code)) throw refusal(isDigital ? "code_missing" : "code_unwanted", number);
    if (missingAddresses(change.order) > 0 && !fulfilment.force) {
      throw refusal("address_missing", `${number} (${addresses.length} of ${unitsOf(lines, "physical")} addresses)`);
    }

    await settleHolds(change.tx, id, "fulfilled");
    await move(change, "fulfilled", { fulfilledAt: new Date(), tracking: tracking || null, giftCode: code || null });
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
