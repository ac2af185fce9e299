import type { ShopContext } from "@/lib/catalog/storefront";
import { email } from "@/lib/contracts/fields";
import { requeueMail } from "@/lib/mail/outbox";
import { logFault } from "@/lib/platform/log";
import { settleHolds } from "@/lib/stock/holds";
import { mailDigitalGift } from "../mail/gift-notices";
import { mailFulfilled } from "../mail/notices";
import { canMove } from "../moves";
import { type Order, totalOf, unitsOf } from "../order";
import { changeOrder, move, type OrderChange, record } from "../order-change";
import { plainLine, plainText } from "../plain-text";
import { acceptPayment, applyRefund, endOrder, hasTakenMoney, holdAgain } from "../settle";
import { stopStripePayment } from "../stripe-checkout";
import { openOrder } from "./list";
import { refusal } from "./refusals";

const LONGEST = { tracking: 500, code: 10_000 };

export type MerchantAction = "paid" | "fulfil" | "cancel" | "refunded";

export interface Fulfilment {
  /** A parcel's number or link. The buyer sees it. */
  tracking?: string;
  /** For digital gifts, one to a line. Only the recipient sees it. */
  code?: string;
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

/** Also for money that comes after the order has ended, if its stock is still there. */
export function markPaid(shop: ShopContext, reference: string): Promise<Order> {
  return act(shop, reference, "paid", async (change) => {
    const isHeld = change.order.status === "awaiting_payment" || (await holdAgain(change));
    if (!isHeld) throw refusal("out_of_stock", change.order.number);
    await acceptPayment(change);
  });
}

/** Records that the money has gone back, and tells the buyer. It moves no money itself. */
export function markRefunded(shop: ShopContext, reference: string): Promise<Order> {
  return act(shop, reference, "refunded", async (change) => {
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
    const { id, number, lines, addresses, erasedAt } = change.order;
    const isDigital = unitsOf(lines, "digital") > 0;
    if (tracking.length > LONGEST.tracking || code.length > LONGEST.code) throw refusal("too_long", number);
    if (isDigital !== Boolean(code)) throw refusal(isDigital ? "code_missing" : "code_unwanted", number);
    if (unitsOf(lines, "physical") > 0 && addresses.length === 0 && !erasedAt) throw refusal("address_missing", number);

    await settleHolds(change.tx, id, "fulfilled");
    await move(change, "fulfilled", { fulfilledAt: new Date(), tracking: tracking || null, giftCode: code || null });
    await mailFulfilled(change);
    await mailDigitalGift(change);
  });
}

/** Sends a failed mail again, to a corrected address if one is given. */
export async function retryMail({ db }: ShopContext, mailId: string, to?: string): Promise<void> {
  const address = to ? email.safeParse(to) : undefined;
  if (address?.error) throw refusal("bad_email");
  if (!(await requeueMail(db, plainLine(mailId), address?.data))) throw refusal("mail_not_found");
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
    check(change.order);
    await work(change);
    return change.order;
  });
}
