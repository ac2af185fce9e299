import { createHash } from "node:crypto";
import { appendFile, readFile } from "node:fs/promises";
import path from "node:path";
import { errorCode } from "@/lib/contracts/errors";
import type { Environment } from "@/lib/platform/environment";

// Who was erased, and when, so that no backup brings them back. It is a file because a restore replaces the database,
// and is needed most when the database is lost. A line is a time and the hash of an address or an order's number.

/** When that lower-case e-mail address or order number was last erased. */
export type ErasedAt = (who: string) => Date | undefined;

export async function logErasures(env: Environment, erased: readonly string[]): Promise<void> {
  const lines = erased.map((who) => `${new Date().toISOString()} ${hashOf(who)}\n`);
  if (lines.length > 0) await appendFile(logFile(env), lines.join(""), { mode: 0o600, flush: true });
}

export async function readErasures(env: Environment): Promise<ErasedAt> {
  const text = await readFile(logFile(env), "utf8").catch((error: unknown) => {
    if (errorCode(error) === "ENOENT") return "";
    throw error;
  });
  const times = new Map([...text.matchAll(/(\S{24}) (\w{64})/g)].map(([, time = "", hash]) => [hash, new Date(time)]));
  return (who) => times.get(hashOf(who));
}

function logFile({ dataFolder }: Environment): string {
  return path.join(dataFolder, "erasures.log");
}

function hashOf(who: string): string {
  return createHash("sha256").update(who).digest("hex");
}
