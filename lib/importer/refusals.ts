import { UserError, isUserError } from "@/lib/contracts/errors";
import type { Doubt, ImportRefusal, RefusalCode, ReportedColumn } from "@/lib/contracts/import";
import { clip, quote } from "@/lib/contracts/text";
import { LIMITS, type Limit } from "./limits";

const EXPORT_PRODUCTS = "Export your products from the shop as CSV, XLSX, XML or JSON, and import that file.";
const MOST_COLUMNS_NAMED = 30;

const FOREIGN_KINDS = {
  pdf: "a PDF document",
  picture: "a picture",
  media: "a sound or video file",
  document: "a text document or presentation",
  old_workbook: "an old Excel workbook (.xls), or one with a password",
  other_workbook: "a Numbers, OpenDocument or binary workbook",
  archive: "an archive other than ZIP or gzip",
  database: "a database",
  binary: "a program or other binary file",
  web_page: "a web page",
  sitemap: "a sitemap",
  xml: "XML of another kind than a Google or Yandex feed",
  orders: "an export of orders",
  customers: "an export of customers",
  inventory: "an inventory export, which has no prices",
  supplemental_feed: "a supplemental feed, which has no titles or prices",
};
export type ForeignKind = keyof typeof FOREIGN_KINDS;

const LIMIT_BREACHES: Record<Limit, string> = {
  fileMegabytes: "The file is larger than the limit of # MB",
  unpackedMegabytes: "The archive unpacks to more than the limit of # MB",
  packingRatio: "The archive unpacks to more than the limit of # times its size",
  archiveNesting: "Archives are nested inside each other past the limit of #",
  archiveEntries: "The archive holds more than the limit of # files",
  nesting: "The data is nested deeper than the limit of # levels",
  cellCharacters: "A cell or value is longer than the limit of # characters",
  rowMegabytes: "A row or item is larger than the limit of # MB",
  columns: "The table has more than the limit of # columns",
  rows: "The catalog has more than the limit of # rows",
  products: "The catalog has more than the limit of # products",
  variants: "A product has more than the limit of # variants",
  options: "A variant has more than the limit of # options",
  pageMegabytes: "A page of products is larger than the limit of # MB",
};

/** What such a column looks like, and the fields that it may be mapped to. */
const DOUBTS: Record<Doubt, [looks: string, fields: string]> = {
  discount: ["a discount", "sale_price, discount_percent, discount_amount, sale_starts or sale_ends"],
  visibility: ["what is shown or hidden", "published, hidden or status"],
  stock: ["stock", "stock, in_stock, sold_out, track_stock or backorders"],
  parent: ["a parent product", "parent"],
  price: ["a second price", "price, sale_price or was_price"],
  net_price: ["a price without tax, which buyers would pay as it stands", "price"],
};

const mapFlags = (fields: string): string => fields.replace(/(\w+),?/g, '--map $1="Column" ').trim();

type Words = [problem: string, nextStep: string];
const near = (row: number): string => (row > 0 ? ` near row ${row}` : "");

