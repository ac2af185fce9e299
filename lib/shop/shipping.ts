import { toMinor } from "@/lib/contracts/money";
import { addDays, addWorkingDays } from "./calendar";
import { countryOfTimeZone } from "./countries";
import { EVERYWHERE_ELSE, type ShippingZone } from "./settings-schema";

/** Working out a country's holidays takes some 15 ms once a year, so a larger zone counts as "everywhere else". */
const MOST_CALENDARS = 35;

/** The zone that names the country, else the one for everywhere else. Undefined means that the shop does not ship there. */
export function zoneFor(zones: readonly ShippingZone[], country: string): ShippingZone | undefined {
  return (
    zones.find(({ countries }) => countries.includes(country)) ??
    zones.find(({ countries }) => countries.includes(EVERYWHERE_ELSE))
  );
}

/** For one parcel, whose gifts are worth `value`. */
export function shippingPrice(zone: ShippingZone, value: bigint, currency: string): bigint {
  const isFree = zone.freeOver !== undefined && value >= toMinor(zone.freeOver, currency);
  return isFree ? 0n : toMinor(zone.price, currency);
}

/** What is known of a parcel's way. */
export interface Route {
  /** The recipient's. */
  country?: string;
  /** The shop's, which tells whose holidays hold up its own work. */
  timeZone?: string;
}

/** When a gift ordered today arrives in that zone. With no country, it is the day by which all of the zone is reached. */
export function arrivalDate(today: string, zone: ShippingZone, leadDays: number | null, route: Route = {}): string {
  const home = route.timeZone && countryOfTimeZone(route.timeZone);
  const arrivals = countriesToCheck(zone, route).map((country) => {
    const leaves = addWorkingDays(today, leadDays ?? 0, home || country);
    // Even same-day delivery waits for a working day.
    if (zone.workingDays === 0) return addWorkingDays(addDays(leaves, -1), 1, country);
    return addWorkingDays(leaves, zone.workingDays, country);
  });
  return arrivals.reduce((latest, day) => (day > latest ? day : latest));
}

function countriesToCheck({ countries }: ShippingZone, { country }: Route): (string | undefined)[] {
  if (country) return [country];
  if (countries.length > MOST_CALENDARS) return [undefined];
  return countries.map((code) => (code === EVERYWHERE_ELSE ? undefined : code));
}
