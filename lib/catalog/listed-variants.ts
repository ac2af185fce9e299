import type { SellableVariant } from "./gift";

export const MOST_LISTED_VARIANTS = 100;
const CLOSEST_FIRST = 20;

/** What the shopper has chosen so far. */
export interface VariantWish {
  variantId?: string;
  options?: Record<string, string>;
}

/**
 * All of a gift's variants, unless there are too many. Then it is those closest to the wish, the cheapest, and for each
 * value of each option the closest one in stock, so that every choice is a step away.
 */
export function listedVariants(variants: SellableVariant[], wish: VariantWish): SellableVariant[] {
  if (variants.length <= MOST_LISTED_VARIANTS) return variants;
  const named = variants.filter(({ id }) => id === wish.variantId);
  const wanted = Object.entries({ ...named[0]?.options, ...wish.options });
  const closest = variants
    .map((variant) => ({ variant, fit: fitOf(variant, wanted) + (variant.unitsLeft > 0 ? 0.5 : 0) }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ variant }) => variant);
  const inStock = closest.filter(({ unitsLeft }) => unitsLeft > 0);

  const byValue = new Map<string, SellableVariant>();
  for (const variant of [...inStock, ...closest]) {
    for (const option of Object.entries(variant.options).map((entry) => entry.join("="))) {
      if (!byValue.has(option)) byValue.set(option, variant);
    }
  }
  const cheapest = inStock.toSorted((a, b) => Number(a.price - b.price)).slice(0, 1);
  const first = [...named, ...closest.slice(0, CLOSEST_FIRST), ...cheapest, ...byValue.values(), ...closest];
  return [...new Set(first)].slice(0, MOST_LISTED_VARIANTS);
}

/** A part of a value counts too, since the model may not have seen the shop's whole name for it. */
function fitOf({ options }: SellableVariant, wanted: [name: string, value: string][]): number {
  const own = new Map(Object.entries(options).map(([name, value]) => [name.toLowerCase(), value.toLowerCase()]));
  return wanted.reduce((fit, [name, value]) => {
    const [has, wants] = [own.get(name.toLowerCase()), value.toLowerCase()];
    return fit + (has === wants ? 2 : has?.includes(wants) ? 1 : 0);
  }, 0);
}
