import type { ImportChoices } from "@/lib/contracts/import";
import { FORMATS } from "../formats";
import type { CatalogFormat, TableLayout } from "../formats/format";
import { plain } from "../formats/plain";
import type { PlainField } from "../formats/plain-columns";
import { LIMITS } from "../limits";
import { overLimit, refuse } from "../refusals";
import type { Row, Table } from "../syntax/table";
import { type Columns, Header, type HeaderNames } from "./columns";
import { foreignTableKind } from "./foreign-tables";

const MOST_ROWS_ABOVE_HEADER = 30;

export interface ChosenTable {
  table: Table;
  headerRow: Row;
  header: Header;
  mapped: Columns<PlainField>;
  format: CatalogFormat;
  layout: TableLayout;
}

/** Finds the header among the first rows of every sheet or separator, and the format that it belongs to. */
export function chooseLayout(tables: Table[], { map = {} }: ImportChoices): ChosenTable {
  let best: ChosenTable | undefined;
  for (const table of tables) {
    for (const [index, headerRow] of table.sample.slice(0, MOST_ROWS_ABOVE_HEADER).entries()) {
      if (headerRow.cells.length > LIMITS.columns) throw overLimit("columns", headerRow.number);
      const candidate = asHeader(table, index, headerRow, map);
      if (!best || merit(candidate) > merit(best)) best = candidate;
      if (missingFields(candidate).length === 0) break;
    }
  }
  if (!best) throw refuse("file_empty", {});
  checkUsable(best, map);
  return best;
}

function asHeader(table: Table, index: number, headerRow: Row, map: Record<string, string>): ChosenTable {
  const header = new Header(headerRow.cells);
  const named = Object.entries(map).map(([field, name]) => [field, header.named(name)]);
  const mapped = Object.fromEntries(named.filter(([, column]) => column !== undefined)) as Columns<PlainField>;
  const find = <Field extends string>(names: HeaderNames<Field>): Columns<Field> => header.find(names, mapped);
  const start = { header, mapped, find, sample: table.sample.slice(index + 1) };
  for (const format of FORMATS) {
    const layout = format.table?.(start);
    if (layout) return { table, headerRow, header, mapped, format, layout };
  }
  throw new Error("the plain format takes any table");
}

/** A usable header first; then the one with most known columns; then, for asking the merchant, the widest. */
function merit(candidate: ChosenTable): number {
  const known = Object.values(candidate.layout.columns).filter((column) => column !== undefined).length;
  const isFirst =
    candidate.table.sample.find((row) => filled(row) >= filled(candidate.headerRow)) === candidate.headerRow;
  // One familiar word in a row of data, or in a title above the table, does not make it the header.
  const familiar = known > 1 || (isFirst && filled(candidate.headerRow) > 1) ? known : 0;
  const words = candidate.header.names.filter((name) => /^\D{1,40}\d?$/.test(name)).length;
  return (missingFields(candidate).length === 0 ? 1e9 : 0) + familiar * 1e4 + words;
}

function filled(row: Row): number {
  return row.cells.filter((cell) => cell.trim()).length;
}

function missingFields({ layout }: ChosenTable): string[] {
  return ["title", "price"].filter((field) => layout.columns[field] === undefined);
}

function checkUsable(chosen: ChosenTable, map: Record<string, string>): void {
  const { header, mapped, format } = chosen;
  const missing = missingFields(chosen);
  const kind = foreignTableKind(header, !missing.includes("price"));
  if (kind && (format === plain || missing.length > 0)) throw refuse("foreign_file", { kind });
  for (const [field, column] of Object.entries(map)) {
    if (!(field in mapped)) throw refuse("unknown_column", { field, column }, header.names);
  }
  if (missing.length > 0) throw refuse("columns_needed", { fields: missing.join() }, header.names);
}
