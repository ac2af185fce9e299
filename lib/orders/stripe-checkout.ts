import type { ShopContext } from "@/lib/catalog/storefront";
import { errorMessage } from "@/lib/contracts/errors";
import { languageOf } from "@/lib/contracts/language";
import type { Trouble } from "@/lib/contracts/order-page";
import { clip } from "@/lib/contracts/text";
import { formatOptions } from "@/lib/i18n/format";
import { orderMessages } from "@/lib/i18n/messages";
import type { AmountDue, PaymentEvent } from "@/lib/payments/events";
import { isStripeRefusal } from "@/lib/payments/stripe-client";
import { closeSession, createSession, type PaymentRequest, readSession } from "@/lib/payments/stripe-sessions";
import { logFault } from "@/lib/platform/log";
import { isTestPayment } from "./checkout-mode";
import { fromNow, HOLD_MS, MINUTE_MS } from "./durations";
import { mailStripeRefused } from "./mail/notices";
import { type Order, orderPath, totalOf } from "./order";
import { amend, changeOrder, type OrderChange, record } from "./order-change";
import { applyPayment, endOrder } from "./settle";

/** Stripe wants a session to last 30 minutes by its own clock. */
const LEAST_SESSION_MS = 35 * MINUTE_MS;

/** Where the buyer goes next: Stripe's page, or else back to the order's, perhaps with some trouble to tell of. */
export interface NextStep {
  url?: string | null;
  trouble?: Trouble;
}

/** An order has one session, so that it cannot be paid twice. */
export async function goToStripe(shop: ShopContext, awaited: Order): Promise<NextStep> {
  const order = await changeOrder(shop, awaited, "buyer", planAttempt);
  if (order.status !== "awaiting_payment") return {};
  try {
    if (!order.paymentId) return await startSession(shop, order);
    const event = await syncWithStripe(shop, order, order.paymentId);
    return event.kind === "open" ? { url: event.url } : {};
  } catch (error) {
    const reference = logFault(shop.log, error, `starting the payment of order ${order.number}`);
    // Stripe would repeat its answer under the same key, so the next try must be a new attempt.
    const attempt = { id: order.id, paymentId: null, paymentAttempt: order.paymentAttempt };
    await shop.db.order.updateMany({ where: attempt, data: { paymentDeadline: null } });
    if (!isStripeRefusal(error)) return { trouble: "unreachable" };
    await changeOrder(shop, order, "stripe", async (change) => {
      if (change.order.history.some(({ kind }) => kind === "stripe_refused")) return;
      await record(change, "stripe_refused");
      await mailStripeRefused(change, `${clip(errorMessage(error), 300)} (${reference})`);
    });
    return { trouble: "refused" };
  }
}

/** Asks Stripe how the payment stands, and applies that. The webhook and the order page both come through here. */
export async function syncWithStripe(shop: ShopContext, order: Order, sessionId: string): Promise<PaymentEvent> {
  const event = await readSession(shop.env, sessionId, amountDue(order));
  if (event.kind !== "open") await changeOrder(shop, order, "stripe", (change) => applyPayment(change, event));
  return event;
}

/**
 * Stops the buyer from paying at Stripe, which must come before releasing their stock. If they already have, that is
 * applied. The result is whether the order is left with no payment made or under way.
 */
export async function stopStripePayment(shop: ShopContext, order: Order): Promise<boolean> {
  if (!order.paymentId || order.status !== "awaiting_payment" || order.attention) return true;
  const event = await closeSession(shop.env, order.paymentId, amountDue(order));
  if (event.kind === "expired" || event.kind === "declined") return true;
  await changeOrder(shop, order, "stripe", (change) => applyPayment(change, event));
  return false;
}

/** The deadline is stored, since two clicks must send Stripe the very same request under the same key. */
async function planAttempt(change: OrderChange): Promise<Order> {
  const { status, paymentId, paymentDeadline } = change.order;
  const isUsable = paymentDeadline !== null && paymentDeadline > fromNow(LEAST_SESSION_MS);
  if (status === "awaiting_payment" && !paymentId && !isUsable) {
    await amend(change, { paymentAttempt: { increment: 1 }, paymentDeadline: fromNow(HOLD_MS.stripe) });
  }
  return change.order;
}

async function startSession(shop: ShopContext, order: Order): Promise<NextStep> {
  const session = await createSession(shop.env, paymentRequest(order, shop.env.origin));
  return changeOrder(shop, order, "system", async (change) => {
    const { status, paymentId } = change.order;
    // A session that is not the order's own is never shown to anyone, so nobody can pay it.
    if (status !== "awaiting_payment" || (paymentId && paymentId !== session?.id)) return {};
    if (!session) {
      await endOrder(change, "cancelled");
      return { trouble: "amount" };
    }
    const test = isTestPayment(order.checkout, change.env);
    await amend(change, { paymentId: session.id, expiresAt: order.paymentDeadline, test });
    return { url: session.url };
  });
}

function paymentRequest(order: Order, origin: string): PaymentRequest {
  const items = order.lines.map(({ title, options, unitPrice, quantity }) => ({
    name: clip([title, formatOptions(options)].filter(Boolean).join(" · "), 250),
    unitPrice,
    quantity,
  }));
  const shipping = { name: orderMessages(order.locale)("shipping"), unitPrice: order.shipping ?? 0n, quantity: 1 };
  return {
    orderNumber: order.number,
    attempt: order.paymentAttempt,
    deadline: order.paymentDeadline ?? fromNow(HOLD_MS.stripe),
    currency: order.currency,
    items: order.shipping ? [...items, shipping] : items,
    email: order.buyerEmail,
    language: languageOf(order.locale),
    returnUrl: origin + orderPath(order),
  };
}

function amountDue(order: Order): AmountDue {
  return { total: totalOf(order), currency: order.currency, test: order.test };
}
