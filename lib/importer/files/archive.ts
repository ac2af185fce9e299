import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import yauzl from "yauzl";
import { errorMessage, isUserError } from "@/lib/contracts/errors";
import { LIMITS, bytesOf } from "../limits";
import { listOf, overLimit, refuse } from "../refusals";
import { saveStream } from "./scratch";

/** Below this size, any ratio is harmless. */
const SMALL_BYTES = 64 * 1024 * 1024;
const CATALOG_NAME = /\.(?:csv|tsv|tab|xlsx|xml|rss|atom|json|jsonl|ndjson|gz|zip)$/i;
const CLUTTER = /(?:^|\/)(?:__MACOSX\/|\.[^/]|~\$|thumbs\.db$|desktop\.ini$)|\/$/i;

export interface Archive {
  names: string[];
  read(name: string): AsyncIterable<Uint8Array>;
}

export async function gunzipFile(file: string, scratch: string): Promise<string> {
  const packed = (await stat(file)).size;
  // A failure of either stream reaches the reader of the last.
  const bytes = pipeline(createReadStream(file), createGunzip({ chunkSize: 256 * 1024 }), () => undefined);
  try {
    return await saveStream(scratch, bytes, (size) => checkUnpackedSize(size, packed));
  } catch (error) {
    throw damaged("gzip", error);
  }
}

export async function withZip<Result>(file: string, work: (archive: Archive) => Promise<Result>): Promise<Result> {
  const zip = await yauzl.openPromise(file, { lazyEntries: true, autoClose: false }).catch((error: unknown) => {
    throw damaged("ZIP", error);
  });
  try {
    if (zip.entryCount > LIMITS.archiveEntries) throw overLimit("archiveEntries");
    const entries = await entriesOf(zip);
    return await work({ names: [...entries.keys()], read: (name) => readEntry(zip, entries.get(name)) });
  } finally {
    zip.close();
  }
}

/** The archive's files that may be a catalog, in natural order. Shopify splits a large export into several. */
export function catalogNames({ names }: Archive): string[] {
  const files = names.filter((name) => !CLUTTER.test(name));
  if (files.length === 0) throw refuse("file_empty", {});
  if (files.length === 1) return files;
  const likely = files.filter((name) => CATALOG_NAME.test(name));
  const chosen = likely.length > 0 ? likely : files.filter((name) => /(?<!readme|licen[cs]e)\.txt$/i.test(name));
  if (chosen.length === 0) throw refuse("archive_unclear", { files: listOf(files) });
  return chosen.sort(new Intl.Collator("en", { numeric: true }).compare);
}

function entriesOf(zip: yauzl.ZipFile): Promise<Map<string, yauzl.Entry>> {
  const entries = new Map<string, yauzl.Entry>();
  return new Promise((resolve, reject) => {
    zip.on("entry", (entry: yauzl.Entry) => {
      entries.set(entry.fileName, entry);
      zip.readEntry();
    });
    zip.on("end", () => resolve(entries));
    zip.on("error", (error) => reject(damaged("ZIP", error)));
    zip.readEntry();
  });
}

async function* readEntry(zip: yauzl.ZipFile, entry: yauzl.Entry | undefined): AsyncGenerator<Uint8Array> {
  if (!entry) return;
  if (entry.isEncrypted()) throw refuse("file_unreadable", { file: entry.fileName, cause: "it has a password" });
  // yauzl fails an entry that outgrows its stated size, so the statement can be trusted.
  checkUnpackedSize(entry.uncompressedSize, entry.compressedSize);
  try {
    yield* await zip.openReadStreamPromise(entry);
  } catch (error) {
    throw damaged("ZIP", error);
  }
}

function checkUnpackedSize(size: number, packed: number): void {
  if (size > bytesOf("unpackedMegabytes")) throw overLimit("unpackedMegabytes");
  if (size > SMALL_BYTES && size > packed * LIMITS.packingRatio) throw overLimit("packingRatio");
}

function damaged(syntax: string, error: unknown): Error {
  return isUserError(error) ? error : refuse("file_damaged", { syntax, row: 0, detail: errorMessage(error) });
}
