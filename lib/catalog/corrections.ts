import type { PersonalField } from "@/lib/contracts/personalisation";
import type { Product } from "@/lib/contracts/product";
import type { Nature } from "@/lib/facts/correction";
import { countChange } from "@/lib/platform/changes";
import type { Database, Queries } from "@/lib/platform/database/database";

/** What the merchant says of a gift. It is kept by gift id, so it outlives every import. */
export interface Correction extends Nature {
  /** Interest ids, in place of those that the taxonomy found. */
  interests?: string[];
  /** Occasion ids and words, in place of those in its text. */
  occasions?: string[];
  style?: string[];
  delivery?: Product["delivery"];
  minAge?: number;
  /** Empty means none. */
  allergens?: string[];
  hidden?: boolean;
  /** Empty means that the buyer supplies nothing. */
  personalisation?: PersonalField[];
}

/** A field that is left out stays as it is; `null` goes back to what the file says. */
export type CorrectionChange = { [Field in keyof Correction]: Correction[Field] | null };

/** Keeps each transaction short when a whole selection is corrected. */
const BATCH_SIZE = 250;

export async function readCorrections(db: Queries, giftIds: readonly string[]): Promise<Map<string, Correction>> {
  const rows = await db.correction.findMany({ where: { giftId: { in: [...giftIds] } } });
  return new Map(rows.map(({ giftId, value }) => [giftId, JSON.parse(value) as Correction]));
}

/** The gifts corrected after the corrections counter stood at `changeNo`. From 0, every gift that ever was. */
export async function giftsCorrectedSince(db: Queries, changeNo: number): Promise<string[]> {
  const rows = await db.correction.findMany({ where: { changeNo: { gt: changeNo } }, select: { giftId: true } });
  return rows.map(({ giftId }) => giftId);
}

export async function correctGifts(db: Database, giftIds: readonly string[], change: CorrectionChange): Promise<void> {
  const unique = [...new Set(giftIds)];
  for (let start = 0; start < unique.length; start += BATCH_SIZE) {
    const batch = unique.slice(start, start + BATCH_SIZE);
    await db.$transaction(async (tx) => {
      const changeNo = await countChange(tx, "corrections");
      const before = await readCorrections(tx, batch);
      await tx.correction.deleteMany({ where: { giftId: { in: batch } } });
      await tx.correction.createMany({
        data: batch.map((giftId) => ({ giftId, changeNo, value: JSON.stringify(merge(before.get(giftId), change)) })),
      });
    });
  }
}

function merge(before: Correction | undefined, change: CorrectionChange): Correction {
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  return Object.fromEntries(Object.entries({ ...before, ...given }).filter(([, value]) => value !== null));
}
