import type { ColumnChoices, TableReport, ImportChoices, ImportProblem, ImportProgress } from "@/lib/contracts/import";
import type { Product, StockCount } from "@/lib/contracts/product";

export const ADULT_AGE = 18;

/** A variant as its source wrote it. Prices and dates stay text until the whole file has shown how it writes them. */
export interface DraftVariant {
  id?: string;
  shopId?: string;
  sku?: string;
  /** A blank value stands for each of the product's `choices` of that name. */
  options?: Record<string, string>;
  /** Become options only where they are needed to tell the variants apart. */
  traits?: Record<string, string>;
  price: string;
  /** Added to the price, before any discount. It may be negative. */
  surcharge?: string;
  /** Counts only if it is below the price. */
  salePrice?: string;
  /** Taken off the price, where there is no sale price. */
  discountPercent?: string;
  discountAmount?: string;
  saleStarts?: string;
  saleEnds?: string;
  /** The struck-out price. Counts only if it is above the price. */
  wasPrice?: string;
  currency?: string;
  /** "shared" draws on the product's `sharedStock`. */
  stock?: StockCount | "shared";
  /** Names a count that several of the product's variants state. */
  stockId?: string;
  /** It can be ordered, but the shop does not have it yet. */
  backordered?: boolean;
  availableOn?: string;
  expires?: string;
  image?: string;
  url?: string;
  hidden?: boolean;
  digital?: boolean;
  /** It needs no shipping, which is true of a download, but also of a cake that is collected. */
  unshipped?: boolean;
  /** The file stops in its price, which may therefore have lost digits. */
  mayBeCut?: boolean;
}

export interface Choice {
  value: string;
  /** How the shop's cart link names it, such as `attribute_pa_size=xl`. */
  query?: string;
}

/** One row or item of a source: a whole product, or part of one. Blank text means "not said here". */
export interface Draft extends Partial<Omit<Product, "variants">> {
  row: number;
  /**
   * Joins the product that has this among its `aliases`, or else as its id, wherever in the file that is. If there is
   * none, rows that have an `id` make a product by themselves, and others are held back.
   */
  parent?: string;
  aliases?: string[];
  /** The ids of products that are this one's variants, and not products of their own. */
  members?: string[];
  /** How a row without an id finds its product. By default it is a product of its own. */
  joins?: "previous" | "title";
  /** The path of its page, for a source that knows the page but not the shop's address. */
  page?: string;
  /** Its pictures go before those of the product's other rows. */
  imagesLead?: boolean;
  hidden?: boolean;
  /** No variant can be bought, whatever its own count. */
  soldOut?: boolean;
  alcohol?: boolean;
  /** Why the product cannot be sold, whatever its price. */
  heldBack?: ImportProblem;
  variants: DraftVariant[];
  /** Used only if no row brings a variant, and then reported with `problem`. */
  standIn?: { variants: DraftVariant[]; problem?: ImportProblem };
  /** Options by variant id, where the product names them and the variant does not. */
  variantOptions?: Record<string, Record<string, string>>;
  /** By option, the values among which a buyer chooses where a variant leaves it open. */
  choices?: Record<string, Choice[]>;
  sharedStock?: StockCount;
}

/** What a reader is given, and where it puts what it finds. */
export interface Reading {
  choices: ImportChoices;
  /** What the merchant chose for the tables of earlier imports. */
  remembered: ColumnChoices[];
  /** The merchant's own crawler signature, for their Shopify shop. */
  signature?: { value: string; input: string };
  /** A folder for downloads and unpacked files, removed after the import. */
  scratch: string;
  add(draft: Draft): void;
  report(problem: ImportProblem): void;
  progress(progress: ImportProgress): void;
}

/** What a reader learnt about its source as a whole. */
export interface SourceFacts {
  format: { id: string; label: string };
  /** Of a text file. */
  encoding?: string;
  table?: TableReport;
  /** What held for a table's columns, to be remembered. */
  columnChoices?: ColumnChoices;
  /** The source has more products than it would list. */
  isPartial?: boolean;
  currency?: string;
  language?: string;
  shopUrl?: string;
  /** Of the catalog that an export was made from, which says what kind of cart link the shop takes. */
  sourceFormat?: string;
}
