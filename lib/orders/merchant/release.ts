import type { ShopContext } from "@/lib/catalog/storefront";
import { findOrders } from "../order";
import { changeOrder } from "../order-change";
import { endOrder, hasTakenMoney } from "../settle";
import { stopStripePayment } from "../stripe-checkout";
import { UNPAID } from "../unpaid-cap";
import { refusal } from "./refusals";

/** Cancels the orders of every visitor who has reached the cap on unpaid units, and gives their numbers. */
export async function releaseCapped(shop: ShopContext): Promise<string[]> {
  const released: string[] = [];
  for (const order of await findOrders(shop.db, { where: { ...UNPAID, isCapped: true } })) {
    const isUnpaid = await stopStripePayment(shop, order).catch(() => {
      throw refusal("stripe_unreachable", order.number);
    });
    if (!isUnpaid) continue;
    await changeOrder(shop, order, "merchant", async (change) => {
      // It may have been paid since the list was read.
      if (change.order.status !== "awaiting_payment" || hasTakenMoney(change.order)) return;
      await endOrder(change, "cancelled");
      released.push(order.number);
    });
  }
  return released;
}
