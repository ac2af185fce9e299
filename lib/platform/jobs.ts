import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { withLease } from "./lease";
import { logFault } from "./log";
import type { Platform } from "./platform";

const LEASE_MS = 30_000;

export interface Job {
  name: string;
  everyMs: number;
  /** For work on a process's own memory. Any other job is claimed in the database, and runs on one instance at a time. */
  onEveryInstance?: boolean;
  /** `stopping` is aborted when the server shuts down; long work should end early then. */
  run(stopping: AbortSignal): Promise<void>;
}

/** Runs each job now and then on its schedule. The result stops them, and waits for those under way. */
export function startJobs(platform: Platform, jobs: readonly Job[]): () => Promise<void> {
  const stop = new AbortController();
  // Each job listens while it sleeps, and Node warns of a leak past ten listeners.
  setMaxListeners(Infinity, stop.signal);
  const loops = jobs.map((job) => repeat(platform, job, stop.signal));
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}

async function repeat({ db, log }: Platform, job: Job, stopping: AbortSignal): Promise<void> {
  const run = (): Promise<void> => job.run(stopping);
  while (!stopping.aborted) {
    try {
      await (job.onEveryInstance ? run() : withLease(db, `job:${job.name}`, LEASE_MS, run));
    } catch (error) {
      logFault(log, error, job.name);
    }
    await sleep(job.everyMs, undefined, { signal: stopping }).catch(() => undefined);
  }
}
