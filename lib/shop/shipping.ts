import { toMinor } from "@/lib/contracts/money";
import { addWorkingDays } from "./calendar";
import { EVERYWHERE_ELSE, type ShippingZone } from "./settings-schema";

/** The zone that names the country, else the one for everywhere else. Undefined means that the shop does not ship there. */
export function zoneFor(zones: readonly ShippingZone[], country: string): ShippingZone | undefined {
  return (
    zones.find(({ countries }) => countries.includes(country)) ??
    zones.find(({ countries }) => countries.includes(EVERYWHERE_ELSE))
  );
}

export function shippingPrice(zone: ShippingZone, subtotal: bigint, currency: string): bigint {
  const isFree = zone.freeOver !== undefined && subtotal >= toMinor(zone.freeOver, currency);
  return isFree ? 0n : toMinor(zone.price, currency);
}

/** When a gift ordered today arrives in that zone. */
export function arrivalDate(today: string, zone: ShippingZone, leadDays: number | null): string {
  return addWorkingDays(today, (leadDays ?? 0) + zone.workingDays);
}
