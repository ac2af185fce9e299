import { mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import type { ImportChoices } from "@/lib/contracts/import";
import { isAddress } from "@/lib/importer/feed";
import { saveStream } from "@/lib/importer/files/scratch";
import { bytesOf } from "@/lib/importer/limits";
import { overLimit } from "@/lib/importer/refusals";
import { readImportRun } from "@/lib/importer/runs/run-rows";
import { startImport } from "@/lib/importer/runs/start-import";
import type { Job } from "@/lib/platform/jobs";
import { logFault } from "@/lib/platform/log";
import type { Platform } from "@/lib/platform/platform";

const HOUR_MS = 3_600_000;
const KEPT_MS = 24 * HOUR_MS;
const LONGEST_NAME = 50;

function uploadsFolder({ env }: Platform): string {
  return path.join(env.dataFolder, "uploads");
}

/** Streams a catalog file to disk, in a folder of its own. One that is cut off or too large leaves nothing behind. */
export async function saveUpload(platform: Platform, name: string, bytes: AsyncIterable<Uint8Array>): Promise<string> {
  await mkdir(uploadsFolder(platform), { recursive: true });
  const folder = await mkdtemp(uploadsFolder(platform) + path.sep);
  try {
    const saved = await saveStream(folder, bytes, (size) => {
      if (size > bytesOf("fileMegabytes")) throw overLimit("fileMegabytes");
    });
    const harmless = [...name.replace(/[^\p{L}\p{M}\p{N} ._()-]/gu, "_")].slice(-LONGEST_NAME).join("");
    const file = path.join(folder, harmless.replace(/^[. ]+|[. ]+$/g, "") || "catalog");
    await rename(saved, file);
    return file;
  } catch (error) {
    await remove(folder);
    throw error;
  }
}

/** An address, or the name that an upload had on the merchant's computer. */
export function sourceName(source: string): string {
  return isAddress(source) ? source : path.basename(source);
}

/** Gives the run's id. An upload is removed as soon as it has gone live. */
export async function startConsoleImport(platform: Platform, source: string, choices: ImportChoices): Promise<string> {
  const { id, ended } = await startImport(platform, source, choices);
  const folder = path.dirname(source);
  if (!choices.dryRun && path.dirname(folder) === uploadsFolder(platform)) {
    ended
      .then(() => readImportRun(platform.db, id))
      .then((run) => (run?.state === "done" && !run.summary.dryRun ? remove(folder) : undefined))
      .catch((error: unknown) => logFault(platform.log, error, "removing an upload"));
  }
  return id;
}

/** Removes the uploads that were never confirmed. */
export function purgeUploadsJob(platform: Platform): Job {
  return {
    name: "purge-uploads",
    everyMs: HOUR_MS,
    onEveryInstance: true,
    async run() {
      for (const name of await readdir(uploadsFolder(platform)).catch(() => [])) {
        const folder = path.join(uploadsFolder(platform), name);
        if ((await stat(folder)).mtimeMs < Date.now() - KEPT_MS) await remove(folder);
      }
    },
  };
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
