import path from "node:path";
import type { Reading } from "../draft";
import type { Archive } from "../files/archive";
import { decode } from "../files/text-file";
import { LIMITS } from "../limits";
import { overLimit } from "../refusals";
import { exactNumber } from "../values/price";
import { type Row, type Sheet, type Table, hasContent, tableOf } from "./table";
import { type XmlElement, xmlElements } from "./xml";

const WORKBOOK = "xl/workbook.xml";
const MOST_SHEETS = 50;
const PERCENT_FORMATS = ["9", "10"];

interface Workbook {
  archive: Archive;
  strings: string[];
  /** By style number: the currency or per cent sign that the style shows beside a number, if any. */
  signs: (string | undefined)[];
}

export function isWorkbook(archive: Archive): boolean {
  return archive.names.includes(WORKBOOK);
}

/** A table for each sheet, in the workbook's order. */
export async function workbookTables(archive: Archive, reading: Reading): Promise<Table[]> {
  const strings: string[] = [];
  for await (const item of elements(archive, "xl/sharedStrings.xml", "si")) strings.push(richText(item));
  const workbook = { archive, strings, signs: await styleSigns(archive) };
  const tables: Table[] = [];
  for (const { file, ...sheet } of await sheetsOf(archive)) {
    tables.push({ ...(await tableOf(() => rowsOf(workbook, file, reading))), sheet });
  }
  return tables;
}

/** Nothing for a part that the workbook does without. */
async function* elements(archive: Archive, file: string, ...names: string[]): AsyncGenerator<XmlElement> {
  if (archive.names.includes(file)) yield* xmlElements(decode(archive.read(file), "utf-8"), names);
}

async function sheetsOf(archive: Archive): Promise<(Sheet & { file: string })[]> {
  const targets = new Map<string | undefined, string>();
  for await (const { attributes } of elements(archive, "xl/_rels/workbook.xml.rels", "relationship")) {
    targets.set(attributes.Id, path.posix.resolve("/xl", attributes.Target ?? "").slice(1));
  }
  const sheets = [];
  for await (const { attributes } of elements(archive, WORKBOOK, "sheet")) {
    const file = targets.get(Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1]);
    if (file)
      sheets.push({ file, name: attributes.name ?? "", isHidden: (attributes.state ?? "visible") !== "visible" });
  }
  return sheets.slice(0, MOST_SHEETS);
}

async function styleSigns(archive: Archive): Promise<Workbook["signs"]> {
  const signs = new Map<string | undefined, string | undefined>(PERCENT_FORMATS.map((id) => [id, "%"]));
  for await (const { name, children } of elements(archive, "xl/styles.xml", "numfmts", "cellxfs")) {
    if (name === "cellxfs") return children.map(({ attributes }) => signs.get(attributes.numFmtId));
    for (const { attributes } of children)
      signs.set(attributes.numFmtId, /[€£₽₴₹₩₺%]/.exec(attributes.formatCode ?? "")?.[0]);
  }
  return [];
}

async function* rowsOf(workbook: Workbook, sheet: string, reading: Reading): AsyncGenerator<Row> {
  let number = 0;
  let lastRow: number | null = null;
  for await (const { name, attributes, children } of elements(workbook.archive, sheet, "dimension", "row")) {
    if (name === "dimension") {
      lastRow = Number(/:[A-Z]+(\d+)$/.exec(attributes.ref ?? "")?.[1]) || null;
      continue;
    }
    number = Number(attributes.r) || number + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of children) {
      column = columnOf(cell.attributes.r) ?? column + 1;
      const value = valueOf(cell, workbook);
      if (value && column >= LIMITS.columns) throw overLimit("columns", number);
      if (value) cells[column] = value;
    }
    reading.progress({ phase: "reading", done: number, total: lastRow });
    if (hasContent(cells)) yield { number, cells: Array.from(cells, (cell) => cell ?? "") };
  }
}

/** "C7" is column 2. */
function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]+/.exec(reference ?? "")?.[0];
  return letters ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

function valueOf({ attributes, children }: XmlElement, { strings, signs }: Workbook): string {
  const content = children.find(({ name }) => name === "v" || name === "is");
  if (!content?.text) return "";
  if (content.name === "is") return richText(content);
  if (attributes.t === "s") return strings[Number(content.text)] ?? "";
  if (attributes.t === "b") return content.text === "1" ? "true" : "false";
  if (attributes.t && attributes.t !== "n") return content.text;
  const sign = signs[Number(attributes.s)] ?? "";
  if (sign === "%") return `${Number((Number(content.text) * 100).toPrecision(12))}%`;
  // Excel stores 19.99 as 19.989999999999998, and shows 15 digits.
  const digits = /^\d+$/.test(content.text) ? content.text : String(Number(Number(content.text).toPrecision(15)));
  return exactNumber(digits) + sign;
}

/** The text of a string's runs, without the reading aids that Japanese Excel keeps beside them. */
function richText(element: XmlElement): string {
  if (element.name === "rph") return "";
  if (element.name !== "t") return element.children.map(richText).join("");
  return element.text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
