import type { Gift } from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { firstDay, waitOf } from "@/lib/catalog/timing";
import type { CheckoutMode } from "@/lib/contracts/order";
import type { DayRange } from "@/lib/contracts/order-page";
import { addDays, addWorkingDays, todayIn } from "@/lib/shop/calendar";
import type { ShippingZone } from "@/lib/shop/settings-schema";
import { arrivalDate, shippingPrice, zoneFor } from "@/lib/shop/shipping";
import { COUNTRIES, countryOfTimeZone, timeZonesOf } from "@/lib/shop/countries";
import { DAY_MS, fromNow, HOUR_MS, MINUTE_MS } from "./durations";

const MOST_DAYS_AHEAD = 366;
const MORNING_MS = 9 * HOUR_MS;

type Shipped = Pick<Gift, "delivery" | "shipsTo" | "leadDays" | "variants">;

/** The gifts with only the variants that these lines may take, since another size may be on back-order. */
export function asOrdered(
  gifts: readonly Gift[],
  lines: readonly { giftId: string; variantId: string; isOpen: boolean }[],
): Gift[] {
  return gifts.map((gift) => {
    const own = lines.filter(({ giftId }) => giftId === gift.id);
    return {
      ...gift,
      variants: gift.variants.filter(({ id }) => own.some(({ variantId, isOpen }) => isOpen || variantId === id)),
    };
  });
}

/** Countries to which a parcel costs the same. */
export interface Destination {
  countries: string[];
  /** Undefined in a shop that has set none. */
  zone?: ShippingZone;
  /** For a parcel of that value; null where the merchant has yet to say. */
  shippingFor(value: bigint): bigint | null;
  arrivesBy: string | null;
}

/**
 * Where all of these gifts can be sent. With no zones set, nobody has said what that costs: a card is not charged at
 * all, an invoice waits for the merchant's figure, and a test is free.
 */
export function destinationsFor(
  gifts: readonly Shipped[],
  checkout: CheckoutMode,
  storefront: Storefront,
): Destination[] {
  const { zones } = storefront.settings;
  const allowed = COUNTRIES.filter((country) =>
    gifts.every(({ delivery, shipsTo }) => delivery === "digital" || !shipsTo || shipsTo.includes(country)),
  );
  const zoneOf = new Map(allowed.map((country) => [country, zoneFor(zones, country)]));
  const byZone = zones.map((zone) => ({
    zone,
    countries: allowed.filter((country) => zoneOf.get(country) === zone),
    shippingFor: (value: bigint) => shippingPrice(zone, value, storefront.currency),
    arrivesBy: arrivalIn(zone, gifts, storefront),
  }));
  const unzoned = {
    countries: checkout === "stripe" ? [] : allowed,
    shippingFor: () => (checkout === "test" ? 0n : null),
    arrivesBy: null,
  };
  return (zones.length > 0 ? byZone : [unzoned]).filter(({ countries }) => countries.length > 0);
}

/** The destination of one country, with the day that its own holidays give. */
export function destinationOf(
  country: string,
  { gifts, destinations }: { gifts: readonly Shipped[]; destinations: readonly Destination[] | null },
  storefront: Storefront,
): Destination | undefined {
  const found = destinations?.find(({ countries }) => countries.includes(country));
  return found?.zone ? { ...found, arrivesBy: arrivalIn(found.zone, gifts, storefront, country) } : found;
}

/** Whether the gifts can be there by that day, whichever of these they go to. Null means that nothing is shipped. */
export function isDayChecked(day: string, destinations: readonly Destination[] | null): boolean {
  return destinations?.every(({ arrivesBy }) => arrivesBy !== null && arrivesBy <= day) ?? true;
}

/** The days that a buyer may choose, given the fastest of the destinations still in question. */
export function deliveryDays(
  gifts: readonly Shipped[],
  destinations: readonly Destination[] | null,
  { settings }: Storefront,
): DayRange {
  const wait = waitOf(gifts);
  const start = firstDay(todayIn(settings.timeZone), wait);
  const [fastest] = (destinations ?? []).flatMap(({ arrivesBy }) => arrivesBy ?? []).sort();
  const ready = addWorkingDays(start, wait.leadDays, countryOfTimeZone(settings.timeZone));
  return { earliest: fastest ?? ready, latest: addDays(start, MOST_DAYS_AHEAD) };
}

/** The moment at which that day begins in the time zone. Every zone's offset is a number of quarter hours. */
export function startOfDay(day: string, timeZone: string): Date {
  let time = Date.parse(day) - DAY_MS;
  while (todayIn(timeZone, new Date(time)) < day) time += 15 * MINUTE_MS;
  return new Date(time);
}

/** When a gift for that day is mailed: in the buyer's time zone, or else the shop's, or else the middle of the buyer's country. */
export function morningOf(
  day: string,
  buyer: { timeZone: string | null; locale: string },
  { settings }: Storefront,
): Date {
  const { region } = new Intl.Locale(buyer.locale);
  const guessed = settings.timeZone === "UTC" && region ? timeZonesOf(region) : [];
  const zones = buyer.timeZone ? [buyer.timeZone] : guessed;
  const starts = zones.map((zone) => startOfDay(day, zone)).sort((a, b) => a.getTime() - b.getTime());
  return fromNow(MORNING_MS, starts[Math.floor(starts.length / 2)] ?? startOfDay(day, settings.timeZone));
}

function arrivalIn(
  zone: ShippingZone,
  gifts: readonly Shipped[],
  { settings }: Storefront,
  country?: string,
): string | null {
  const [{ timeZone }, wait] = [settings, waitOf(gifts)];
  if (wait.isOpenEnded) return null;
  return arrivalDate(firstDay(todayIn(timeZone), wait), zone, wait.leadDays, { country, timeZone });
}
