import type { Product } from "@/lib/contracts/product";
import type { GiftStatus, StoredGift, StoredVariant } from "../gift";

const MOST_PAST_COUNTS = 10;

/** A product on its way into a new version. */
export interface NewGift extends Product {
  status: GiftStatus;
}

/** Whether an import would leave the gift as it is. */
export function isSameGift({ classification, variants, ...stored }: StoredGift, next: NewGift): boolean {
  return (
    fingerprint({ ...stored, variants: variants.map(({ countedAt, pastCounts, ...variant }) => variant) }) ===
    fingerprint(next)
  );
}

/**
 * A count that has been seen before keeps its date: the file may be stale or old, so units fulfilled since then are
 * still to be taken off it.
 */
export function countedVariants(next: NewGift, before: StoredGift | undefined, now: Date): StoredVariant[] {
  const earlier = new Map<string, StoredVariant>();
  for (const variant of before?.variants ?? [])
    earlier.set(variant.id, variant).set(variant.stockId ?? variant.id, variant);
  return next.variants.map((variant) => {
    const known = earlier.get(variant.stockId ?? variant.id) ?? earlier.get(variant.id);
    const seen = [...(known?.pastCounts ?? [])];
    if (typeof known?.stock === "number" && known.stock > 0) seen.push([known.stock, known.countedAt.getTime()]);
    const firstSeen = seen.find(([count]) => count === variant.stock)?.[1];
    const pastCounts = seen.filter(([count]) => count !== variant.stock).slice(-MOST_PAST_COUNTS);
    return {
      ...variant,
      countedAt: new Date(firstSeen ?? now),
      pastCounts: pastCounts.length > 0 ? pastCounts : undefined,
    };
  });
}

/** The order of a row's own fields depends on how it was stored, and means nothing. */
function fingerprint({ variants, ...gift }: NewGift): string {
  const fields = (row: object): unknown[] =>
    Object.entries(row)
      .filter(([, value]) => value !== undefined)
      .sort(([one], [other]) => (one < other ? -1 : 1));
  return JSON.stringify([fields(gift), variants.map(fields)], (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
}
