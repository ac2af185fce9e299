import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { errorCode, errorMessage, isUserError } from "@/lib/contracts/errors";
import type { Reading, SourceFacts } from "./draft";
import { type Archive, catalogNames, gunzipFile, withZip } from "./files/archive";
import { saveStream } from "./files/scratch";
import { kindOf, readHead } from "./files/signatures";
import { type TextFile, openText } from "./files/text-file";
import { FORMATS } from "./formats";
import { LIMITS, bytesOf } from "./limits";
import { problemAt } from "./problems";
import { readJson } from "./read-json";
import { type ForeignKind, listOf, overLimit, refuse } from "./refusals";
import { csvTables } from "./syntax/csv";
import { isWorkbook, workbookTables } from "./syntax/xlsx";
import { readTable } from "./tables/read-table";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};
/** After a comment or a code fence it is still JSON, whose reader then says what is wrong with it. */
const JSON_START = /^(?:(?:\/\/|```).*\s+)?(?:\{\s*(?:["}]|$)|\[\s*(?:[{[\]"]|$))/;
const PACKED_DOCUMENTS: [RegExp, ForeignKind][] = [
  [/^(?:word|ppt)\/.*\.xml$/, "document"],
  [/^(?:content\.xml|Index\/Document\.iwa|xl\/workbook\.bin)$/, "other_workbook"],
];

/** Reads a catalog file of any format, told apart by its content. */
export async function readCatalogFile(file: string, reading: Reading): Promise<SourceFacts> {
  return readContent(await regularFile(file, reading.scratch), reading, 0);
}

/** The file itself, or a copy of what a pipe brings, since readers go through it more than once. */
async function regularFile(file: string, scratch: string): Promise<string> {
  const checkSize = (size: number): void => {
    if (size > bytesOf("fileMegabytes")) throw overLimit("fileMegabytes");
  };
  try {
    const stats = await stat(file);
    if (!stats.isFile()) return await saveStream(scratch, createReadStream(file), checkSize);
    checkSize(stats.size);
    await readHead(file, 1);
    return file;
  } catch (error) {
    if (isUserError(error)) throw error;
    throw refuse("file_unreadable", { file, cause: CAUSES[errorCode(error) ?? ""] ?? errorMessage(error) });
  }
}

async function readContent(file: string, reading: Reading, nesting: number): Promise<SourceFacts> {
  const kind = kindOf(await readHead(file, 512));
  if (!kind) {
    const text = await openText(file, reading);
    const { encoding, guessedWords: value } = text;
    if (value) reading.report(problemAt(0, "guessed_encoding", { encoding, value }));
    return { ...(await readText(text, reading)), encoding };
  }
  if (kind !== "zip" && kind !== "gzip") throw refuse("foreign_file", { kind });
  if (nesting >= LIMITS.archiveNesting) throw overLimit("archiveNesting");
  if (kind === "gzip") return readContent(await gunzipFile(file, reading.scratch), reading, nesting + 1);
  return withZip(file, (archive) => readArchive(archive, reading, nesting + 1));
}

async function readArchive(archive: Archive, reading: Reading, nesting: number): Promise<SourceFacts> {
  if (isWorkbook(archive)) return readTable(await workbookTables(archive, reading), reading);
  const kind = PACKED_DOCUMENTS.find(([part]) => archive.names.some((name) => part.test(name)))?.[1];
  if (kind) throw refuse("foreign_file", { kind });

  const names = catalogNames(archive);
  // Parts of one export differ only in their number. Anything else might be last year's prices.
  if (new Set(names.map((name) => name.replace(/[ _-]?(?<!\d[-_.]?)\d{1,3}(?=(?:\.[a-z]+)+$)/i, ""))).size > 1) {
    throw refuse("archive_unclear", { files: listOf(names) });
  }
  let unpacked = 0;
  let facts: SourceFacts | undefined;
  for (const name of names) {
    const part = await saveStream(reading.scratch, archive.read(name), (size) => {
      if (unpacked + size > bytesOf("unpackedMegabytes")) throw overLimit("unpackedMegabytes");
    });
    unpacked += (await stat(part)).size;
    facts = await readContent(part, reading, nesting);
  }
  if (!facts) throw refuse("file_empty", {});
  return facts;
}

async function readText(file: TextFile, reading: Reading): Promise<SourceFacts> {
  const start = file.head.trimStart().slice(0, 4000);
  if ((start.match(/[\0-\x08\x0e-\x1a]/g)?.length ?? 0) > start.length / 20)
    throw refuse("foreign_file", { kind: "binary" });
  if (JSON_START.test(start)) return readJson(file, reading);
  if (!/^<[?!a-z]/i.test(start)) return readTable(csvTables(file), reading);

  const kind = markupKind(start);
  const format = FORMATS.find(({ xml }) => xml?.recognises(start));
  if (kind || !format?.xml) throw refuse("foreign_file", { kind: kind ?? "xml" });
  await format.xml.read(file, reading);
  return { format };
}

function markupKind(start: string): ForeignKind | undefined {
  const root = /<([a-z][\w:]*)/i.exec(start.replace(/<!--.*?-->/gs, ""))?.[1]?.toLowerCase() ?? "";
  if (/^(?:html|head|body|meta|script|div|table|br|h1|p)$/.test(root) || /^<!doctype html/i.test(start))
    return "web_page";
  if (root === "svg") return "picture";
  if (root === "workbook") return "old_workbook";
  return root === "urlset" || root === "sitemapindex" ? "sitemap" : undefined;
}
