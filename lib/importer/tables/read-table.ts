import type { Draft, Reading, SourceFacts } from "../draft";
import { LIMITS } from "../limits";
import { problemAt } from "../problems";
import { overLimit } from "../refusals";
import { type Row, type Table, hasContent } from "../syntax/table";
import { parsePrice } from "../values/price";
import { keyOf, keysOf } from "../values/text";
import { type ChosenTable, chooseLayout } from "./choose-layout";
import { cellAt } from "./columns";
import { giftFacts } from "../formats/gift-facts";
import { FACT_HEADERS } from "../formats/plain-columns";

const TOTAL = new Set(
  keysOf("total|totals|grand total|subtotal|sum|summe|gesamt|totale|totaal|razem|итого|всего|合計|合计"),
);

const ROWS_TO_TELL_A_CUT = { typed: { byPrice: 2, later: 10 }, exported: { byPrice: 1, later: 2 } };

/** Of the rows read so far. */
interface Widths {
  rows: number;
  least: number;
  most: number;
}

/** Reads whichever of the tables is the catalog, in whichever format it has. */
export async function readTable(tables: Table[], reading: Reading): Promise<SourceFacts> {
  const chosen = chooseLayout(tables, reading.choices);
  const { table, headerRow, header, format, layout, mapped } = chosen;
  const factColumns = { ...header.find(FACT_HEADERS), ...mapped };
  let above: Widths = { rows: 0, least: header.names.length, most: 0 };
  for await (const row of table.rows()) {
    if (row.cells.length > LIMITS.columns) throw overLimit("columns", row.number);
    if (row.cells.some((cell) => cell.length > LIMITS.cellCharacters)) throw overLimit("cellCharacters", row.number);
    if (row.number <= headerRow.number || isNoProduct(row, chosen)) continue;
    if (isCutOff(row, above, chosen)) {
      reading.report(problemAt(row.number, "cut_off_row"));
      continue;
    }
    const width = row.cells.length;
    above = { rows: above.rows + 1, least: Math.min(above.least, width), most: Math.max(above.most, width) };
    const draft = layout.read(row, reading);
    if (!draft) continue;
    if (stopsInPrice(row, chosen)) for (const variant of draft.variants) variant.mayBeCut = true;
    const facts = Object.entries(giftFacts(row, factColumns, reading)).filter(([, value]) => value !== undefined);
    reading.add(Object.assign(draft, Object.fromEntries(facts), checkWidth(row, chosen, reading)));
  }
  return { format, columns: header.names, ...layout.facts };
}

/** A repeated header, a sum below the table, or the fence of a pasted code block. */
function isNoProduct(row: Row, { header, layout: { columns } }: ChosenTable): boolean {
  const repeats = (column = -1): boolean => cellAt(row, column) === header.names[column];
  if (repeats(columns.title) && repeats(columns.price)) return true;
  const words = row.cells.filter((cell) => cell.length > 30 || /\p{L}{2}|```/u.test(cell));
  const [only = ""] = words;
  return words.length === 1 && only.length <= 30 && (TOTAL.has(keyOf(only)) || only.startsWith("```"));
}

/**
 * People type short rows, and some exports leave out blank cells at a row's end. So a last row counts as cut only if it
 * is shorter than all above it, and either stops by its price or follows rows of one width.
 */
function isCutOff({ cells, unended }: Row, above: Widths, { format, layout: { columns } }: ChosenTable): boolean {
  if (!unended || cells.length >= above.least) return false;
  const needed = format.id === "plain" ? ROWS_TO_TELL_A_CUT.typed : ROWS_TO_TELL_A_CUT.exported;
  if (cells.length <= (columns.price ?? 0) + 1) return above.rows >= needed.byPrice;
  return above.least === above.most && above.rows >= needed.later;
}

function stopsInPrice({ cells, unended }: Row, { layout: { columns } }: ChosenTable): boolean {
  return unended === true && [columns.price, columns.sale_price].includes(cells.length - 1);
}

/** An unquoted `12,50` in a comma-separated file would be read as 12. */
function checkWidth(row: Row, { table, header, layout: { columns } }: ChosenTable, reading: Reading): Partial<Draft> {
  if (!table.separator || !hasContent(row.cells.slice(header.names.length))) return {};
  const [price, next] = [cellAt(row, columns.price), cellAt(row, (columns.price ?? 0) + 1)];
  const value = `${price},${next}`;
  if (table.separator === "," && /\d$/.test(price) && /^\d{1,3}(?!\d)/.test(next) && parsePrice(value)) {
    return { heldBack: problemAt(row.number, "split_price", { title: cellAt(row, columns.title), value }) };
  }
  reading.report(problemAt(row.number, "extra_cells"));
  return {};
}
