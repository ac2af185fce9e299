import type { ImportChoices, ImportProblem, ImportProgress } from "@/lib/contracts/import";
import type { Product, StockCount } from "@/lib/contracts/product";

/** A variant as its source wrote it. Prices stay text until the whole file has shown how it writes them. */
export interface DraftVariant {
  id?: string;
  shopId?: string;
  sku?: string;
  options?: Record<string, string>;
  price: string;
  /** Counts only if it is below the price. */
  salePrice?: string;
  currency?: string;
  /** "shared" takes a share of the product's `sharedStock`. */
  stock?: StockCount | "shared";
  image?: string;
  url?: string;
  hidden?: boolean;
  digital?: boolean;
  /** The file stops in its price, which may therefore have lost digits. */
  mayBeCut?: boolean;
}

/** One row or item of a source: a whole product, or part of one. Blank text means "not said here". */
export interface Draft extends Partial<Omit<Product, "variants">> {
  row: number;
  /** Joins the product that has this among its `aliases`, or else as its id, wherever in the file that is. */
  parent?: string;
  aliases?: string[];
  /** How a row without an id finds its product. By default it is a product of its own. */
  joins?: "previous" | "title";
  /** The path of its page, for a source that knows the page but not the shop's address. */
  page?: string;
  hidden?: boolean;
  /** Why the product cannot be sold, whatever its price. */
  heldBack?: ImportProblem;
  variants: DraftVariant[];
  /** Used only if no row brings a variant, and then reported with `problem`. */
  standIn?: { variants: DraftVariant[]; problem?: ImportProblem };
  /** Options by variant id, where the product names them and the variant does not. */
  variantOptions?: Record<string, Record<string, string>>;
  sharedStock?: StockCount;
}

/** What a reader is given, and where it puts what it finds. */
export interface Reading {
  choices: ImportChoices;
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
  columns?: string[];
  currency?: string;
  language?: string;
  shopUrl?: string;
  /** Of the catalog that an export was made from, which says what kind of cart link the shop takes. */
  sourceFormat?: string;
}
