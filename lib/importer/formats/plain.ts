import { isCurrency } from "@/lib/contracts/currencies";
import { LANGUAGES } from "@/lib/contracts/language";
import type { StockCount } from "@/lib/contracts/product";
import type { Draft, DraftVariant, Reading, SourceFacts } from "../draft";
import type { Row } from "../syntax/table";
import { currencySign } from "../values/currency-signs";
import { readCategories, readLinks, readList, readOptions } from "../values/lists";
import { readFlag, readPublished, readStock } from "../values/words";
import { type Columns, Header, cellAt, cellsOf, optionsAt } from "../tables/columns";
import { understanding } from "./gift-facts";
import { OPTION_HEADERS, PLAIN_HEADERS, type PlainField } from "./plain-columns";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

const MORE_PICTURES =
  /^(?:additional|product)?(?:images?|img|picture|photo|bild|foto|imagen|immagine|画像|фото)(?:url|link)?\d*(?:url)?$/;
const TRANSLATED_TITLE = new RegExp(`^(?:product)?(?:title|name)(?:${LANGUAGES.join("|")})$`);
const CURRENCY_IN_HEADER = /\p{Sc}|円|руб|грн|zł|(?<!\p{L})[a-z]{3}(?!\p{L})/giu;

interface PlainColumns {
  fields: Columns<PlainField>;
  pictures: number[];
  options: [name: string, column: number][];
  /** Such as "Option Name 1" and "Option Value 1". */
  optionPairs: [name: number, value: number][];
  /** From a header such as "Price (EUR)". */
  currency: string | undefined;
}

/** Any table with a title and a price. */
export const plain = { id: "plain", label: "Plain table", table: layoutOf } satisfies CatalogFormat;

function layoutOf({ header, mapped }: TableStart): TableLayout {
  const columns = findColumns(header, mapped);
  const facts: Partial<SourceFacts> = {};
  return {
    columns: columns.fields,
    facts,
    read(row, reading) {
      facts.language ||= cellAt(row, columns.fields.language);
      facts.sourceFormat ||= cellAt(row, columns.fields.source_format);
      return readRow(row, columns, reading);
    },
  };
}

function findColumns(header: Header, mapped: Columns<PlainField>): PlainColumns {
  const chosen = new Set(Object.values(mapped));
  const others = new Header(header.names.map((name, column) => (chosen.has(column) ? "" : name)));
  const fields = { ...others.find(PLAIN_HEADERS), ...mapped };
  fields.title ??= others.matching(TRANSLATED_TITLE)[0];
  fields.price ??= new Header(others.names.map(withoutCurrency)).find(PLAIN_HEADERS).price ?? fields.sale_price;
  // A merchant who names the price column means that price.
  if (mapped.price !== undefined) fields.sale_price = mapped.sale_price;
  const signs = header.names[fields.price ?? -1]?.normalize("NFKC").match(CURRENCY_IN_HEADER);
  return {
    fields,
    pictures: [...new Set([fields.image ?? [], others.matching(MORE_PICTURES)].flat())],
    options: Object.entries(others.find(OPTION_HEADERS)).map(([kind, column]) => [
      optionName(header, kind, column),
      column,
    ]),
    optionPairs: others.matching(/^option(?:name\d|\dname)$/).flatMap((name): [number, number][] => {
      const value = others.keys.indexOf(others.keys[name]?.replace("name", "value") ?? "");
      return value < 0 ? [] : [[name, value]];
    }),
    currency: signs?.find((sign) => currencySign(sign) && !/^all$/i.test(sign)),
  };
}

function withoutCurrency(name: string): string {
  const isSign = (sign: string): boolean => !/^[a-z]{3}$/i.test(sign) || isCurrency(sign.toUpperCase());
  return name.replace(CURRENCY_IN_HEADER, (sign) => (isSign(sign) ? "" : sign)).replace(/ (?:in|en) *$/i, "");
}

/** The header in one spelling, so that a variant keeps its id when the header's case changes. */
function optionName(header: Header, kind: string, column: number): string {
  const name = header.names[column]?.toLowerCase() ?? kind;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function readRow(row: Row, columns: PlainColumns, reading: Reading): Draft | undefined {
  const cell = cellsOf(row, columns.fields);
  const [id, title] = [cell("id"), cell("title")];
  const isVariant = id && (cell("price") || cell("options") || cell("variant_id"));
  if (!title && !isVariant && !/\d/.test(cell("price"))) return undefined;
  const { category, tags } = readCategories([cell("category")]);
  const variant = readVariant(row, columns, reading);
  const continues = !title && Object.values(variant.options ?? {}).some(Boolean);
  return {
    row: row.number,
    id,
    joins: continues ? "previous" : cell("options") ? "title" : undefined,
    title,
    description: cell("description"),
    category,
    vendor: cell("vendor"),
    tags: [...readList(cell("tags")), ...tags],
    images: columns.pictures.flatMap((column) => readLinks(cellAt(row, column))),
    url: cell("url"),
    variants: [variant],
  };
}

function readVariant(
  row: Row,
  { fields, options, optionPairs, currency }: PlainColumns,
  reading: Reading,
): DraftVariant {
  const cell = cellsOf(row, fields);
  const understand = understanding(row, fields, reading);
  const stock = understand("stock", readStock, "12, 0 or unlimited");
  const availability = understand("in_stock", readAvailability, "yes or no");
  const soldOut =
    availability === 0 || understand("sold_out", readFlag, "yes or no") || readStock(cell("status")) === 0;
  const hidden = understand("hidden", readFlag, "yes or no");
  const published = understand("published", readPublished, "yes or no") ?? readPublished(cell("status"));
  return {
    id: cell("variant_id"),
    shopId: cell("shop_id"),
    sku: cell("sku"),
    options: {
      ...Object.fromEntries(options.map(([name, column]) => [name, cellAt(row, column)])),
      ...optionsAt(row, optionPairs),
      ...readOptions(cell("options")),
    },
    price: cell("price") || cell("sale_price"),
    salePrice: readFlag(cell("on_sale")) === false ? undefined : cell("sale_price"),
    currency: cell("currency") || currency,
    stock: soldOut ? 0 : (stock ?? availability),
    image: cell("variant_image"),
    url: cell("variant_url"),
    hidden: hidden || (published === undefined ? hidden : !published),
  };
}

/** Under "In stock", 1 means yes, but 12 is a count. */
function readAvailability(cell: string): StockCount | undefined {
  return readFlag(cell) ? "unknown" : readStock(cell);
}
