import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { addWorkingDays, todayIn } from "@/lib/shop/calendar";
import { countryOfTimeZone } from "@/lib/shop/countries";
import { arrivalDate, zoneFor } from "@/lib/shop/shipping";
import { mailDue } from "./mail/notices";
import type { Order } from "./order";
import { changeOrder, record } from "./order-change";

/** Flags each paid order that would miss its delivery date if it left a working day later, and tells the merchant once. */
export async function flagDueOrders(shop: ShopContext, now: Date): Promise<void> {
  const storefront = await shop.storefront();
  const waiting = await shop.db.order.findMany({
    where: { status: "paid", isDue: false, deliverOn: { not: null } },
    select: { id: true, deliverOn: true, country: true },
  });
  for (const order of waiting.filter((dated) => cannotWait(dated, storefront, now))) {
    await changeOrder(shop, order, "system", async (change) => {
      const { status, isDue, deliverOn } = change.order;
      if (status !== "paid" || isDue || deliverOn !== order.deliverOn) return;
      await record(change, "due", { isDue: true });
      await mailDue(change);
    });
  }
}

function cannotWait(
  { deliverOn, country }: Pick<Order, "deliverOn" | "country">,
  { settings }: Storefront,
  now: Date,
): boolean {
  const { timeZone, zones } = settings;
  const nextDay = addWorkingDays(todayIn(timeZone, now), 1, countryOfTimeZone(timeZone));
  const zone = country ? zoneFor(zones, country) : undefined;
  // A digital gift is mailed in the morning, so its code must be there the day before.
  if (!zone || !country) return nextDay >= (deliverOn ?? "");
  return arrivalDate(nextDay, zone, 0, { country, timeZone }) > (deliverOn ?? "");
}
