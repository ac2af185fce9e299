import type Stripe from "stripe";
import { UserError } from "@/lib/contracts/errors";
import type { Environment } from "@/lib/platform/environment";
import type { RefundReport } from "./events";
import { fromStripeAmount } from "./stripe-amounts";
import { hasStripe, idOf, ifReadable, stripeClient } from "./stripe-client";

/** What a webhook asks us to look at. */
export type StripeNotice =
  | { about: "session"; sessionId: string; failed: boolean }
  | { about: "refund"; paymentIntent: string; chargeId: string; snapshot?: Stripe.Charge };

/** Checks the signature against the body exactly as it came. Undefined is an event that is none of our business. */
export async function readWebhook(
  env: Environment,
  body: string,
  signature: string,
): Promise<StripeNotice | undefined> {
  const event = await verified(env, body, signature);
  switch (event.type) {
    case "checkout.session.completed":
    case "checkout.session.async_payment_succeeded":
    case "checkout.session.async_payment_failed":
    case "checkout.session.expired":
      return { about: "session", sessionId: event.data.object.id, failed: event.type.endsWith("_failed") };
    case "charge.refunded":
      return refundNotice(event.data.object, event.data.object.id, event.data.object);
    case "refund.updated":
    case "refund.failed":
      return refundNotice(event.data.object, idOf(event.data.object.charge));
    default:
      return undefined;
  }
}

/** How much of the charge has gone back by now. Where the key may not read charges, the signed event has to do. */
export async function readRefunds(
  env: Environment,
  { chargeId, snapshot }: Extract<StripeNotice, { about: "refund" }>,
  currency: string,
): Promise<RefundReport | undefined> {
  const current = await ifReadable((await stripeClient(env)).v1.charges.retrieve(chargeId));
  const charge = current ?? snapshot;
  if (!charge) return undefined;
  return { amount: fromStripeAmount(charge.amount_refunded, currency), inFull: charge.refunded, current: !!current };
}

/** For a refund whose event overtook that of its payment. */
export async function sessionOfPayment(env: Environment, paymentIntent: string): Promise<string | undefined> {
  const { sessions } = (await stripeClient(env)).v1.checkout;
  return (await sessions.list({ payment_intent: paymentIntent, limit: 1 })).data[0]?.id;
}

async function verified(env: Environment, body: string, signature: string): Promise<Stripe.Event> {
  if (!hasStripe(env)) {
    throw new UserError("This shop takes no Stripe payments.", "Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.");
  }
  const { webhooks } = await stripeClient(env);
  try {
    return webhooks.constructEvent(body, signature, env.STRIPE_WEBHOOK_SECRET ?? "");
  } catch {
    throw new UserError(
      "The Stripe-Signature header is missing, too old or not for this body.",
      "Check that STRIPE_WEBHOOK_SECRET is this endpoint's signing secret.",
    );
  }
}

function refundNotice(
  object: Stripe.Charge | Stripe.Refund,
  chargeId: string | null,
  snapshot?: Stripe.Charge,
): StripeNotice | undefined {
  const paymentIntent = idOf(object.payment_intent);
  return paymentIntent && chargeId ? { about: "refund", paymentIntent, chargeId, snapshot } : undefined;
}
