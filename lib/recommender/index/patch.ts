import { giftsCorrectedSince } from "@/lib/catalog/corrections";
import { findGifts } from "@/lib/catalog/find-gifts";
import type { Gift } from "@/lib/catalog/gift";
import { inferenceOf } from "@/lib/catalog/inferences";
import { readNotes } from "@/lib/catalog/notes";
import type { CatalogVersion } from "@/lib/catalog/versions";
import type { Inference } from "@/lib/facts/facts";
import { withNote } from "@/lib/facts/note";
import type { Changes } from "@/lib/platform/changes";
import type { Queries } from "@/lib/platform/database/database";
import { giftsWithStockChanges } from "@/lib/stock/units-left";
import { type GiftIndex, unitsOf } from "./gift-index";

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
  await patchGifts(db, index, catalog, [...new Set(changed)]);
}

/** The gifts come from the live version, which may be newer than the index and lack some of them or of their variants. */
export async function patchGifts(db: Queries, index: GiftIndex, catalog: CatalogVersion, ids: string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const batch = ids.slice(start, start + BATCH_SIZE);
    const gifts = await findGifts(db, { catalog }, batch);
    const notes = await readNotes(db, [...gifts.values()]);
    for (const id of batch) {
      const [number, gift] = [index.numberOf(id), gifts.get(id)];
      if (number === undefined) continue;
      if (gift)
        patchGift(index, number, gift, withNote(inferenceOf(gift, catalog), notes.get(id)?.note, catalog.language));
      else index.retire(number);
    }
  }
}

function patchGift(index: GiftIndex, number: number, gift: Gift, inference: Inference): void {
  index.correct(number, gift, inference, gift.correction);
  const variants = new Map(gift.variants.map((variant) => [variant.id, variant]));
  index.records.get(number).variants.forEach(([id], at) => {
    const variant = variants.get(id);
    const place = index.firstVariant(number) + at;
    if (variant) index.setOffer(place, Number(variant.price), Math.min(variant.unitsLeft, unitsOf(variant.stock)));
    else index.setOffer(place, index.priceOf(place), 0);
  });
}
