import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { errorCode } from "@/lib/contracts/errors";

const PREFIX = "giftgenius-import-";

/** Lends a temporary folder, and first clears any that a killed import left. */
export async function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  for (const name of await readdir(tmpdir())) {
    const owner = name.startsWith(PREFIX) && Number.parseInt(name.slice(PREFIX.length));
    // Another user's folder cannot be removed, and is no reason to stop.
    if (owner && !isRunning(owner)) await remove(path.join(tmpdir(), name)).catch(() => undefined);
  }
  const folder = await mkdtemp(path.join(tmpdir(), `${PREFIX}${process.pid}-`));
  try {
    return await work(folder);
  } finally {
    await remove(folder);
  }
}

/** Saves a stream as a new file. `watch` sees the size so far, and throws to stop it. */
export async function saveStream(
  folder: string,
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  watch: (size: number) => void,
): Promise<string> {
  const file = path.join(folder, randomUUID());
  await pipeline(watched(bytes, watch), createWriteStream(file));
  return file;
}

export async function* watched(
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  watch: (size: number) => void,
): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of bytes) {
    watch((size += chunk.length));
    yield chunk;
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
