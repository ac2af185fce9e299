import { UserError } from "@/lib/contracts/errors";
import { INFERENCE_VERSION, inferFacts } from "@/lib/facts/infer";
import { readChanges, setLiveVersion } from "@/lib/platform/changes";
import type { Database } from "@/lib/platform/database/database";
import type { Store } from "@/lib/platform/database/room";
import type { StoredGift } from "../gift";
import type { CatalogVersion } from "../versions";
import { clearVersions } from "./clear-versions";
import type { CurrentCatalog } from "./current-catalog";
import { insertRows } from "./insert-rows";
import { type NewGift, countedVariants, isSameGift } from "./next-gift";

const RETIRED_A_BATCH = 250;

export type NewVersion = Pick<CatalogVersion, "isDemo" | "format" | "currency" | "language" | "pictureHosts">;

interface Writing {
  current: CurrentCatalog;
  version: NewVersion;
  /** The date of each count that is new. */
  countedAt: Date;
}

/** Whether a version with the same gifts would be the same in every other way. */
export function isUpToDate(live: CatalogVersion | undefined, next: NewVersion): boolean {
  return live?.format === next.format && live.currency === next.currency && classifiesAlike(live, next);
}

/**
 * Writes a new version beside the live one, in short transactions, and makes it live by one write. Gifts that are
 * missing from it are carried over as retired. Call it inside `withImportLease`.
 */
export async function writeVersion(store: Store, batches: Iterable<NewGift[]>, writing: Writing): Promise<void> {
  const { current, version } = writing;
  const { db } = store;
  const { id } = await db.catalogVersion.create({
    data: { ...version, taxonomyVersion: INFERENCE_VERSION, pictureHosts: JSON.stringify(version.pictureHosts) },
  });
  const missing = new Set(current.statuses.keys());
  let written = 0;
  const writeBatch = async (batch: NewGift[], before: Map<string, StoredGift>): Promise<void> => {
    const gifts = batch.map((gift) => toStored(gift, before.get(gift.id), writing));
    await insertRows(store, id, gifts);
    written += gifts.length;
  };

  for (const batch of batches) {
    for (const gift of batch) missing.delete(gift.id);
    await writeBatch(batch, await current.find(batch.map((gift) => gift.id)));
  }
  const retired = [...missing];
  for (let start = 0; start < retired.length; start += RETIRED_A_BATCH) {
    const before = await current.find(retired.slice(start, start + RETIRED_A_BATCH));
    await writeBatch(
      [...before.values()].map((gift) => ({ ...gift, status: "retired" })),
      before,
    );
  }
  await goLive(db, id, written, current.liveId);
  // The version just replaced stays, since a server goes on using it until it has indexed the new one.
  await clearVersions(db, { lt: current.liveId ?? 0 });
}

function toStored(gift: NewGift, before: StoredGift | undefined, { current, version, countedAt }: Writing): StoredGift {
  const isClassified = before && classifiesAlike(current.version, version) && isSameGift(before, gift);
  return {
    ...gift,
    classification: isClassified ? before.classification : JSON.stringify(inferFacts(gift, version.language)),
    variants: countedVariants(gift, before, countedAt),
  };
}

function classifiesAlike(live: CatalogVersion | undefined, next: NewVersion): boolean {
  return live?.taxonomyVersion === INFERENCE_VERSION && live.language === next.language;
}

/** An import that stalled for so long that another took its turn may have lost rows, and must not go live. */
async function goLive(db: Database, versionId: number, written: number, liveId: number | null): Promise<void> {
  const isWhole = (await db.gift.count({ where: { versionId } })) === written;
  await db.$transaction(async (tx) => {
    if (!isWhole || (await readChanges(tx)).catalogVersion !== liveId) {
      throw new UserError("Another import ran in the meantime, so this one changed nothing.", "Start it again.");
    }
    await setLiveVersion(tx, versionId);
  });
}
