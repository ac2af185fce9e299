import type { Queries } from "@/lib/platform/database/database";
import type { StoredGift } from "./gift";
import { fromRows } from "./gift-rows";

const PAGE_SIZE = 500;

/** Those of the ids that the version holds, whatever their status. */
export async function findStoredGifts(db: Queries, versionId: number, ids: readonly string[]): Promise<StoredGift[]> {
  const gifts = await db.gift.findMany({ where: { versionId, id: { in: [...ids] } } });
  const variants = await db.variant.findMany({ where: { versionId, giftId: { in: [...ids] } } });
  return fromRows(gifts, variants);
}

/** A whole version, a page at a time, so that neither memory nor any one query grows with the catalog. */
export async function* giftPages(db: Queries, versionId: number, pageSize = PAGE_SIZE): AsyncGenerator<StoredGift[]> {
  for (let after = ""; ;) {
    const gifts = await db.gift.findMany({
      where: { versionId, id: { gt: after } },
      orderBy: { id: "asc" },
      take: pageSize,
    });
    const last = gifts.at(-1)?.id;
    if (last === undefined) return;
    const variants = await db.variant.findMany({ where: { versionId, giftId: { gt: after, lte: last } } });
    yield fromRows(gifts, variants);
    after = last;
  }
}
