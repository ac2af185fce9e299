import type { Queries } from "@/lib/platform/database/database";
import type { GiftStatus, StoredGift } from "../gift";
import { findStoredGifts } from "../stored-gifts";
import type { CatalogVersion } from "../versions";

const IDS_A_PAGE = 5000;
const GIFTS_A_QUERY = 500;

/** The catalog that an import builds on. */
export interface CurrentCatalog {
  /** The live version, even where the import does not build on it. */
  liveId: number | null;
  version: CatalogVersion | undefined;
  statuses: ReadonlyMap<string, GiftStatus>;
  find(ids: readonly string[]): Promise<Map<string, StoredGift>>;
}

/** A real catalog has nothing to do with the demo, so it starts from nothing and retires no demo gift. */
export async function readCurrentCatalog(db: Queries, live: CatalogVersion | undefined): Promise<CurrentCatalog> {
  const version = live?.isDemo ? undefined : live;
  const statuses = version ? await readStatuses(db, version.id) : new Map<string, GiftStatus>();
  return {
    liveId: live?.id ?? null,
    version,
    statuses,
    async find(ids) {
      const known = ids.filter((id) => statuses.has(id));
      const found = new Map<string, StoredGift>();
      for (let start = 0; version && start < known.length; start += GIFTS_A_QUERY) {
        const gifts = await findStoredGifts(db, version.id, known.slice(start, start + GIFTS_A_QUERY));
        for (const gift of gifts) found.set(gift.id, gift);
      }
      return found;
    },
  };
}

async function readStatuses(db: Queries, versionId: number): Promise<Map<string, GiftStatus>> {
  const statuses = new Map<string, GiftStatus>();
  for (let after: string | undefined = ""; after !== undefined;) {
    const page: { id: string; status: string }[] = await db.gift.findMany({
      where: { versionId, id: { gt: after } },
      select: { id: true, status: true },
      orderBy: { id: "asc" },
      take: IDS_A_PAGE,
    });
    for (const { id, status } of page) statuses.set(id, status as GiftStatus);
    after = page.at(-1)?.id;
  }
  return statuses;
}
