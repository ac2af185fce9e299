import type { Row } from "../syntax/table";
import { parsePrice } from "../values/price";
import { type Header, cellAt } from "../tables/columns";
import { WOO_HEADERS, type WooColumns, type WooField } from "./woocommerce-headers";

type Kind = Pick<RegExp, "test">;

const TYPE =
  /^(?:simple|variable|variation|grouped|external|bundle|composite|booking|(?:variable-)?subscription\w*)(?:, ?\w+)*$/i;
const FLAG = /^(?:-?1|0|true|false)$/i;
const DATE = /^[\d :./-]+$/;
const WORDS = /\p{L}/u;
const PICTURES = /^https?:\/\/[^ ]+\.(?:jpe?g|png|webp|gif|avif)\b/i;
const PRICE: Kind = { test: (value) => parsePrice(value) !== undefined };
const OWN_HEADERS =
  "Visibility in catalog|Is featured?|Attribute 1 name|Tax status|Backorders allowed?|Date sale price ends|Parent";
/** One damaged row should not hide a column. */
const LEAST_SHARE = 0.8;

/**
 * WooCommerce translates its headers, but neither their order nor the values below them. So a column is known by its
 * words, else by its values, else by its place beside a known one. Undefined if the table is not WooCommerce's.
 */
export function wooColumns(header: Header, sample: Row[]): WooColumns | undefined {
  const finder = new ColumnFinder(header, sample);
  const { columns } = finder;
  const type = finder.firstOf(TYPE);
  const visibility = finder.firstOf(/^(?:visible|catalog|search|hidden)$/i);
  const isKnownType = type === 1 || (type === columns.type && Object.keys(columns).length >= 4);
  const hasOwnValues = type !== undefined && (visibility !== undefined || isKnownType);
  const hasOwnWords = header.has("Regular price", OWN_HEADERS);
  if (!hasOwnValues && !hasOwnWords) return undefined;

  if (type !== undefined) columns.type = type;
  finder.guess("visibility", visibility);
  finder.guess("taxStatus", finder.firstOf(/^(?:taxable|shipping|none)$/i));
  const image = finder.firstOf(PICTURES);
  // Downloads, which are numbered, and plug-ins' columns, which have a colon, may hold pictures that are not to be shown.
  if (!/[\d:：]|url/i.test(header.names[image ?? -1] ?? "")) finder.guess("image", image);
  finder.guessOpening();
  finder.guessStock();
  finder.guessPrices();
  finder.guessParent();
  return columns;
}

class ColumnFinder {
  readonly columns: WooColumns;

  constructor(
    private readonly header: Header,
    private readonly sample: Row[],
  ) {
    this.columns = header.find(WOO_HEADERS);
  }

  firstOf(kind: Kind, from = 0): number | undefined {
    const found = this.header.names.findIndex(
      (_, at) => at >= from && this.values(at).length > 0 && this.fits(at, kind),
    );
    return found < 0 ? undefined : found;
  }

  /** Takes a column for a field that has none, if the column is free and its values fit. */
  guess(field: WooField, column: number | undefined, kind: Kind = /^/): void {
    if (column === undefined || Object.values(this.columns).includes(column) || !this.fits(column, kind)) return;
    this.columns[field] ??= column;
  }

  /** ID, type, SKU, (GTIN,) name, published, featured, visibility, short description, description. */
  guessOpening(): void {
    const { type, visibility } = this.columns;
    if (type === undefined) return;
    this.guess("id", type - 1, /^\d+$/);
    const published = this.firstOf(FLAG, type + 2);
    if (published !== undefined && published <= type + 4) {
      this.guess("title", published - 1);
      if (published + 1 !== visibility) this.guess("published", published);
      this.guess("sku", type + 1);
    }
    if (visibility === undefined) return;
    this.guess("summary", visibility + 1, WORDS);
    this.guess("description", visibility + 2, WORDS);
  }

