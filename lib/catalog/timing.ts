import type { ProductVariant } from "@/lib/contracts/product";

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
