import { spawn } from "node:child_process";
import path from "node:path";
import type { ImportChoices } from "@/lib/contracts/import";
import type { Environment } from "@/lib/platform/environment";
import { logFault } from "@/lib/platform/log";
import type { Platform } from "@/lib/platform/platform";
import { newToken } from "@/lib/platform/token";
import { type Feed, noteFailure, readFeed } from "../feed";
import { refuse } from "../refusals";
import { endRun } from "./run-rows";

const KEPT_MS = 24 * 60 * 60_000;

export interface StartedImport {
  /** For `readImportRun`. */
  id: string;
  /** Settles once the process has gone and the run's ending is stored. Never rejects. */
  ended: Promise<void>;
}

/**
 * Starts an import or a dry run in a process of its own, for a request that a server took. An address may lead into a
 * private network only if the environment allows it. A file must be on this machine, and stays the caller's to remove.
 */
export function startImport(platform: Platform, source: string, choices: ImportChoices): Promise<StartedImport> {
  return start(platform, { source, choices: { ...choices, publicOnly: true }, isRefresh: false });
}

/** Reads the feed again now, whether or not it is due. Null if there is no feed. */
export async function refreshFeedNow(platform: Platform): Promise<StartedImport | null> {
  const feed = await readFeed(platform.db);
  return feed && startRefresh(platform, feed);
}

export function startRefresh(platform: Platform, { url, choices }: Feed, signal?: AbortSignal): Promise<StartedImport> {
  return start(platform, { source: url, choices, isRefresh: true }, signal);
}

async function start(
  { db, env, log }: Platform,
  { source, choices, isRefresh }: { source: string; choices: ImportChoices; isRefresh: boolean },
  signal?: AbortSignal,
): Promise<StartedImport> {
  const [id, now] = [newToken(), new Date()];
  await db.importRun.deleteMany({ where: { seenAt: { lt: new Date(now.getTime() - KEPT_MS) } } });
  await db.importRun.create({
    data: { id, source, choices: JSON.stringify(choices), isRefresh, state: "running", startedAt: now, seenAt: now },
  });
  const ended = runProcess(env, id, signal)
    .then(async () => {
      // A process that was killed, or ran out of memory, could not say so itself.
      const { refusal } = refuse("interrupted", {});
      const died = await endRun(db, id, { state: "refused", refusal });
      if (died && isRefresh && !signal?.aborted) await noteFailure(db, source, refusal);
    })
    .catch((error: unknown) => void logFault(log, error, "import"));
  return { id, ended };
}

function runProcess(env: Environment, runId: string, signal: AbortSignal | undefined): Promise<unknown> {
  const { packageRoot, dataFolder, database } = env;
  const child = spawn(
    process.execPath,
    [path.join(packageRoot, "bin", "giftgenius.js"), "import", "--queued", "--", runId],
    {
      signal,
      stdio: ["ignore", "ignore", "inherit"],
      env: {
        ...process.env,
        GIFTGENIUS_DATA: dataFolder,
        DATABASE_URL: database.provider === "sqlite" ? `file:${database.file}` : database.url,
        ALLOW_PRIVATE_IMPORTS: env.ALLOW_PRIVATE_IMPORTS ? "on" : "off",
        LOG_LEVEL: env.LOG_LEVEL,
      },
    },
  );
  // "close" follows an "error" too, as when the process is aborted or cannot start.
  return new Promise((resolve) => child.on("error", () => undefined).on("close", resolve));
}
