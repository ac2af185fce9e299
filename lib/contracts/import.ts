import type { Money } from "./money";

export type DecimalMark = "." | ",";

/** What a merchant can say about a source. Plain data, so that a feed or a queued import can keep it. */
export interface ImportChoices {
  /** ISO 4217, for a file that names none or several. */
  currency?: string;
  /** The shop's web address, for links to its product pages. */
  shopUrl?: string;
  /** The language of the catalog's text, where it should not be detected. */
  language?: string;
  /** Field of the plain format → the column that holds it. */
  map?: Record<string, string>;
  /** Columns that are not to be read. */
  ignore?: string[];
  /** The sheets of a workbook to read, where that is not just the likeliest. */
  sheets?: string[];
  /** Sets aside what was chosen for the same table before. */
  forgetColumns?: boolean;
  /** Settles prices such as `1,234`. */
  decimalMark?: DecimalMark;
  /** Such as `windows-1250`, where it should not be detected. */
  encoding?: string;
  /** Go ahead even if most of the live catalog would go. */
  replace?: boolean;
  /** The file's stock counts already allow for every order fulfilled so far. */
  recount?: boolean;
  dryRun?: boolean;
  /** The `digest` of the dry run that the merchant confirmed. If it no longer holds, this is a dry run too. */
  previewed?: string;
  /** Read an address again this often; 0 stops that. */
  everyMs?: number;
  /** Refuse an address that leads into a private network. */
  publicOnly?: boolean;
}

/** What a merchant chose for one table. It holds for later tables with much the same headings. */
export interface ColumnChoices extends Required<Pick<ImportChoices, "map" | "ignore" | "sheets">> {
  headings: string[];
}

/** What a column that is not read seems to hold. */
export type Doubt = "discount" | "visibility" | "stock" | "parent" | "price" | "net_price";

export interface ReportedColumn {
  name: string;
  /** What it was read as: fields of the plain format, or parts of the file's own. Empty if it was not used. */
  fields: string[];
  /** Whether that is the merchant's choice, made now or remembered. */
  chosen: boolean;
  samples: string[];
  doubt?: Doubt;
}

/** How a table was read. */
export interface TableReport {
  columns: ReportedColumn[];
  /** Those of a workbook that hold anything. */
  sheets: { name: string; read: boolean }[];
  /** Rows that are no part of any product, such as a title or a total: how many, and the first of them. */
  rowsLeftOut: { count: number; examples: { row: number; text: string }[] };
}

export interface ImportProgress {
  phase: "downloading" | "reading" | "checking" | "writing";
  /** Bytes, rows or products: only its share of the total means anything to a reader. */
  done: number;
  total: number | null;
}

export type ProblemCode =
  | "no_title"
  | "no_price"
  | "zero_price"
  | "unreadable_price"
  | "ambiguous_price"
  | "other_currency"
  | "split_price"
  | "no_parent"
  | "sold_elsewhere"
  | "product_group"
  | "not_purchasable"
  | "unpriced_variations"
  | "shared_id"
  | "unreadable_value"
  | "bad_link"
  | "extra_cells"
  | "cut_off_row"
  | "cut_off_price"
  | "damaged_character"
  | "text_too_long"
  | "text_too_nested"
  | "blank_heading"
  | "ambiguous_date"
  | "price_rules"
  | "no_shipping"
  | "no_quantities"
  | "no_status"
  | "store_view"
  | "guessed_encoding"
  | "no_cart_ids"
  | "list_capped"
  | "signature_expired"
  | "assumed_currency";

export type RefusalCode =
  | "bad_option"
  | "file_unreadable"
  | "file_empty"
  | "file_damaged"
  | "foreign_file"
  | "archive_unclear"
  | "over_limit"
  | "columns_needed"
  | "columns_unclear"
  | "unknown_column"
  | "unknown_sheet"
  | "no_header"
  | "unnamed_column"
  | "empty_column"
  | "currency_needed"
  | "currency_conflict"
  | "nothing_live"
  | "replace_needed"
  | "currency_changes"
  | "import_running"
  | "no_room"
  | "interrupted"
  | "address_private"
  | "address_unreachable"
  | "address_status"
  | "shop_locked"
  | "shop_busy"
  | "shop_not_found"
  | "fault";