const MESSAGES = {
  bad_option: ({ option, value, example }: { option: string; value: string; example: string }): Words => [
    `${quote(value)} is not valid for --${option}.`,
    `Use, for example: ${example}.`,
  ],
  file_unreadable: ({ file, cause }: { file: string; cause: string }): Words => [
    `Cannot read ${quote(file, 300)}: ${cause}.`,
    "Check the path, and give a catalog file or an address that starts with https://.",
  ],
  file_empty: (): Words => ["The catalog is empty: it holds no products.", "Export it again, and check its size."],
  file_damaged: ({ syntax, row, detail }: { syntax: string; row: number; detail: string }): Words => [
    `The ${syntax} file is cut off or damaged${near(row)}: ${clip(detail, 160)}.`,
    "Export or download it again.",
  ],
  foreign_file: ({ kind }: { kind: ForeignKind }): Words => [
    `This seems to be ${FOREIGN_KINDS[kind]}, not a product catalog that can be read.`,
    kind.endsWith("workbook")
      ? "Save it as XLSX or CSV without a password, and import that."
      : (kind === "binary" ? "If it is text in UTF-16, give --encoding utf-16. " : "") + EXPORT_PRODUCTS,
  ],
  archive_unclear: ({ files }: { files: string }): Words => [
    `The archive holds no single catalog. It has: ${files}.`,
    "Unpack it, and import the file with your products.",
  ],
  over_limit: ({ limit, most, row }: { limit: Limit; most: number; row: number }): Words => [
    `${LIMIT_BREACHES[limit].replace("#", most.toLocaleString("en"))}${near(row)}.`,
    "Check that it is the right file, and leave out what the catalog does not need.",
  ],
  columns_needed: ({ fields }: { fields: string }): Words => [
    `No column was recognised as the ${fields.replace(",", " or the ")}.`,
    `Name it with ${mapFlags(fields)}.`,
  ],
  columns_unclear: ({ findings, column }: { findings: string; column: string }): Words => [
    `Nothing was imported, because these columns could change a price or what is on sale:\n${findings}`,
    `Say what each holds, as in --map FIELD=${quote(column, 200)}, or that it is not to be read, as in --ignore ${quote(column, 200)}.`,
  ],
  no_header: ({ fields }: { fields: string }): Words => [
    "The table has no header row: its first row holds values.",
    `Add a row of headings such as title and price, or name the columns with ${mapFlags(fields)}.`,
  ],
  unnamed_column: ({ fields, column }: { fields: string; column: string }): Words => [
    `${column} has a blank heading, and no other was recognised as the ${fields.replace(",", " or the ")}.`,
    `Give it a heading, or name it with ${mapFlags(fields)}.`,
  ],
  empty_column: ({ fields, column }: { fields: string; column: string }): Words => [
    `The price column, ${quote(column)}, is empty in every row.`,
    `Fill it in, or name another with ${mapFlags(fields)}.`,
  ],
  unknown_sheet: ({ sheet, sheets }: { sheet: string; sheets: string }): Words => [
    `The file has no sheet ${quote(sheet)}.`,
    sheets ? `Give --sheet one of these: ${sheets}.` : "Leave out --sheet, which is for workbooks.",
  ],
  unknown_column: ({ field, column }: { field: string; column: string }): Words => [
    `The file has no column ${quote(column)} to ${field ? `use as ${field}` : "ignore"}.`,
    `Give ${field ? `--map ${field}=` : "--ignore "}"Column" one of its columns.`,
  ],
  currency_needed: ({ found }: { found: string }): Words => [
    found ? `The prices are in several currencies: ${found}.` : "The catalog does not say which currency it is in.",
    "Name the currency with --currency, such as --currency USD.",
  ],
  currency_conflict: ({ given, found }: { given: string; found: string }): Words => [
    `The currency was given as ${given}, but the prices are in ${found}.`,
    "Leave out --currency, or name the file's own: prices are never converted.",
  ],
  nothing_live: ({ products, hidden, example }: { products: number; hidden: number; example: string }): Words => [
    `No product could go live: of ${products}, ${hidden} are hidden and ${products - hidden} are held back.`,
    example || "Publish some in your shop, and export again.",
  ],
  currency_changes: ({ from, to }: { from: string; to: string }): Words => [
    `The shipping prices were set in ${from}, and after this import the same numbers would be charged in ${to}.`,
    "If that is meant, import it with --replace, and then check `giftgenius settings zones`.",
  ],
  replace_needed: ({ lost, live }: { lost: number; live: number }): Words => [
    `This import would retire or hold back ${lost} of the ${live} live gifts, so the file may be cut off or wrong.`,
    "If it is right, import it with --replace.",
  ],
  import_running: (): Words => ["Another import is running.", "Wait for it to end, and try again."],
  no_room: ({ detail }: { detail: string }): Words => [detail, "Nothing was imported. Free some space, and try again."],
  interrupted: (): Words => ["The import was interrupted, and changed nothing.", "Start it again."],
  address_private: ({ host }: { host: string }): Words => [
    `${host} is a private address, which may not be fetched from here.`,
    "Give the shop's public address, upload a file, or run giftgenius import on the server.",
  ],
  address_unreachable: ({ url, cause }: { url: string; cause: string }): Words => [
    `Could not fetch ${url}: ${cause}.`,
    "Check the address, and try again later.",
  ],
  address_status: ({ url, status }: { url: string; status: number }): Words => [
    `${url} answered with HTTP ${status}.`,
    "Try again later, or export your products to a file and import that.",
  ],
  shop_locked: ({ url }: { url: string }): Words => [
    `${url} is behind a password.`,
    "Take the password off, or export your products to a file and import that.",
  ],
  shop_busy: ({ url }: { url: string }): Words => [
    `${url} keeps answering with HTTP 429: it limits how much a program may read.`,
    "Try again later, or import an export. For Shopify, create a crawler signature and set SHOPIFY_SIGNATURE and SHOPIFY_SIGNATURE_INPUT.",
  ],
  shop_not_found: ({ url }: { url: string }): Words => [
    `${url} offers neither Shopify's products.json, WooCommerce's Store API nor a feed.`,
    "Give the address of a product feed, or export your products to a file and import that.",
  ],
  fault: (): Words => ["The import failed unexpectedly, and changed nothing.", "The server's log has the cause."],
} satisfies Record<RefusalCode, (params: never) => Words>;

/** An import that was turned down whole, and so changed nothing. */
export class Refused extends UserError {
  readonly refusal: ImportRefusal;

  constructor(code: RefusalCode, params: ImportRefusal["params"], columns?: string[]) {
    const [problem, nextStep] = (MESSAGES[code] as (params: object) => Words)(params);
    const asksForColumn = columns && !code.startsWith("currency");
    super(problem, asksForColumn ? `${nextStep} The columns are: ${listOf(columns)}.` : nextStep);
    this.refusal = { code, params, message: this.message, columns };
  }
}

export function refuse<Code extends RefusalCode>(
  code: Code,
  params: Parameters<(typeof MESSAGES)[Code]> extends [infer Params] ? Params : Record<string, never>,
  columns?: string[],
): Refused {
  const named = columns?.filter(Boolean);
  return new Refused(code, params as ImportRefusal["params"], named);
}

/** Refuses a table until the merchant has mapped or ignored each column that is in doubt. */
export function askAbout(table: ReportedColumn[]): Refused {
  const findings = table.flatMap(({ name, samples, doubt }) =>
    doubt
      ? `  ${quote(name)} (${listOf(samples)}) looks like ${DOUBTS[doubt][0]}. Its field may be ${DOUBTS[doubt][1]}.`
      : [],
  );
  const refused = refuse("columns_unclear", {
    findings: findings.slice(0, MOST_COLUMNS_NAMED).join("\n"),
    column: table.find(({ doubt }) => doubt)?.name ?? "",
  });
  refused.refusal.table = table;
  return refused;
}

export function overLimit(limit: Limit, row = 0): Refused {
  return refuse("over_limit", { limit, most: LIMITS[limit], row });
}

/** The structured form of an import's error, or undefined for a fault. */
export function refusalOf(error: unknown): ImportRefusal | undefined {
  return isUserError(error) && "refusal" in error ? (error.refusal as ImportRefusal) : undefined;
}

export function listOf(names: string[]): string {
  const named = names.slice(0, MOST_COLUMNS_NAMED).map((name) => quote(name, 40));
  return named.join(", ") + (names.length > named.length ? ", …" : "");
}
