import type { Job } from "@/lib/platform/jobs";
import type { Platform } from "@/lib/platform/platform";
import { claimDueFeed } from "./feed";
import { readImportRun } from "./runs/run-rows";
import { startRefresh } from "./runs/start-import";

const LOOK_EVERY_MS = 2000;

/** Keeps prices and stock fresh from the feed. The import itself runs in a child process. */
export function refreshFeedJob(platform: Platform): Job {
  const { db, log } = platform;
  return {
    name: "refresh-feed",
    everyMs: LOOK_EVERY_MS,
    // Claiming the feed's row already gives each turn to one instance, and looking costs only a read.
    onEveryInstance: true,
    async run(stopping) {
      const feed = await claimDueFeed(db);
      if (!feed) return;
      const { id, ended } = await startRefresh(platform, feed, stopping);
      await ended;
      const run = await readImportRun(db, id);
      if (run?.state === "done") log.info(run.summary.changes, "catalog refreshed");
      if (run?.state === "refused" && !stopping.aborted) {
        log.warn({ cause: run.refusal.message }, "catalog refresh failed; the last good catalog stays live");
      }
    },
  };
}
