import { giftsCorrectedSince } from "@/lib/catalog/corrections";
import { findGifts } from "@/lib/catalog/find-gifts";
import type { Gift } from "@/lib/catalog/gift";
import { classificationOf } from "@/lib/catalog/reclassify";
import type { CatalogVersion } from "@/lib/catalog/versions";
import type { Changes } from "@/lib/platform/changes";
import type { Queries } from "@/lib/platform/database/database";
import { giftsWithStockChanges } from "@/lib/stock/units-left";
import { factsOf } from "./facts";
import { factsAt, type GiftIndex, numberFacts } from "./gift-index";
import { unitsOf } from "./index-builder";

export type Counters = Pick<Changes, "stock" | "corrections">;

const BATCH_SIZE = 250;

/** Brings an index up to date with the holds and corrections made after the counters stood at `since`. */
export async function patchIndex(
  db: Queries,
  index: GiftIndex,
  catalog: CatalogVersion,
  since: Counters,
): Promise<void> {
  const changed = [
    ...(await giftsWithStockChanges(db, since.stock)),
    ...(await giftsCorrectedSince(db, since.corrections)),
  ];
  const ids = [...new Set(changed)];
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const batch = ids.slice(start, start + BATCH_SIZE);
    const gifts = await findGifts(db, { catalog }, batch);
    for (const id of batch) {
      const number = index.ids.find(id);
      if (number !== undefined) patchGift(index, number, gifts.get(id), catalog);
    }
  }
}

/** The gift comes from the live version, which may be newer than the index and lack the gift or some of its variants. */
function patchGift(index: GiftIndex, number: number, gift: Gift | undefined, catalog: CatalogVersion): void {
  const facts = gift
    ? factsOf(gift, classificationOf(gift, catalog), gift.correction)
    : { ...factsAt(index, number), status: "retired" as const };
  index.factsOf[number] = numberFacts(index.facts, facts);
  index.interests.correct(number, gift?.correction.interests);
  index.records.get(number).variants.forEach(([id], at) => {
    const variant = gift?.variants.find((each) => each.id === id);
    const units = variant ? Math.min(variant.unitsLeft, unitsOf(variant.stock)) : 0;
    index.units[(index.firstVariant[number] as number) + at] = units;
  });
  index.shelves.noteChange(number);
}
