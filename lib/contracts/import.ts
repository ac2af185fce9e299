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
  /** Settles prices such as `1,234`. */
  decimalMark?: DecimalMark;
  /** Such as `windows-1250`, where it should not be detected. */
  encoding?: string;
  /** Go ahead even if most of the live catalog would go. */
  replace?: boolean;
  /** The file's stock counts already allow for every order fulfilled so far. */
  recount?: boolean;
  dryRun?: boolean;
  /** Read an address again this often; 0 stops that. */
  everyMs?: number;
  /** Refuse an address that leads into a private network. */
  publicOnly?: boolean;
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
  | "unknown_column"
  | "currency_needed"
  | "currency_conflict"
  | "nothing_live"
  | "replace_needed"
  | "import_running"
  | "interrupted"
  | "address_private"
  | "address_unreachable"
  | "address_status"
  | "shop_locked"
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
  /** `added`, `changed` and `unchanged` divide the file's products; `live` and `heldBack` are among them. */
  changes: { added: number; changed: number; unchanged: number; retired: number; heldBack: number; live: number };
  /** A few titles of each kind of change. */
  examples: Record<"added" | "changed" | "retired" | "heldBack", string[]>;
  heldDown: HeldDownCount[];
  /** A chat host shows pictures from these only after the connector is refreshed there. */
  newImageHosts: string[];
  /** What became of scheduled refreshes. Importing from another source stops them. */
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
