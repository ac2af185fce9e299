import { createWriteStream } from "node:fs";
import { open, realpath, rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { errorCode, errorMessage, UserError } from "@/lib/contracts/errors";

/** The ends of the first line that every release's export has, and no spreadsheet of the merchant's own. */
const EXPORT_HEADER = /^\uFEFFid,title,price,currency,.*,catalog_language,source_format\r\n/;
const LONGEST_HEADER = 65_536;

/** Writes an export, whole or not at all. The only file that it replaces is an earlier export. */
export async function writeExport(name: string, lines: AsyncIterable<string>, header = EXPORT_HEADER): Promise<void> {
  const existing = await stat(name).catch(() => undefined);
  if (existing && !existing.isFile() && !existing.isDirectory()) return pipeline(lines, createWriteStream(name));
  if (existing && existing.size > 0 && !(existing.isFile() && (await beginsWith(name, header)))) {
    throw new UserError(`${name} exists and is not an earlier export, so it was left as it is.`, "Name a new file.");
  }
  const file = existing ? await realpath(name) : name;
  const partial = `${file}.${process.pid}.part`;
  try {
    await pipeline(lines, createWriteStream(partial, { mode: existing?.mode }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    if (!/^E[A-Z]+$/.test(errorCode(error) ?? "")) throw error;
    throw new UserError(`The file cannot be written (${errorMessage(error)}).`, "Choose another path.");
  }
}

async function beginsWith(file: string, header: RegExp): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(LONGEST_HEADER)).finally(() => handle.close());
  return header.test(buffer.toString());
}
