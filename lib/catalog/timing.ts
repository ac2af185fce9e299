import type { Product, ProductVariant } from "@/lib/contracts/product";

/** The variant at one moment: at its sale price while its sale lasts, and with no price once it has expired. */
export function variantAt<Variant extends ProductVariant>(variant: Variant, now: number): Variant {
  const { price, sale, expires } = variant;
  if (expires && Date.parse(expires) <= now) return { ...variant, price: null };
  if (!sale || price === null) return variant;
  const lasts = !(Date.parse(sale.starts ?? "") > now) && !(Date.parse(sale.ends ?? "") <= now);
  return lasts ? { ...variant, price: sale.price, wasPrice: price } : variant;
}

/** When `variantAt` next gives something else for one of these; `Infinity` if never. */
export function nextChange(variants: readonly ProductVariant[], now: number): number {
  let next = Infinity;
  for (const { sale, expires } of variants) {
    for (const time of [sale?.starts, sale?.ends, expires])
      if (time && Date.parse(time) > now) next = Math.min(next, Date.parse(time));
  }
  return next;
}

/** What stands between an order and its parcel's leaving. */
export interface Wait {
  /** Working days, counted from when the shop has the goods. */
  leadDays: number;
  /** The day from which it has them, for a pre-order. */
  availableOn?: string;
  /** A back-order without a date: it can be no sooner than the rest says, but no day can be promised. */
  isOpenEnded?: true;
}

/** For gifts that leave together, with every variant that is not sold out. The slowest decides. */
export function waitOf(gifts: readonly Pick<Product, "leadDays" | "variants">[]): Wait {
  const days = gifts.flatMap(({ variants }) =>
    variants.flatMap(({ stock, availableOn }) => (stock !== 0 && availableOn) || []),
  );
  return {
    leadDays: Math.max(0, ...gifts.map(({ leadDays }) => leadDays ?? 0)),
    availableOn: days
      .filter((day) => day !== "unknown")
      .sort()
      .at(-1),
    isOpenEnded: days.includes("unknown") || undefined,
  };
}

/** The day from which handling and shipping are counted. */
export function firstDay(today: string, { availableOn = today }: Wait): string {
  return availableOn > today ? availableOn : today;
}

/** A variant's `availableOn`, until that day has come. */
export function awaitedUntil({ availableOn }: Pick<ProductVariant, "availableOn">, today: string): string | undefined {
  return availableOn === "unknown" || (availableOn ?? "") > today ? availableOn : undefined;
}