/** A message in English, with the code and parameters from which the console writes it in another language. */
export interface ImportMessage<Code> {
  code: Code;
  params: Record<string, string | number>;
  message: string;
}

export interface ImportProblem extends ImportMessage<ProblemCode> {
  /** A table's row as a spreadsheet numbers it, an XML item's line or a JSON item's position; 0 for the whole file. */
  row: number;
  giftId?: string;
}

export interface ImportRefusal extends ImportMessage<RefusalCode> {
  /** The file's columns, where choosing among them, or a currency, would help. */
  columns?: string[];
  /** How each would be read, where the whole table was gone through. */
  table?: ReportedColumn[];
}

export interface ReportedGift {
  id: string;
  title: string;
  live: boolean;
  variants: { price: Money | null; available: boolean }[];
}

/** A count in the file from which units are taken off, because they were sent after the file first gave it. */
export interface HeldDownCount {
  giftId: string;
  /** With the variant's options. */
  title: string;
  count: number;
  sent: number;
}

export interface PriceChange {
  /** With the variant's options. */
  title: string;
  from: Money;
  to: Money;
}

export type FeedChange = "none" | "scheduled" | "stopped";

export interface ImportSummary {
  /** Its id, such as `shopify-csv`, and its name. */
  format: string;
  formatLabel: string;
  /** Of a text file. */
  encoding: string | null;
  currency: string;
  language: string;
  dryRun: boolean;
  /** What the file holds. */
  counts: { products: number; variants: number; hidden: number };
  /** `added`, `changed` and `unchanged` divide the file's products; `live` and `heldBack` are among them, and `soldOut` among the live. */
  changes: {
    added: number;
    changed: number;
    unchanged: number;
    retired: number;
    heldBack: number;
    live: number;
    soldOut: number;
  };
  /** A few titles of each kind of change. */
  examples: Record<"added" | "changed" | "retired" | "heldBack", string[]>;
  /** How many variants on sale get another price, and those whose price changes most. */
  priceChanges: { count: number; examples: PriceChange[] };
  heldDown: HeldDownCount[];
  table: TableReport | null;
  /** Set if the shop's shipping prices, which are bare numbers, come to be in another currency. */
  shippingCurrency: { from: string; to: string } | null;
  /** Set if the shop's web address is replaced. */
  shopUrl: { from: string; to: string } | null;
  /** Stands for all that a merchant confirms. Stock counts are no part of it, since they move with every sale. */
  digest: string;
  /** This was to confirm a dry run, but the source or the shop has changed since, so it became another. */
  changedSincePreview: boolean;
  /** A chat host shows pictures from these only after the connector is refreshed there. */
  newImageHosts: string[];
  /** What becomes of scheduled refreshes. Importing from another source stops them. */
  feed: FeedChange;
  /** Why a dry run's file would be refused without `replace`. */
  blockedBy: ImportRefusal | null;
  /** Can exceed the length of `problems`, which is bounded. */
  problemCount: number;
  problems: ImportProblem[];
}

export interface ImportReport extends ImportSummary {
  gifts: ReportedGift[];
}

/** An import that a server has started. A dry run that ends `done` may still say that it is `blockedBy` something. */
export type ImportRun = { id: string; source: string; choices: ImportChoices; startedAt: Date } & (
  | { state: "running"; progress: ImportProgress | null }
  | { state: "done"; summary: ImportSummary }
  | { state: "refused"; refusal: ImportRefusal }
);

export interface FeedStatus {
  url: string;
  everyMs: number;
  dueAt: Date;
  succeededAt: Date;
  /** Set while the latest refresh is one that failed. The last good catalog stays live. */
  failure: { at: Date; refusal: ImportRefusal } | null;
}
