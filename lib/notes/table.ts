import { CsvError, parse } from "csv-parse/sync";
import { NOTE_FIELDS, type NoteField } from "@/lib/contracts/note";
import { clip } from "@/lib/contracts/text";
import { unguardCell } from "@/lib/platform/csv";

export interface NoteRow {
  id: string;
  /** Only for the columns that the table has. */
  lists: Partial<Record<NoteField, string[]>>;
}

export interface NoteTable {
  rows: NoteRow[];
  /** A filled column of no known name, in a table that lacks these fields. It may be one of them, misspelt. */
  doubt?: { column: string; fields: string };
}

export const NOTES_HEADER = ["id", "title", "category", "description", ...NOTE_FIELDS];
const SEPARATORS = ["|", "\t", ",", ";"];
const FENCE = /^\s*```/;
/** The line under a Markdown table's header. */
const RULE = /^[\s|:-]+$/;

/** A table of notes, wherever it stands in a file or in an assistant's answer. Undefined if there is none. */
export function readNoteTable(text: string): NoteTable | undefined {
  const lines = text
    .normalize()
    .replaceAll("\uFEFF", "")
    .split(/\r\n|\r|\n/);
  for (const [at, line] of lines.entries()) {
    const separator = SEPARATORS.find((each) => isHeader(namesIn(line.split(each))));
    if (!separator) continue;
    const body = lines.slice(at);
    const isFenced = lines.slice(0, at).some((each) => FENCE.test(each));
    const fence = isFenced ? body.findIndex((each) => FENCE.test(each)) : -1;
    const [header = [], ...records] =
      separator === "|" ? markdownCells(body) : csvCells(body.slice(0, fence < 0 ? undefined : fence), separator);
    const names = namesIn(header);
    const filled = records.filter((cells) => !isHeader(namesIn(cells)));
    return { rows: filled.flatMap((cells) => rowOf(names, cells)), doubt: doubtAbout(names, filled) };
  }
  return undefined;
}

function doubtAbout(names: string[], records: string[][]): NoteTable["doubt"] {
  const fields = NOTE_FIELDS.filter((field) => !names.includes(field)).join(" / ");
  const column = names.find(
    (name, at) =>
      name && !NOTES_HEADER.includes(name) && records.some((cells) => entriesOf(cells[at] ?? "").length > 0),
  );
  return fields && column ? { column: clip(column, 40), fields } : undefined;
}

function namesIn(cells: string[]): string[] {
  return cells.map((cell) => cell.replace(/["*`]/g, "").trim().toLowerCase());
}

function isHeader(names: string[]): boolean {
  return names.includes("id") && NOTE_FIELDS.some((field) => names.includes(field));
}

function markdownCells(lines: string[]): string[][] {
  return lines
    .filter((line) => line.includes("|") && !RULE.test(line))
    .map((line) =>
      line
        .trim()
        .replace(/^\|/, "")
        .split(/(?<!\\)\|/),
    )
    .map((cells) =>
      cells.map((cell) =>
        cell
          .trim()
          .replace(/^(`|\*\*)(.*)\1$/, "$2")
          .replace(/\\(?=[|_*])/g, ""),
      ),
    );
}

function csvCells(lines: string[], delimiter: string): string[][] {
  const options = { delimiter, relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
  try {
    return parse(lines.join("\n"), options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An assistant writes an inch mark without quoting its cell.
    return parse(lines.join("\n"), { ...options, quote: false });
  }
}

function rowOf(names: string[], cells: string[]): NoteRow[] {
  // An assistant leaves a list's commas unquoted. The cells that this adds may hold a restriction, so none is dropped.
  const kept = [...cells.slice(0, names.length - 1), cells.slice(names.length - 1).join(",")];
  const cell = (name: string): string =>
    unguardCell((names.at(-1) === "id" ? cells : kept)[names.indexOf(name)] ?? "").trim();
  const lists = NOTE_FIELDS.filter((field) => names.includes(field)).map((field) => [field, entriesOf(cell(field))]);
  return cell("id") && cells.length > 1
    ? [{ id: cell("id"), lists: Object.fromEntries(lists) as NoteRow["lists"] }]
    : [];
}

export function entriesOf(list: string): string[] {
  return list
    .split(/[,;、，\n]/)
    .flatMap((entry) => (/^(?:[\s–—-]*|none|n\/a)$/i.test(entry.trim()) ? [] : entry.trim()));
}
