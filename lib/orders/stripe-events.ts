import type { ShopContext } from "@/lib/catalog/storefront";
import { readRefunds, readWebhook, sessionOfPayment, type StripeNotice } from "@/lib/payments/stripe-webhook";
import { findOrder, type Order } from "./order";
import { changeOrder } from "./order-change";
import { applyPayment, applyRefund } from "./settle";
import { syncWithStripe } from "./stripe-checkout";

/**
 * Acts on one webhook. A bad signature is a `UserError`; after any other error Stripe should send the event again.
 * Payments that are not ours are ignored, as the account may serve other sites too.
 */
export async function handleStripeEvent(shop: ShopContext, body: string, signature: string): Promise<void> {
  const notice = await readWebhook(shop.env, body, signature);
  if (notice?.about === "refund") return handleRefund(shop, notice);
  const order = notice && (await findOrder(shop.db, { paymentId: notice.sessionId }));
  if (!notice || !order) return;
  const event = await syncWithStripe(shop, order, notice.sessionId);
  if (notice.failed && event.kind === "settling") {
    await changeOrder(shop, order, "stripe", (change) => applyPayment(change, { kind: "declined" }));
  }
}

async function handleRefund(shop: ShopContext, notice: Extract<StripeNotice, { about: "refund" }>): Promise<void> {
  const order = await orderOfPayment(shop, notice.paymentIntent);
  if (!order?.paymentId) return;
  if (!order.paidAt) await syncWithStripe(shop, order, order.paymentId);

  // If another event's refund is applied while we ask Stripe, our answer may be the older one, so we ask again.
  for (let known: bigint | undefined = order.refunded; known !== undefined;) {
    const report = await readRefunds(shop.env, notice, order.currency);
    if (!report) return;
    const expected: bigint = known;
    known = await changeOrder(shop, order, "stripe", async (change) => {
      if (change.order.refunded !== expected) return change.order.refunded;
      await applyRefund(change, report);
    });
  }
}

async function orderOfPayment({ db, env }: ShopContext, paymentIntent: string): Promise<Order | undefined> {
  const known = await findOrder(db, { paymentIntent });
  if (known) return known;
  const paymentId = await sessionOfPayment(env, paymentIntent);
  return paymentId ? findOrder(db, { paymentId }) : undefined;
}
