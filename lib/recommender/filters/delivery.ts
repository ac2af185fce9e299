import { firstDay } from "@/lib/catalog/timing";
import type { Filters } from "@/lib/contracts/filters";
import { addWorkingDays, todayIn } from "@/lib/shop/calendar";
import type { ShippingZone, ShopSettings } from "@/lib/shop/settings-schema";
import { arrivalDate, zoneFor } from "@/lib/shop/shipping";
import type { GiftIndex, Shipping } from "../index/gift-index";
import type { Obstacle, Rule } from "./rule";

/** "unknown" keeps the gift, and names the filter in `meta.unverified`. */
type Check = "yes" | "no" | "unknown";

interface Arrival {
  inTime: Check;
  /** Where the zone is known. */
  day: string | undefined;
}

export function undeliverable({
  index,
  input,
  delivery,
}: {
  index: GiftIndex;
  input: Filters;
  delivery: Delivery;
}): Rule[] {
  // The gifts are remembered by the verdicts, which depend on the day and on the shop's settings.
  const rule = (because: Obstacle, fails: (shipping: Shipping) => boolean): Rule[] => {
    const verdicts = index.shipping.values.map((shipping) => +fails(shipping)).join("");
    return [{ because, gifts: index.remember(["shipping", verdicts], () => index.giftsWhere(index.shipping, fails)) }];
  };
  return [
    ...(input.delivery ? rule("delivery", (shipping) => shipping.delivery !== input.delivery) : []),
    ...(input.recipient?.country ? rule("country", (shipping) => delivery.reaches(shipping) === "no") : []),
    ...(input.neededBy ? rule("neededBy", (shipping) => delivery.arrival(shipping).inTime === "no") : []),
  ];
}

/** Whether and when gifts reach one recipient. */
export class Delivery {
  private readonly country: string | undefined;
  private readonly neededBy: string | undefined;
  /** The zones that the recipient may be in. */
  private readonly zones: readonly ShippingZone[];
  private day: string | undefined;
  private readonly arrivals = new Map<Shipping, Arrival>();

  constructor(
    { recipient, neededBy }: Filters,
    private readonly settings: ShopSettings,
  ) {
    this.country = recipient?.country;
    this.neededBy = neededBy;
    this.zones = this.country
      ? [zoneFor(settings.zones, this.country)].filter((zone) => zone !== undefined)
      : settings.zones;
  }

  /** Most requests never ask, and working it out costs as much as filtering a thousand gifts. */
  get today(): string {
    return (this.day ??= todayIn(this.settings.timeZone));
  }

  reaches({ delivery, shipsTo }: Shipping): Check {
    if (!this.country) return "yes";
    if (shipsTo && !shipsTo.includes(this.country)) return "no";
    if (delivery === "digital") return "yes";
    if (this.settings.zones.length > 0) return this.zones.length > 0 ? "yes" : "no";
    return shipsTo ? "yes" : "unknown";
  }

  arrival(shipping: Shipping): Arrival {
    const arrival = this.arrivals.get(shipping) ?? this.workOutArrival(shipping);
    this.arrivals.set(shipping, arrival);
    return arrival;
  }

  private workOutArrival(shipping: Shipping): Arrival {
    const { leadDays, isOpenEnded } = shipping;
    const isDigital = shipping.delivery === "digital";
    if (!this.neededBy && !isDigital && this.zones.length === 0) return { inTime: "yes", day: undefined };
    const [start, neededBy] = [firstDay(this.today, shipping), this.neededBy];
    const leaves = addWorkingDays(start, leadDays);
    const days = isDigital ? [leaves] : this.zones.map((zone) => arrivalDate(start, zone, leadDays)).sort();
    const [earliest = leaves, latest] = [days[0], isOpenEnded ? undefined : days.at(-1)];
    const day = earliest === latest ? latest : undefined;
    if (!neededBy || (latest && latest <= neededBy)) return { inTime: "yes", day };
    return { inTime: earliest > neededBy ? "no" : "unknown", day };
  }
}
