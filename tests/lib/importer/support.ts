import { stringify } from "csv-stringify/sync";
import { strToU8, zipSync } from "fflate";
import { afterAll } from "vitest";
import { giftPages } from "@/lib/catalog/stored-gifts";
import { openShop } from "@/lib/catalog/storefront";
import type { ImportReport } from "@/lib/contracts/import";
import { type ImportOptions, importCatalog } from "@/lib/importer/import-catalog";
import { refusalOf } from "@/lib/importer/refusals";
import { parseEnvironment } from "@/lib/platform/environment";
import { openPlatform, type Platform } from "@/lib/platform/platform";
import { migratedShopVariables } from "@/tests/support/migrated-shop";
import { scratchFile } from "@/tests/support/scratch";

export type Content = string | Uint8Array | string[];

const open: Platform[] = [];
afterAll(() => Promise.all(open.map(({ db }) => db.$disconnect())));

/** The name says nothing, since formats are told apart by content. */
export function fileOf(content: Content) {
  return scratchFile("catalog", Array.isArray(content) ? `${content.join("\n")}\n` : content);
}

/** A shop with a database and no catalog. */
export async function emptyShop(overrides: Record<string, string> = {}) {
  const variables = await migratedShopVariables(overrides);
  const shop = openShop(await openPlatform(parseEnvironment(variables)));
  open.push(shop);

  /** Every gift of the live version, by id. */
  async function stored() {
    const { catalog } = await shop.storefront();
    const gifts = [];
    if (catalog) for await (const page of giftPages(shop.db, catalog.id)) gifts.push(...page);
    return Object.fromEntries(gifts.map((gift) => [gift.id, gift]));
  }

  return {
    shop,
    variables,
    stored,
    load: (content: Content, options: ImportOptions = {}) => importCatalog(shop, fileOf(content), options),
    /** The same, without what differs between two imports of one file. */
    async products() {
      return Object.values(await stored()).map((gift) => ({
        ...gift,
        variants: gift.variants.map(({ countedAt, pastCounts, ...variant }) => variant),
      }));
    },
  };
}

let unused: ReturnType<typeof emptyShop> | undefined;

export async function dryRun(content: Content, options: ImportOptions = {}) {
  return (await (unused ??= emptyShop())).load(content, { ...options, dryRun: true });
}

/** What a new shop holds after importing the content. */
export async function imported(content: Content, options: ImportOptions = {}) {
  const { load, stored, products } = await emptyShop();
  const report = await load(content, options);
  return { report, gifts: await stored(), products: await products() };
}

export async function refusalFrom(attempt: Promise<unknown>) {
  const error: unknown = await attempt.then(
    () => new Error("The import should have been refused."),
    (thrown: unknown) => thrown,
  );
  const refusal = refusalOf(error);
  if (!refusal) throw error;
  return refusal;
}

/** By title: each variant's price. */
export function pricesIn({ gifts }: ImportReport) {
  return Object.fromEntries(
    gifts.map(({ title, variants }) => [title, variants.map(({ price }) => price?.amount ?? null)]),
  );
}

export function problemsIn({ problems }: ImportReport) {
  return problems.map(({ row, code }) => `${row} ${code}`);
}

export function csvOf(rows: string[][], delimiter = ",") {
  return stringify(rows, { delimiter });
}

export function zipOf(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]);
  return zipSync(Object.fromEntries(entries));
}

/** A workbook as Excel saves it: shared strings, numbers with 17 digits, and no empty cells. */
export function workbookOf(...sheets: string[][][]) {
  const strings: string[] = [];
  const cellOf = (text: string, reference: string) => {
    if (/^[1-9]\d{0,6}(\.\d+)?$/.test(text)) return `<c r="${reference}"><v>${Number(text).toPrecision(17)}</v></c>`;
    return text && `<c r="${reference}" t="s"><v>${strings.push(text) - 1}</v></c>`;
  };
  const letters = (column: number): string =>
    (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
  const rowOf = (cells: string[], row: number) =>
    `<row r="${row + 1}">${cells.map((text, column) => cellOf(text, letters(column) + (row + 1))).join("")}</row>`;
  const parts = sheets.map((rows, index) => [
    `xl/worksheets/sheet${index}.xml`,
    `<worksheet><sheetData>${rows.map(rowOf).join("")}</sheetData></worksheet>`,
  ]);
  const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return zipOf({
    "xl/workbook.xml": `<workbook><sheets>${sheets.map((_, index) => `<sheet name="S${index}" r:id="r${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${sheets.map((_, index) => `<Relationship Id="r${index}" Target="worksheets/sheet${index}.xml"/>`).join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t><rPh><t>ヨミ</t></rPh></si>`).join("")}</sst>`,
    ...Object.fromEntries(parts),
  });
}
