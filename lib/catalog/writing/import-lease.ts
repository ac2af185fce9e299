import { readChanges } from "@/lib/platform/changes";
import type { Database } from "@/lib/platform/database/database";
import type { Job } from "@/lib/platform/jobs";
import { type LeaseOutcome, withLease } from "@/lib/platform/lease";
import { clearVersions } from "./clear-versions";

const LEASE_MS = 120_000;

/** Runs `work` unless another import or restore is running. A version that does not go live is cleared away. */
export async function withImportLease<Value>(db: Database, work: () => Promise<Value>): Promise<LeaseOutcome<Value>> {
  try {
    return await onClearGround(db, work);
  } catch (error) {
    // Under a new lease, since the work may have stalled and lost its own. If this fails too, the job follows.
    await clearUnfinished(db).catch(() => undefined);
    throw error;
  }
}

/** For an import that was killed, or that could not clear up after itself. */
export function clearUnfinishedJob(db: Database): Job {
  return { name: "clear-unfinished-imports", everyMs: 60_000, onEveryInstance: true, run: () => clearUnfinished(db) };
}

async function clearUnfinished(db: Database): Promise<void> {
  if ((await db.catalogVersion.count({ where: { id: await pastLive(db) } })) > 0)
    await onClearGround(db, async () => {});
}

function onClearGround<Value>(db: Database, work: () => Promise<Value>): Promise<LeaseOutcome<Value>> {
  return withLease(db, "import", LEASE_MS, async () => {
    await clearVersions(db, await pastLive(db));
    return work();
  });
}

async function pastLive(db: Database): Promise<{ gt: number }> {
  return { gt: (await readChanges(db)).catalogVersion ?? 0 };
}
