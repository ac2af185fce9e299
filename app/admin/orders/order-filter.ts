import { choice, field } from "@/app/admin/_lib/fields";
import type { Visit } from "@/app/admin/_lib/visit";
import { isoDate } from "@/lib/contracts/fields";
import { ORDER_STATUSES } from "@/lib/contracts/order";
import { startOfDay } from "@/lib/orders/delivery";
import type { OrderFilter } from "@/lib/orders/merchant/list";
import { addDays } from "@/lib/shop/calendar";

/** The list and its export read the same query. Both of its days count, in the shop's time zone. */
export function orderFilter({ query, storefront }: Visit): OrderFilter {
  function start(name: string, daysLater: number): Date | undefined {
    const day = isoDate.safeParse(query.get(name)).data;
    return day?.startsWith("2") ? startOfDay(addDays(day, daysLater), storefront.settings.timeZone) : undefined;
  }
  return {
    status: choice(query, "status", ORDER_STATUSES),
    attention: query.get("status") === "attention",
    capped: query.get("status") === "capped",
    search: field(query, "search"),
    from: start("from", 0),
    to: start("to", 1),
  };
}
