import { answeredCalls, type InsightReport, readInsights } from "@/lib/insights/report";
import { checkoutMode, isTestPayment } from "@/lib/orders/checkout-mode";
import { startOfDay } from "@/lib/orders/delivery";
import { countOrders } from "@/lib/orders/merchant/list";
import { addDays, todayIn } from "@/lib/shop/calendar";
import type { Services } from "../services";

export interface Funnel {
  requests: number;
  details: number;
  orders: number;
  /** Paid here, or handed off to the shop's own checkout. */
  completed: number;
}

/** The last so many days, today included. */
export async function readActivity(
  shop: Services,
  days: number,
): Promise<{ report: InsightReport; funnel: Funnel; since: Date }> {
  await shop.insights.flush();
  const storefront = await shop.storefront();
  const { timeZone } = storefront.settings;
  // Tests show a new shop how the funnel works, but are no sales of a real one.
  const test = isTestPayment(checkoutMode(storefront), shop.env) ? undefined : false;
  const today = todayIn(timeZone);
  const firstDay = addDays(today, 1 - days);
  const report = await readInsights(shop.db, firstDay, today);
  const { paid, fulfilled, handed_off } = await countOrders(shop, { from: startOfDay(firstDay, timeZone), test });
  const funnel = {
    requests: answeredCalls(report, "recommend_gifts"),
    details: answeredCalls(report, "get_gift"),
    // Orders that were never placed are deleted after a week, but the calls that made them stay counted.
    orders: answeredCalls(report, "create_gift_order"),
    completed: paid + fulfilled + handed_off,
  };
  return { report, funnel, since: startOfDay(firstDay, timeZone) };
}
