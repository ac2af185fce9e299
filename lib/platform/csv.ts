import { stringify } from "csv-stringify/sync";

export type CsvValue = string | number | bigint | boolean | null | undefined;

/** Without it, Excel reads a UTF-8 file in the computer's own code page. */
export const CSV_BOM = "\uFEFF";

// Spreadsheets skip leading white space and accept full-width signs. Text that already begins with the guard gets
// another, so that `unguardCell` gives back exactly what was written.
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export function guardCell(value: CsvValue): string {
  if (typeof value !== "string") return String(value ?? "");
  return FORMULA.test(value) ? `'${value}` : value;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** One spreadsheet-safe row, with its line end. */
export function csvLine(values: readonly CsvValue[]): string {
  // Where the list separator is a semicolon, a spreadsheet would start a new cell inside an unquoted one.
  return stringify([values.map(guardCell)], { record_delimiter: "windows", quoted_match: /[;\t\r\n]/ });
}

/** A whole spreadsheet-safe file, piece by piece. */
export async function* csvFile(
  header: readonly string[],
  rows: Iterable<readonly CsvValue[]> | AsyncIterable<readonly CsvValue[]>,
): AsyncGenerator<string> {
  yield CSV_BOM + csvLine(header);
  for await (const row of rows) yield csvLine(row);
}
