import type { ReportedColumn } from "@/lib/contracts/import";
import type { Draft, Reading, SourceFacts } from "../draft";
import { giftFacts } from "../formats/gift-facts";
import { addPlainFields } from "../formats/plain";
import { ADDED_HEADERS, FACT_HEADERS } from "../formats/plain-columns";
import { LIMITS } from "../limits";
import { problemAt } from "../problems";
import { askAbout, overLimit, refuse } from "../refusals";
import { type Row, type Table, hasContent } from "../syntax/table";
import { parsePrice } from "../values/price";
import { keyOf, keysOf } from "../values/text";
import { type ChosenTable, chooseTables } from "./choose-layout";
import { cellAt } from "./columns";
import { PriceEndings } from "./price-endings";
import { TableSurvey } from "./table-survey";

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
  const chosen = chooseTables(tables, reading);
  const survey = new TableSurvey();
  for (const each of chosen) await readRows(each, survey, reading);
  const columns = survey.columns();
  if (columns.some(({ doubt }) => doubt)) throw askAbout(columns);

  const [{ format, layout, choices, header, headerRow }] = chosen;
  const isUnnamed = ({ name, fields, chosen, samples }: ReportedColumn): boolean =>
    header.headings[header.names.indexOf(name)] === "" && fields.length === 0 && !chosen && samples.length > 0;
  for (const { name } of headerRow.number > 0 ? columns.filter(isUnnamed) : [])
    reading.report(problemAt(headerRow.number, "blank_heading", { column: name }));
  const sheets = tables.flatMap((table) =>
    table.sheet && table.sample.length > 0
      ? { name: table.sheet.name, read: chosen.some((each) => each.table === table) }
      : [],
  );
  return {
    format,
    ...layout.facts,
    table: { columns, sheets, rowsLeftOut: survey.rowsLeftOut },
    columnChoices: choices,
  };
}

async function readRows(chosen: ChosenTable, survey: TableSurvey, reading: Reading): Promise<void> {
  const { table, headerRow, header, layout, mapped, ignored } = chosen;
  // Beside a format's own columns stand the facts that any table may add, and whatever else the merchant has mapped.
  const [others, taken] = [header.without(ignored), { ...mapped, ...layout.columns }];
  const facts = others.find(FACT_HEADERS, taken);
  const added = Object.fromEntries(
    Object.entries({ ...others.find(ADDED_HEADERS, taken), ...mapped }).filter(
      ([field]) => !(field in layout.columns || field in facts),
    ),
  );
  survey.begin(chosen, { ...layout.columns, ...facts, ...added });

  let above: Widths = { rows: 0, least: header.names.length, most: 0 };
  const endings = new PriceEndings();
  let [products, hasPrices] = [0, false];
  for await (const row of layout.rows?.(table.rows()) ?? table.rows()) {
    if (row.cells.length > LIMITS.columns) throw overLimit("columns", row.number);
    if (row.cells.some((cell) => cell.length > LIMITS.cellCharacters)) throw overLimit("cellCharacters", row.number);
    if (row.number === headerRow.number) continue;
    if (row.number < headerRow.number || isNoProduct(row, chosen)) {
      survey.leaveOut(row);
      continue;
    }
    if (isCutOff(row, above, chosen)) {
      reading.report(problemAt(row.number, "cut_off_row"));
      continue;
    }
    const width = row.cells.length;
    above = { rows: above.rows + 1, least: Math.min(above.least, width), most: Math.max(above.most, width) };
    const shown =
      ignored.length > 0 ? { ...row, cells: row.cells.map((cell, at) => (ignored.includes(at) ? "" : cell)) } : row;
    const draft = layout.read(shown, reading);
    if (!draft) {
      survey.leaveOut(row);
      continue;
    }
    if (Object.keys(added).length > 0) addPlainFields(draft, row, added, reading);
    if (stopsInPrice(row, chosen)) for (const variant of draft.variants) variant.mayBeCut = true;
    const price = cellAt(row, layout.columns.price);
    if (row.unended && layout.columns.price === row.cells.length - 1 && endings.stopsShort(price))
      draft.heldBack = problemAt(row.number, "cut_off_price", { title: draft.title ?? "", value: price });
    endings.note(price);
    products++;
    hasPrices ||= [layout.columns.price, layout.columns.sale_price].some((column) => cellAt(shown, column));
    survey.note(row, draft);
    const stated = Object.entries(giftFacts(row, facts, reading)).filter(([, value]) => value !== undefined);
    reading.add(Object.assign(draft, Object.fromEntries(stated), checkWidth(row, chosen, reading)));
  }
  if (products > 0 && !hasPrices) {
    throw refuse(
      "empty_column",
      { fields: "price", column: header.names[layout.columns.price ?? 0] ?? "" },
      header.names,
    );
  }
}

/** A repeated header, a sum below the table, or the fence of a pasted code block. */
function isNoProduct(row: Row, { header, layout: { columns } }: ChosenTable): boolean {
  const repeats = (column = -1): boolean => cellAt(row, column) === header.headings[column];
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
