import type { ReportedColumn, TableReport } from "@/lib/contracts/import";
import { quote } from "@/lib/contracts/text";

const MOST_ROWS = 5;

/** Every column of a plain table. Of a platform's export, only those about which the merchant has had a say. */
export function describeTable({ columns, sheets, rowsLeftOut }: TableReport, isPlain: boolean): string[] {
  const shown = columns.filter(({ chosen, samples }) => chosen || (isPlain && samples.length > 0));
  const unread = sheets.filter(({ read }) => !read).map(({ name }) => quote(name));
  const rows = rowsLeftOut.examples.slice(0, MOST_ROWS).map(({ row, text }) => `${row} (${quote(text)})`);
  return [
    shown.length > 0 ? ["Columns, which --map and --ignore change:", ...shown.map(columnLine)] : [],
    unread.length > 0 ? `Sheets left out: ${unread.join(", ")}. To read several, name each with --sheet.` : [],
    rows.length > 0
      ? `Rows left out, which hold no product: ${rows.join(", ")}${rowsLeftOut.count > rows.length ? ` and ${rowsLeftOut.count - rows.length} more` : ""}.`
      : [],
  ].flat();
}

function columnLine({ name, fields, chosen, samples }: ReportedColumn): string {
  const use = fields.length > 0 ? fields.join(", ") + (chosen ? " (chosen)" : "") : chosen ? "ignored" : "not used";
  return `  ${quote(name, 26).padEnd(28)} ${use.padEnd(16)} ${samples.map((sample) => quote(sample, 20)).join(", ")}`.trimEnd();
}
