import type { Product } from "@/lib/contracts/product";
import type { GiftStatus, StoredGift, StoredVariant } from "../gift";

/** A product on its way into a new version. */
export interface NewGift extends Product {
  status: GiftStatus;
}

/** Whether an import would leave the gift as it is. */
export function isSameGift({ classification, variants, ...stored }: StoredGift, next: NewGift): boolean {
  return (
    fingerprint({ ...stored, variants: variants.map(({ countedAt, ...variant }) => variant) }) === fingerprint(next)
  );
}

/**
 * A count that is the same as before keeps its date: the file may be stale, so units fulfilled since then are still
 * to be taken off it. Pass no `before` to count afresh.
 */
export function countedVariants(next: NewGift, before: StoredGift | undefined, now: Date): StoredVariant[] {
  const earlier = new Map(before?.variants.map((variant) => [variant.id, variant]));
  return next.variants.map((variant) => {
    const known = earlier.get(variant.id);
    return { ...variant, countedAt: known?.stock === variant.stock ? known.countedAt : now };
  });
}

/** The order of a row's own fields depends on how it was stored, and means nothing. */
function fingerprint({ variants, ...gift }: NewGift): string {
  const fields = (row: object): unknown[] =>
    Object.entries(row)
      .filter(([, value]) => value !== undefined)
      .sort(([one], [other]) => (one < other ? -1 : 1));
  return JSON.stringify([
    fields(gift),
    variants.map((variant) => fields({ ...variant, price: String(variant.price) })),
  ]);
}
