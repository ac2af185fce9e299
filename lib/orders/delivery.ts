import type { Gift } from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { addDays, addWorkingDays, todayIn } from "@/lib/shop/calendar";
import { arrivalDate, shippingPrice, zoneFor } from "@/lib/shop/shipping";
import { COUNTRIES } from "@/lib/shop/countries";
import { DAY_MS, MINUTE_MS } from "./durations";

const MOST_DAYS_AHEAD = 366;

type Shipped = Pick<Gift, "delivery" | "shipsTo" | "leadDays">;

/** Countries to which an order costs the same and takes as long. */
export interface Destination {
  countries: string[];
  shipping: bigint;
  arrivesBy: string | null;
}

export interface DayRange {
  earliest: string;
  latest: string;
}

/** Where all of these gifts can be sent. With no zones set, that is anywhere they allow, at no charge. */
export function destinationsFor(gifts: readonly Shipped[], subtotal: bigint, storefront: Storefront): Destination[] {
  const { zones, timeZone } = storefront.settings;
  const allowed = COUNTRIES.filter((country) =>
    gifts.every(({ delivery, shipsTo }) => delivery === "digital" || !shipsTo || shipsTo.includes(country)),
  );
  const zoneOf = new Map(allowed.map((country) => [country, zoneFor(zones, country)]));
  const byZone = zones.map((zone) => ({
    countries: allowed.filter((country) => zoneOf.get(country) === zone),
    shipping: shippingPrice(zone, subtotal, storefront.currency),
    arrivesBy: arrivalDate(todayIn(timeZone), zone, leadDaysOf(gifts)),
  }));
  const destinations = zones.length > 0 ? byZone : [{ countries: allowed, shipping: 0n, arrivesBy: null }];
  return destinations.filter(({ countries }) => countries.length > 0);
}

/** The days that a buyer may choose, given the fastest of the destinations still in question. */
export function deliveryDays(
  gifts: readonly Shipped[],
  destinations: readonly Destination[] | null,
  { settings }: Storefront,
): DayRange {
  const today = todayIn(settings.timeZone);
  const [fastest] = (destinations ?? []).flatMap(({ arrivesBy }) => arrivesBy ?? []).sort();
  return { earliest: fastest ?? addWorkingDays(today, leadDaysOf(gifts)), latest: addDays(today, MOST_DAYS_AHEAD) };
}

/** The moment at which that day begins in the time zone. Every zone's offset is a number of quarter hours. */
export function startOfDay(day: string, timeZone: string): Date {
  let time = Date.parse(day) - DAY_MS;
  while (todayIn(timeZone, new Date(time)) < day) time += 15 * MINUTE_MS;
  return new Date(time);
}

function leadDaysOf(gifts: readonly Shipped[]): number {
  return Math.max(0, ...gifts.map(({ leadDays }) => leadDays ?? 0));
}
