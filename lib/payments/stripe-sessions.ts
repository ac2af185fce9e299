import type Stripe from "stripe";
import { errorCode } from "@/lib/contracts/errors";
import type { Language } from "@/lib/contracts/language";
import type { Environment } from "@/lib/platform/environment";
import type { AmountDue, PaymentEvent } from "./events";
import { toStripeAmount } from "./stripe-amounts";
import { idOf, ifReadable, stripeClient } from "./stripe-client";

export interface PaymentRequest {
  orderNumber: string;
  /** With the number, the idempotency key. The rest must not change within one attempt. */
  attempt: number;
  deadline: Date;
  currency: string;
  items: { name: string; unitPrice: bigint; quantity: number }[];
  email: string | null;
  language: Language;
  returnUrl: string;
}

export interface StartedSession {
  id: string;
  url: string | null;
}

/** Opens a Checkout Session. Undefined means that Stripe cannot charge this amount. */
export async function createSession(env: Environment, request: PaymentRequest): Promise<StartedSession | undefined> {
  const { orderNumber, currency, items, returnUrl } = request;
  const lineItems = items.map(({ name, unitPrice, quantity }) => ({
    quantity,
    price_data: {
      currency: currency.toLowerCase(),
      unit_amount: toStripeAmount(unitPrice, currency),
      product_data: { name },
    },
  }));
  if (lineItems.some((item) => item.price_data.unit_amount === undefined)) return undefined;

  const stripe = await stripeClient(env);
  try {
    return await stripe.v1.checkout.sessions.create(
      {
        mode: "payment",
        // Some accounts have it on by default. It is for digital goods with tax codes, and refuses any other session.
        managed_payments: { enabled: false },
        line_items: lineItems,
        client_reference_id: orderNumber,
        payment_intent_data: { description: orderNumber },
        customer_email: request.email ?? undefined,
        locale: request.language,
        success_url: returnUrl,
        cancel_url: returnUrl,
        expires_at: Math.floor(request.deadline.getTime() / 1000),
      },
      { idempotencyKey: `giftgenius-${orderNumber}-${request.attempt}` },
    );
  } catch (error) {
    if (["amount_too_small", "amount_too_large"].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

/** How the payment stands now. Events come twice and in any order, so only this is believed. */
export async function readSession(env: Environment, id: string, due: AmountDue): Promise<PaymentEvent> {
  const stripe = await stripeClient(env);
  const session = await stripe.v1.checkout.sessions.retrieve(id);
  const reference = idOf(session.payment_intent);
  if (session.status === "expired") return { kind: "expired" };
  if (session.status !== "complete") return { kind: "open", url: session.url };
  if (session.payment_status === "unpaid") {
    return (await hasFailed(stripe, reference)) ? { kind: "declined" } : { kind: "settling", reference };
  }
  const matches =
    session.currency === due.currency.toLowerCase() &&
    session.amount_total === toStripeAmount(due.total, due.currency) &&
    Boolean(session.livemode) === !due.test;
  return { kind: matches ? "paid" : "wrong_amount", reference };
}

/** Makes sure that the buyer can no longer pay, and says how it ended: they may just have. */
export async function closeSession(env: Environment, id: string, due: AmountDue): Promise<PaymentEvent> {
  const stripe = await stripeClient(env);
  try {
    await stripe.v1.checkout.sessions.expire(id);
    return { kind: "expired" };
  } catch (error) {
    // A session that the key cannot see, as after a change from test to live keys, can never be confirmed.
    const event = (await ifReadable(readSession(env, id, due))) ?? { kind: "expired" };
    if (event.kind === "open") throw error;
    return event;
  }
}

/** A session looks the same while a debit settles and after it has bounced; its PaymentIntent knows. */
async function hasFailed(stripe: Stripe, paymentIntent: string | null): Promise<boolean> {
  const intent = paymentIntent ? await ifReadable(stripe.v1.paymentIntents.retrieve(paymentIntent)) : undefined;
  return intent?.status === "requires_payment_method" || intent?.status === "canceled";
}
