import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@/lib/platform/database/database";

const GIFTS_A_BATCH = 500;
const LONGEST_PAUSE_MS = 100;

/**
 * Does one short write, then leaves the database to others for half as long. SQLite has no queue for its write lock:
 * a waiting server only polls it, and would starve behind writes that follow each other without a gap.
 */
export async function writeBriefly(write: () => Promise<unknown>): Promise<void> {
  const start = performance.now();
  await write();
  await sleep(Math.min((performance.now() - start) / 2, LONGEST_PAUSE_MS));
}

/** Deletes versions in short batches. A version's own row goes last, so that an interrupted clearing is resumed. */
export async function clearVersions(db: Database, ids: { gt: number } | { lt: number }): Promise<void> {
  for (const { id: versionId } of await db.catalogVersion.findMany({ where: { id: ids }, select: { id: true } })) {
    for (let done = false; !done;) {
      const last = await db.gift.findFirst({
        where: { versionId },
        select: { id: true },
        orderBy: { id: "asc" },
        skip: GIFTS_A_BATCH,
      });
      const upTo = last ? { lte: last.id } : undefined;
      await writeBriefly(async () => {
        await db.variant.deleteMany({ where: { versionId, giftId: upTo } });
        await db.gift.deleteMany({ where: { versionId, id: upTo } });
      });
      done = !last;
    }
    await db.catalogVersion.delete({ where: { id: versionId } });
  }
}