  /** Sale starts, sale ends, tax status, tax class, in stock, stock, (low stock,) backorders, sold individually, weight. */
  guessStock(): void {
    const { taxStatus } = this.columns;
    if (taxStatus === undefined) return;
    this.guess("sale_starts", taxStatus - 2, DATE);
    this.guess("sale_ends", taxStatus - 1, DATE);
    this.guess("in_stock", taxStatus + 2, /^(?:1|0|backorder)$/i);
    if (this.columns.in_stock !== taxStatus + 2) return;
    this.guess("stock", taxStatus + 3, /^(?:-?\d+|parent)$/i);
    const isAlwaysFilled = (column: number): boolean =>
      this.values(column).length === this.values(taxStatus + 2).length;
    this.guess("backorders", [taxStatus + 4, taxStatus + 5].find(isAlwaysFilled), /^(?:1|0|notify)$/i);
    const { backorders = NaN } = this.columns;
    if (/\(.{1,3}\)$/.test(this.header.names[backorders + 2] ?? ""))
      this.guess("soldIndividually", backorders + 1, FLAG);
  }

  /** Height, reviews, note, sale price, regular price, categories, tags, shipping class, images. */
  guessPrices(): void {
    const { header, columns } = this;
    const hasUnit = (column: number): boolean => /\(.{1,6}\)$/.test(header.names[column]?.normalize("NFKC") ?? "");
    const height = header.names.findLastIndex((_, at) => [at - 3, at - 2, at - 1, at].every(hasUnit));
    const places = [height < 0 ? [] : height + 4, columns.image === undefined ? [] : columns.image - 4].flat();
    // A price is never guessed: every landmark must point to the one column, with words to its right.
    const [place] = places;
    if (place === undefined || places.some((other) => other !== place)) return;
    if (this.values(place).length > 0 && this.fits(place + 1, WORDS)) this.guess("price", place, PRICE);
    if (columns.price !== place) return;
    this.guess("sale_price", place - 1, PRICE);
    this.guess("category", place + 1);
    this.guess("tags", place + 2);
  }

  /** The column in which variations name another row; or images, download limit, download expiry, parent. */
  guessParent(): void {
    const { type, sku, image } = this.columns;
    const variations = this.sample.filter((row) => /^variation/i.test(cellAt(row, type)));
    const skus = new Set(this.values(sku));
    const namesProduct = (value: string): boolean => /^id:\d+$/.test(value) || skus.has(value);
    const isParent = (column: number): boolean =>
      column > (sku ?? 0) && this.values(column, variations).some(namesProduct);
    this.guess("parent", [...this.header.names.keys()].find(isParent) ?? (image && image + 3));
  }

  private values(column: number | undefined, rows = this.sample): string[] {
    return rows.map((row) => cellAt(row, column)).filter(Boolean);
  }

  /** A blank column fits any kind. */
  private fits(column: number, kind: Kind): boolean {
    const values = this.values(column);
    const fitting = values.filter((value) => kind.test(value));
    return column in this.header.names && fitting.length >= values.length * LEAST_SHARE;
  }
}

/** Pairs of an attribute's name and value columns. */
export function attributeColumns(header: Header): [number, number][] {
  const english = header.matching(/^attribute\d+name$/).flatMap((name): [number, number][] => {
    const value = header.matching(new RegExp(`^${header.keys[name]?.replace("name", "values?")}$`))[0];
    return value === undefined ? [] : [[name, value]];
  });
  if (english.length > 0) return english;
  // In any language an attribute has at least four numbered columns in a row, and a download at most three.
  const numbers = header.names.map((name) => (/[:：]/.test(name) ? undefined : /\d+/.exec(name)?.[0]));
  const pairs = new Map<string, [number, number]>();
  numbers.forEach((number, at) => {
    const isRun = number && [1, 2, 3].every((step) => numbers[at + step] === number);
    if (isRun && !pairs.has(number)) {
      const download = header.names.slice(at, at + 3).findIndex((name) => /url/i.test(name));
      pairs.set(number, [at + download + 1, at + download + 2]);
    }
  });
  return [...pairs.values()];
}
