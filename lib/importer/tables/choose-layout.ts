import type { ColumnChoices } from "@/lib/contracts/import";
import type { Reading } from "../draft";
import { FORMATS } from "../formats";
import type { CatalogFormat, TableLayout } from "../formats/format";
import { plain } from "../formats/plain";
import { LIMITS } from "../limits";
import { listOf, overLimit, refuse } from "../refusals";
import type { Row, Table } from "../syntax/table";
import { parsePrice } from "../values/price";
import { choicesFor } from "./column-choices";
import { type Columns, Header, type HeaderNames, cellAt } from "./columns";
import { foreignTableKind } from "./foreign-tables";

const MOST_ROWS_ABOVE_HEADER = 30;
/** Stands above a table that has no header, so that its columns can be chosen by their letters. */
const NO_HEADER: Row = { number: -1, cells: [] };

export interface ChosenTable {
  table: Table;
  headerRow: Row;
  header: Header;
  choices: ColumnChoices;
  mapped: Columns<string>;
  ignored: number[];
  format: CatalogFormat;
  layout: TableLayout;
}

/** The table that looks most like a catalog, or the sheets that the merchant has chosen. */
export function chooseTables(tables: Table[], reading: Reading): [ChosenTable, ...ChosenTable[]] {
  const likeliest = chooseLayout(
    tables.filter(({ sheet }) => !sheet?.isHidden),
    reading,
  );
  const names = tables.flatMap(({ sheet }) => sheet?.name ?? []);
  const unknown = reading.choices.sheets?.find((name) => !names.includes(name));
  if (unknown !== undefined) throw refuse("unknown_sheet", { sheet: unknown, sheets: listOf(names) });
  const sheets = tables.filter(({ sheet }) => sheet && likeliest.choices.sheets.includes(sheet.name));
  const [first = likeliest, ...others] = sheets.map((table) => chooseLayout([table], reading));
  for (const chosen of [first, ...others]) checkUsable(chosen, [first, ...others]);
  return [first, ...others];
}

/** Finds the header among the first rows of every sheet or separator, and the format that it belongs to. */
function chooseLayout(tables: Table[], reading: Reading): ChosenTable {
  let best: ChosenTable | undefined;
  for (const table of tables) {
    for (const headerRow of table.sample.slice(0, MOST_ROWS_ABOVE_HEADER)) {
      if (headerRow.cells.length > LIMITS.columns) throw overLimit("columns", headerRow.number);
      const candidate = asHeader(table, headerRow, reading);
      if (!best || merit(candidate) > merit(best)) best = candidate;
      if (missingFields(candidate).length === 0) break;
    }
  }
  if (!best) throw refuse("file_empty", {});
  // A lone known heading may stand beside blank ones. In a longer row, one familiar word may be a value.
  const isFamiliar = knownColumns(best) >= Math.min(2, filled(best.headerRow));
  // Decimal commas split a row too, so any other separator is the likelier.
  const headless = missingFields(best).length > 0 && !isFamiliar && tables.findLast(startsWithValues);
  return headless ? asHeader(headless, NO_HEADER, reading) : best;
}

function asHeader(table: Table, headerRow: Row, reading: Reading): ChosenTable {
  const sample = table.sample.filter(({ number }) => number > headerRow.number);
  // A workbook does not store the blank cells at the end of its header.
  const rows = table.separator && headerRow !== NO_HEADER ? [headerRow] : [headerRow, ...sample];
  const length = Math.min(LIMITS.columns, Math.max(...rows.map(({ cells }) => cells.length)));
  const whole = new Header(Array.from({ length }, (_, column) => headerRow.cells[column] ?? ""));
  const choices = choicesFor(whole, reading);
  const named = Object.entries(choices.map).map(([field, name]) => [field, whole.named(name)]);
  const mapped = Object.fromEntries(named.filter(([, column]) => column !== undefined)) as Columns<string>;
  const ignored = choices.ignore
    .flatMap((name) => whole.named(name) ?? [])
    .filter((at) => !Object.values(mapped).includes(at));
  const header = whole.without(ignored);
  const find = <Field extends string>(names: HeaderNames<Field>): Columns<Field> => header.find(names, mapped);
  for (const format of FORMATS) {
    const layout = format.table?.({ header, sample, mapped, find });
    if (layout) return { table, headerRow, header: whole, choices, mapped, ignored, format, layout };
  }
  throw new Error("the plain format takes any table");
}

/** A usable header first; then the one with most known columns; then, for asking the merchant, the widest. */
function merit(candidate: ChosenTable): number {
  const known = knownColumns(candidate);
  const isFirst =
    candidate.table.sample.find((row) => filled(row) >= filled(candidate.headerRow)) === candidate.headerRow;
  // One familiar word in a row of data, or in a title above the table, does not make it the header.
  const familiar = known > 1 || (isFirst && filled(candidate.headerRow) > 1) ? known : 0;
  const words = candidate.header.headings.filter((name) => /^\D{1,40}\d?$/.test(name)).length;
  return (missingFields(candidate).length === 0 ? 1e9 : 0) + familiar * 1e4 + words;
}

function knownColumns({ layout }: ChosenTable): number {
  return Object.values(layout.columns).filter((column) => column !== undefined).length;
}

function filled(row: Row): number {
  return row.cells.filter((cell) => cell.trim()).length;
}

/** Whether no row of words stands above the first amounts. */
function startsWithValues({ sample }: Table): boolean {
  const rows = sample.filter((row) => filled(row) > 1).slice(0, 3);
  return rows[0]?.cells.some((cell, column) => cell.trim() && holdsAmounts(rows, column)) ?? false;
}

function holdsAmounts(rows: Row[], column: number): boolean {
  const cells = rows.map((row) => cellAt(row, column)).filter(Boolean);
  return cells.length > 0 && cells.every((cell) => parsePrice(cell));
}

function missingFields({ layout }: ChosenTable): string[] {
  return ["title", "price"].filter((field) => layout.columns[field] === undefined);
}

function checkUsable(chosen: ChosenTable, all: ChosenTable[]): void {
  const { table, headerRow, header, choices, format } = chosen;
  const missing = missingFields(chosen);
  const fields = missing.join();
  const kind = foreignTableKind(header, !missing.includes("price"));
  if (kind && (format === plain || missing.length > 0)) throw refuse("foreign_file", { kind });
  if (headerRow === NO_HEADER && missing.length > 0) throw refuse("no_header", { fields }, header.names);
  for (const [field, column] of [
    ...Object.entries(choices.map),
    ...choices.ignore.map((name) => ["", name] as const),
  ]) {
    if (all.every((each) => each.header.named(column) === undefined))
      throw refuse("unknown_column", { field, column }, header.names);
  }
  if (missing.length === 0) return;
  const below = table.sample.filter(({ number }) => number > headerRow.number);
  const fits = (column: number): boolean =>
    missing.includes(holdsAmounts(below, column) ? "price" : "title") && below.some((row) => cellAt(row, column));
  const column = header.names.find((_, at) => !header.headings[at] && fits(at));
  throw column
    ? refuse("unnamed_column", { fields, column }, header.names)
    : refuse("columns_needed", { fields }, header.names);
}
