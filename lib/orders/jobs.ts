import type { ShopContext } from "@/lib/catalog/storefront";
import { purgeSentMail, UNKNOWN_MERCHANT } from "@/lib/mail/outbox";
import { sendDueMail, type SendOptions } from "@/lib/mail/send-due";
import type { Job } from "@/lib/platform/jobs";
import { logFault } from "@/lib/platform/log";
import { forgetHolds } from "@/lib/stock/holds";
import { checkoutMode, isTestPayment } from "./checkout-mode";
import { flagDueOrders } from "./due";
import { fromNow, KEPT_MS, MINUTE_MS } from "./durations";
import { eraseOrder } from "./erase";
import { mailAttention } from "./mail/notices";
import { merchantAddress } from "./mail/post";
import { findOrder, findOrders, type Order } from "./order";
import { changeOrder, record } from "./order-change";
import { areOrdersPaused } from "./pause";
import { endOrder } from "./settle";
import { stopStripePayment } from "./stripe-checkout";

const BATCH = 100;

export function orderJobs(shop: ShopContext): Job[] {
  return [
    // Each mail is claimed by itself, which spares the database a lease every second.
    { name: "send-mail", everyMs: 1000, onEveryInstance: true, run: (stopping) => sendMail(shop, { stopping }) },
    { name: "expire-orders", everyMs: 15_000, run: (stopping) => expireOrders(shop, new Date(), stopping) },
    { name: "watch-orders", everyMs: MINUTE_MS, run: () => watchOrders(shop, new Date()) },
    { name: "purge-orders", everyMs: 10 * MINUTE_MS, run: () => purgeOrders(shop, new Date()) },
  ];
}

/** Sends what is due, dated gifts included, and tells the merchant of any that can never arrive. */
export async function sendMail(shop: ShopContext, options: SendOptions = {}): Promise<void> {
  for (const { audience, orderNumber } of await sendDueMail(shop, options)) {
    const order = audience === "merchant" ? undefined : await findOrder(shop.db, { number: orderNumber });
    if (!order) continue;
    await changeOrder(shop, order, "system", async (change) => {
      await record(change, "mail_failed");
      await mailAttention(change, "mail_failed");
    });
  }
}

/** Catches up with the calendar and with the merchant's settings. */
export async function watchOrders(shop: ShopContext, now: Date): Promise<void> {
  const storefront = await shop.storefront();
  await flagDueOrders(shop, now);
  const recipient = merchantAddress(storefront, shop.env);
  if (recipient)
    await shop.db.mail.updateMany({ where: { status: "unsent", recipient: UNKNOWN_MERCHANT }, data: { recipient } });
  if (!isTestPayment(checkoutMode(storefront), shop.env)) await releaseTestStock(shop);
}

/** A test order delivers nothing, so it keeps no unit from a real buyer. */
async function releaseTestStock({ db }: ShopContext): Promise<void> {
  const orders = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT "id" FROM "Order" JOIN "StockHold" ON "orderId" = "id"
    WHERE "test" AND "state" IN ('paid', 'fulfilled') LIMIT 500`;
  if (orders.length > 0)
    await db.$transaction((tx) =>
      forgetHolds(
        tx,
        orders.map(({ id }) => id),
      ),
    );
}

/** Ends the orders whose time is up. Pending ones, which may be many, hold no stock and so come last. */
export async function expireOrders(shop: ShopContext, now: Date, stopping?: AbortSignal): Promise<void> {
  if (await areOrdersPaused(shop.db)) return;
  for (const [status, take] of [
    ["awaiting_payment", BATCH],
    ["pending", 5 * BATCH],
  ] as const) {
    const due = { status, expiresAt: { lte: now } };
    for (const order of await findOrders(shop.db, { where: due, orderBy: { expiresAt: "asc" }, take })) {
      if (stopping?.aborted) return;
      await expire(shop, order, now);
    }
  }
}

async function expire(shop: ShopContext, order: Order, now: Date): Promise<void> {
  try {
    if (!(await stopStripePayment(shop, order))) return;
    await changeOrder(shop, order, "system", async (change) => {
      const { expiresAt, paymentId } = change.order;
      if (expiresAt && expiresAt <= now && paymentId === order.paymentId) await endOrder(change, "expired");
    });
  } catch (error) {
    // Until Stripe says that the payment has ended, the buyer may yet have paid, so the hold stays.
    logFault(shop.log, error, `expiring order ${order.number}`);
    const unchanged = { id: order.id, expiresAt: order.expiresAt };
    await shop.db.order.updateMany({ where: unchanged, data: { expiresAt: fromNow(5 * MINUTE_MS, now) } });
  }
}

/** Paid orders stay, as the merchant's records, until `giftgenius erase`. */
export async function purgeOrders(shop: ShopContext, now: Date): Promise<void> {
  if (await areOrdersPaused(shop.db)) return;
  const before = (ms: number): { lt: Date } => ({ lt: fromNow(-ms, now) });
  const ended = ["expired", "cancelled"];
  await shop.db.orderDraft.deleteMany({ where: { createdAt: before(KEPT_MS.draft) } });
  await shop.db.order.deleteMany({
    where: { status: { in: ended }, submittedAt: null, updatedAt: before(KEPT_MS.unusedOrder) },
  });
  await purgeSentMail(shop, before(KEPT_MS.sentMail).lt);

  const neverPaid = { status: { in: [...ended, "handed_off"] }, paidAt: null, attention: null };
  const where = { OR: [neverPaid, { checkout: "test" }], erasedAt: null, updatedAt: before(KEPT_MS.unpaidDetails) };
  for (const order of await findOrders(shop.db, { where, take: 5 * BATCH })) await eraseOrder(shop, order, "system");
}
