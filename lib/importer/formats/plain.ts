import { isCurrency } from "@/lib/contracts/currencies";
import { LANGUAGES } from "@/lib/contracts/language";
import type { StockCount } from "@/lib/contracts/product";
import type { Draft, DraftVariant, Reading, SourceFacts } from "../draft";
import type { Row } from "../syntax/table";
import { currencySign } from "../values/currency-signs";
import { readCategories, readLinks, readList, readOptions } from "../values/lists";
import { readFlag, readPublished, readStock, saysBackordered } from "../values/words";
import { type Columns, Header, cellAt, cellsOf, optionsAt } from "../tables/columns";
import type { CatalogFormat, TableLayout, TableStart } from "./format";
import { understanding } from "./gift-facts";
import { OPTION_HEADERS, PLAIN_HEADERS, type PlainField } from "./plain-columns";

const MORE_PICTURES =
  /^(?:additional|product)?(?:images?|img|picture|photo|bild|foto|imagen|immagine|画像|фото)(?:url|link)?\d*(?:url)?$/;
const TRANSLATED_TITLE = new RegExp(`^(?:product)?(?:title|name)(?:${LANGUAGES.join("|")})$`);
const CURRENCY_IN_HEADER = /\p{Sc}|円|руб|грн|zł|(?<!\p{L})[a-z]{3}(?!\p{L})/giu;

interface PlainColumns {
  fields: Columns<PlainField>;
  pictures: number[];
  options: [name: string, column: number][];
  /** Such as "Option Name 1" and "Option Value 1". */
  optionPairs: (number | undefined)[][];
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
    lists: {
      image: columns.pictures,
      options: [...columns.options.map(([, column]) => column), ...columns.optionPairs.flat()],
    },
    isGuessed: true,
    facts,
    read(row, reading) {
      facts.language ||= cellAt(row, columns.fields.language);
      facts.sourceFormat ||= cellAt(row, columns.fields.source_format);
      const draft = readRow(row, columns, reading);
      const [variant] = draft.variants;
      const isVariant =
        (draft.id || draft.parent) && (variant.price || cellAt(row, columns.fields.options) || variant.id);
      if (!draft.title && !isVariant && !/\d/.test(variant.price)) return undefined;
      return columns.fields.parent === undefined ? draft : inFamily(draft);
    },
  };
}

function findColumns(header: Header, mapped: Columns<PlainField>): PlainColumns {
  const others = header.without(Object.values(mapped));
  const fields = { ...others.find(PLAIN_HEADERS), ...mapped };
  fields.title ??= others.matching(TRANSLATED_TITLE)[0];
  fields.price ??= new Header(others.headings.map(withoutCurrency)).find(PLAIN_HEADERS).price ?? fields.sale_price;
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
    optionPairs: others.numbered(
      "Option name #|Option # name|Attribute # name|Nombre de propiedad #|Nome da variação #",
      "Option value #|Option # value|Attribute # value|Valor de propiedad #|Valor da variação #",
    ),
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

/** Lays plain fields over what another format made of the row: those that the merchant has added or mapped. */
export function addPlainFields(draft: Draft, row: Row, fields: Columns<PlainField>, reading: Reading): void {
  const columns = {
    fields,
    pictures: fields.image === undefined ? [] : [fields.image],
    options: [],
    optionPairs: [],
    currency: undefined,
  };
  const {
    variants: [variant],
    joins,
    ...product
  } = readRow(row, columns, reading);
  Object.assign(draft, withoutBlanks(product));
  // The price is always the format's own to read.
  for (const each of [...draft.variants, ...(draft.standIn?.variants ?? [])])
    Object.assign(each, withoutBlanks({ ...variant, price: "" }));
}

function withoutBlanks(part: object): object {
  const says = (value: unknown): boolean =>
    value === 0 || (value instanceof Object ? Object.keys(value).length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(part).filter(([, value]) => says(value)));
}

/** In a table with a parent column, a row is a variant of the row that it names, or of the others that name it. */
function inFamily(draft: Draft & { variants: [DraftVariant] }): Draft {
  const {
    id,
    parent,
    variants: [variant],
  } = draft;
  const own = id || variant.sku;
  if (parent && !/^0+$/.test(parent) && parent !== id && parent !== variant.sku) {
    return { ...draft, id: parent, variants: [{ ...variant, id: variant.id || own }] };
  }
  const head = { ...draft, id: own, parent: undefined, aliases: variant.sku ? [variant.sku] : [] };
  return parent === own ? head : { ...head, hidden: variant.hidden, variants: [], standIn: { variants: [variant] } };
}

function readRow(row: Row, columns: PlainColumns, reading: Reading): Draft & { variants: [DraftVariant] } {
  const cell = cellsOf(row, columns.fields);
  const [id, title] = [cell("id"), cell("title")];
  const { category, tags } = readCategories([cell("category")]);
  const variant = readVariant(row, columns, reading);
  const continues = !title && Object.values(variant.options ?? {}).some(Boolean);
  const namesOptions = cell("options") || columns.optionPairs.some(([, value]) => cellAt(row, value));
  return {
    row: row.number,
    id,
    parent: cell("parent"),
    joins: continues ? "previous" : namesOptions ? "title" : undefined,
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
  const isUntracked = understand("track_stock", readFlag, "yes or no") === false;
  const takesBackorders = understand("backorders", readFlag, "yes or no") === true;
  const isAwaited = takesBackorders && !isUntracked && stock === 0;
  const isUndated = /^unknown$|^tb[acd]$/i.test(cell("available_on"));
  const hidden = understand("hidden", readFlag, "yes or no");
  const published =
    understand("published", readPublished, "yes or no") ?? understand("status", readStatus, "active or draft");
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
    ...(readFlag(cell("on_sale")) !== false && {
      salePrice: cell("sale_price"),
      discountPercent: cell("discount_percent"),
      discountAmount: cell("discount_amount"),
    }),
    saleStarts: cell("sale_starts"),
    saleEnds: cell("sale_ends"),
    wasPrice: cell("was_price"),
    currency: cell("currency") || currency,
    stock: soldOut ? 0 : isUntracked || takesBackorders ? "unlimited" : (stock ?? availability),
    stockId: cell("shared_stock"),
    backordered:
      isAwaited ||
      isUndated ||
      (["stock", "in_stock", "status"] as const).some((field) => saysBackordered(cell(field))),
    availableOn: isUndated ? "" : cell("available_on"),
    expires: cell("expires"),
    image: cell("variant_image"),
    url: cell("variant_url"),
    hidden: hidden || (published === undefined ? hidden : !published),
  };
}

/** A word about stock, such as "sold out", says that the product is published. */
function readStatus(cell: string): boolean | undefined {
  return readPublished(cell) ?? (/\d/.test(cell) || readStock(cell) === undefined ? undefined : true);
}

/** Under "In stock", 1 means yes, but 12 is a count. */
function readAvailability(cell: string): StockCount | undefined {
  return readFlag(cell) ? "unknown" : readStock(cell);
}
