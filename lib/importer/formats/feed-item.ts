import type { StockCount } from "@/lib/contracts/product";
import { ADULT_AGE, type Draft, type Reading } from "../draft";
import type { Row } from "../syntax/table";
import { type Columns, type HeaderNames, cellAt, cellsOf } from "../tables/columns";
import { readCategories, readLinks, readOptions } from "../values/lists";
import {
  readCount,
  readDays,
  readFlag,
  readGender,
  readInStock,
  readPublished,
  saysBackordered,
} from "../values/words";
import type { TableLayout, TableStart } from "./format";
import { understanding } from "./gift-facts";

/** Google's attributes. Meta's and OpenAI's feeds are built on them, and rename or add a few. */
export const FEED_NAMES = {
  id: "id|offer id|item id",
  parent: "item_group_id",
  title: "title|structured_title",
  groupTitle: "item_group_title",
  description: "description|structured_description|summary|content",
  url: "link",
  image: "image_link",
  price: "price",
  sale_price: "sale_price",
  salePeriod: "sale_price_effective_date",
  sale_starts: "sale_price_start_date",
  sale_ends: "sale_price_end_date",
  currency: "currency",
  in_stock: "availability",
  available_on: "availability_date",
  expires: "expiration_date",
  stock: "quantity|quantity_to_sell_on_facebook|sell_on_google_quantity|inventory|stock",
  published: "published|visibility",
  status: "status",
  category: "product_type",
  standardCategory: "google_product_category",
  vendor: "brand",
  sku: "mpn",
  options: "additional_variant_attribute",
  color: "color|colour",
  size: "size",
  material: "material",
  pattern: "pattern",
  gender: "gender",
  ageGroup: "age_group",
  adult: "adult",
  lead_days: "max_handling_time|min_handling_time",
};
export const MORE_PICTURES = /^additionalimage(?:link|url)s?\d*$/;

export type FeedField = keyof typeof FEED_NAMES;

/** A feed as a table, with a row for each variant. */
export function feedLayout({ header, find }: TableStart, names: HeaderNames<FeedField>): TableLayout {
  const columns = find(names);
  const pictures = header.matching(MORE_PICTURES);
  return {
    columns,
    lists: { image: pictures },
    read(row, reading) {
      if (!cellAt(row, columns.id) && !cellAt(row, columns.title)) return undefined;
      return feedItem(
        row,
        columns,
        pictures.map((column) => cellAt(row, column)),
        reading,
      );
    },
  };
}

export function feedItem(row: Row, columns: Columns<FeedField>, morePictures: string[], reading: Reading): Draft {
  const cell = cellsOf(row, columns);
  const { category, tags } = readCategories([cell("category"), cell("standardCategory")]);
  const [starts, ends] = cell("salePeriod")
    .split(/\/(?=\s*\d{4}-|$)/)
    .map((time) => time.trim());
  const inStock =
    cell("in_stock") === "unknown"
      ? undefined
      : understanding(row, columns, reading)("in_stock", readInStock, "in_stock or out_of_stock");
  const backordered = saysBackordered(cell("in_stock"));
  return {
    row: row.number,
    id: cell("parent") || cell("id"),
    title: cell("groupTitle") || cell("title"),
    description: cell("description"),
    category,
    vendor: cell("vendor"),
    tags: [...tags, cell("material"), ...cell("ageGroup").split(/^adult$|^all ages$/i)],
    images: [cell("image"), ...morePictures].flatMap(readLinks),
    url: cell("url"),
    gender: readGender(cell("gender")),
    minAge: readFlag(cell("adult")) ? ADULT_AGE : undefined,
    leadDays: readDays(cell("lead_days")),
    variants: [
      {
        id: cell("id"),
        sku: cell("sku"),
        options: cell("parent") ? optionsOf(cell) : {},
        price: cell("price"),
        salePrice: cell("sale_price"),
        saleStarts: starts || cell("sale_starts"),
        saleEnds: ends || cell("sale_ends"),
        currency: cell("currency"),
        stock: stockIn(inStock, cell("stock")),
        backordered,
        availableOn: cell("available_on"),
        expires: cell("expires"),
        hidden: [cell("published"), cell("status")].some((state) => readPublished(state) === false),
      },
    ],
  };
}

/** The standard attributes, and others written as `Scent:Fig, Wick:Wood` or as a JSON object. */
function optionsOf(cell: (field: FeedField) => string): Record<string, string> {
  const list = cell("options").replace(/^\{(.*)\}$/s, (_, inner: string) =>
    inner.replace(/\\"|"/g, (mark) => (mark === '"' ? "" : '"')),
  );
  const own = Object.entries(readOptions(list.includes("=") ? list : list.replace(/,(?=[^,:]+:)/g, ";")));
  const named = new Set(own.map(([name]) => name.trim().toLowerCase()));
  const standard = Object.entries({
    Color: cell("color"),
    Size: cell("size"),
    Material: cell("material"),
    Pattern: cell("pattern"),
  });
  return Object.fromEntries([...standard.filter(([name, value]) => value && !named.has(name.toLowerCase())), ...own]);
}

/** Availability decides: an item on pre-order is for sale with a quantity of zero. */
function stockIn(inStock: boolean | undefined, quantity: string): StockCount {
  if (inStock === false) return 0;
  const count = readCount(quantity);
  return count === undefined || (inStock && count === 0) ? "unknown" : count;
}
