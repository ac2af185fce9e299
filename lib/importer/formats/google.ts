import type { StockCount } from "@/lib/contracts/product";
import type { Draft, Reading } from "../draft";
import type { TextFile } from "../files/text-file";
import { refuse } from "../refusals";
import type { Row } from "../syntax/table";
import { type XmlElement, xmlElements } from "../syntax/xml";
import { readCategories, readLinks } from "../values/lists";
import { saleHolds } from "../values/sale-period";
import { keyOf } from "../values/text";
import { readCount, readFlag, readGender, readInStock, readPublished } from "../values/words";
import { cellAt, cellsOf, headerNames } from "../tables/columns";
import { understanding } from "./gift-facts";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

const NAMES = {
  id: "id|offer id|item id",
  group: "item_group_id",
  title: "title",
  groupTitle: "item_group_title",
  description: "description|summary|content",
  url: "link",
  image: "image_link",
  price: "price",
  sale_price: "sale_price",
  salePeriod: "sale_price_effective_date",
  currency: "currency",
  in_stock: "availability",
  stock: "quantity|quantity_to_sell_on_facebook|sell_on_google_quantity|inventory|stock",
  published: "published|status|visibility",
  category: "product_type",
  googleCategory: "google_product_category",
  vendor: "brand",
  sku: "mpn",
  color: "color|colour",
  size: "size",
  material: "material",
  pattern: "pattern",
  gender: "gender",
  ageGroup: "age_group",
  adult: "adult",
  lead_days: "max_handling_time",
};
const HEADERS = headerNames(NAMES);
const FIELD_COLUMNS = Object.fromEntries(HEADERS.map(([field], column) => [field, column]));
const MORE_PICTURES = /^additionalimagelinks?\d*$/;

type Field = keyof typeof NAMES;

export const googleTable: CatalogFormat = { id: "google-table", label: "Google Merchant table", table: layoutOf };

export const googleXml: CatalogFormat = {
  id: "google-xml",
  label: "Google Merchant feed",
  xml: { recognises: () => true, read: readFeed },
};

function layoutOf({ header, sample, find }: TableStart): TableLayout | undefined {
  const hasOwnHeader = header.has("image_link|item_group_id|google_product_category");
  const columns = find(HEADERS);
  const hasOwnPrices =
    header.has("link", "availability") && sample.some((row) => / [A-Z]{3}$/.test(cellAt(row, columns.price)));
  if (
    !header.has(NAMES.id, "title") ||
    !(hasOwnPrices || (hasOwnHeader && header.has("link|availability|item_group_id")))
  )
    return undefined;
  const pictures = header.matching(MORE_PICTURES);
  return {
    columns,
    read: (row, reading) =>
      cellAt(row, columns.id) || cellAt(row, columns.title)
        ? offerOf(
            row,
            columns,
            pictures.map((column) => cellAt(row, column)),
            reading,
          )
        : undefined,
  };
}

/** Reads RSS or Atom. Each item becomes a row, so that a feed means the same as XML and as a table. */
async function readFeed(file: TextFile, reading: Reading): Promise<void> {
  let [items, priced] = [0, 0];
  for await (const item of xmlElements(file.chunks(), ["item", "entry"])) {
    // Where an item has both, Google's own element wins over the one of RSS or Atom.
    const children = item.children
      .map((child) => ({ key: keyOf(child.name), text: textOf(child), rank: child.prefix ? 0 : 1 }))
      .filter(({ text }) => text)
      .sort((one, other) => one.rank - other.rank);
    const cells = HEADERS.map(([, keys]) => children.find(({ key }) => keys.includes(key))?.text ?? "");
    const pictures = children.filter(({ key }) => MORE_PICTURES.test(key)).map(({ text }) => text);
    const row = { number: item.line, cells };
    items++;
    if (cellAt(row, FIELD_COLUMNS.price)) priced++;
    reading.add(offerOf(row, FIELD_COLUMNS, pictures, reading));
  }
  if (priced > 0) return;
  const isGoogles = file.head.includes("base.google.com");
  if (items === 0 && isGoogles) throw refuse("file_empty", {});
  throw refuse("foreign_file", { kind: isGoogles ? "supplemental_feed" : "xml" });
}

function textOf({ name, attributes, text }: XmlElement): string {
  const isPageLink = name === "link" && (attributes.rel ?? "alternate") === "alternate";
  return text.trim() || (isPageLink ? (attributes.href ?? "") : "");
}

function offerOf(row: Row, columns: Partial<Record<Field, number>>, morePictures: string[], reading: Reading): Draft {
  const cell = cellsOf(row, columns);
  const { category, tags } = readCategories([cell("category"), cell("googleCategory")]);
  const [starts = "", ends = ""] = cell("salePeriod")
    .split("/")
    .map((time) => time.trim());
  const inStock = understanding(row, columns, reading)("in_stock", readInStock, "in_stock or out_of_stock");
  const options = { Color: cell("color"), Size: cell("size"), Material: cell("material"), Pattern: cell("pattern") };
  return {
    row: row.number,
    id: cell("group") || cell("id"),
    title: cell("groupTitle") || cell("title"),
    description: cell("description"),
    category,
    vendor: cell("vendor"),
    tags: [...tags, cell("material"), ...cell("ageGroup").split(/^adult$/i)],
    images: [cell("image"), ...morePictures].flatMap(readLinks),
    url: cell("url"),
    gender: readGender(cell("gender")),
    minAge: readFlag(cell("adult")) ? 18 : undefined,
    leadDays: readCount(cell("lead_days")),
    variants: [
      {
        id: cell("id"),
        sku: cell("sku"),
        options: cell("group") ? options : {},
        price: cell("price"),
        salePrice: saleHolds(starts, ends) ? cell("sale_price") : undefined,
        currency: cell("currency"),
        stock: stockIn(inStock, cell("stock")),
        hidden: readPublished(cell("published")) === false,
      },
    ],
  };
}

/** Availability decides: an item on pre-order is for sale with a quantity of zero. */
function stockIn(inStock: boolean | undefined, quantity: string): StockCount {
  if (inStock === false) return 0;
  const count = readCount(quantity);
  return count === undefined || (inStock && count === 0) ? "unknown" : count;
}
