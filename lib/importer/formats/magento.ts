import { LANGUAGES } from "@/lib/contracts/language";
import type { Draft, DraftVariant, Reading } from "../draft";
import { problemAt } from "../problems";
import type { Row } from "../syntax/table";
import { type Columns, cellAt, cellsOf, headerNames } from "../tables/columns";
import { readCategories } from "../values/lists";
import { readCount, readFlag } from "../values/words";
import type { CatalogFormat, TableLayout, TableStart } from "./format";
import { customOptionsIn, pairsIn } from "./magento-options";

const NAMES = {
  sku: "sku",
  storeView: "store_view_code",
  type: "product_type",
  category: "categories",
  websites: "product_websites",
  title: "name",
  description: "description",
  summary: "short_description",
  published: "product_online",
  visibility: "visibility",
  price: "price",
  sale_price: "special_price",
  sale_starts: "special_price_from_date",
  sale_ends: "special_price_to_date",
  slug: "url_key",
  image: "base_image",
  moreImages: "additional_images",
  attributes: "additional_attributes",
  stock: "qty",
  reserve: "out_of_stock_qty",
  in_stock: "is_in_stock",
  manageStock: "manage_stock",
  manageStockAsShop: "use_config_manage_stock",
  backorders: "allow_backorders",
  leastInCart: "min_cart_qty",
  mostInCart: "max_cart_qty",
  bundlePriceType: "bundle_price_type",
  bundleParts: "bundle_values",
  customOptions: "custom_options",
  variations: "configurable_variations",
  optionLabels: "configurable_variation_labels",
};
const HEADERS = headerNames(NAMES);
/** What a new shop allows in a cart, and so no limit of the merchant's. */
const USUAL_MOST_IN_CART = 10_000;
const MOST_STORE_VIEWS = 200;

type Field = keyof typeof NAMES;
type Cell = (field: Field) => string;

export const magentoCsv: CatalogFormat = { id: "magento-csv", label: "Magento product CSV", table: layoutOf };

function layoutOf({ header, sample, find }: TableStart): TableLayout | undefined {
  if (!header.has("sku", "store_view_code|attribute_set_code|product_online|configurable_variations")) return undefined;
  const columns = find(HEADERS);
  const namesWebsites = sample.some((row) => cellAt(row, columns.websites));
  const skus = new Set<string>();
  let lastSku = "";
  return {
    columns,
    rows: (rows) => withDefaultView(rows, columns),
    read(row, reading) {
      const cell: Cell = cellsOf(row, columns);
      const sku = cell("sku");
      if (!sku && !cell("title")) return undefined;
      if (sku && (sku === lastSku || (cell("storeView") && skus.has(sku))))
        return storeViewOf(cell, row.number, reading);
      skus.add((lastSku = sku));
      return productOf(cell, row.number, namesWebsites && !cell("websites"));
    },
  };
}

/** A shop's first store view is called "default". What its row overrides is what shoppers see. */
async function* withDefaultView(rows: AsyncIterable<Row>, columns: Columns<Field>): AsyncGenerator<Row> {
  let [product, views]: [Row | undefined, Row[]] = [undefined, []];
  for await (const row of rows) {
    const sku = cellAt(row, columns.sku);
    if (!product || !sku || sku !== cellAt(product, columns.sku) || views.length >= MOST_STORE_VIEWS) {
      if (product) yield* [product, ...views];
      [product, views] = [row, []];
    } else if (
      cellAt(row, columns.storeView) === "default" &&
      !(row.unended && row.cells.length < product.cells.length)
    ) {
      product.cells = product.cells.map((own, column) => (cellAt(row, column) && row.cells[column]) || own);
    } else views.push(row);
  }
  if (product) yield* [product, ...views];
}

/** Another view may belong to another country's site, with another currency. Only its translation is for every shopper. */
function storeViewOf(cell: Cell, row: number, reading: Reading): Draft | undefined {
  if (cell("price") || cell("sale_price") || cell("published") || cell("visibility"))
    reading.report(problemAt(row, "store_view", { title: cell("sku"), value: cell("storeView") }));
  const language = LANGUAGES.find((code) => cell("storeView").toLowerCase().split(/[_-]/).includes(code));
  const [title, description] = [cell("title"), descriptionOf(cell)];
  if (!language || !(title + description).trim()) return undefined;
  return { row, id: cell("sku"), translations: { [language]: { title, description } }, variants: [] };
}

function productOf(cell: Cell, row: number, isOnNoWebsite: boolean): Draft {
  const [title, type] = [cell("title"), cell("type").toLowerCase()];
  const paths = cell("category")
    .split(/(?<!\\),/)
    .map((path) => path.split(/(?<!\\)\//));
  // The first step of a path is the shop's root category.
  const { category, tags } = readCategories(
    paths
      .sort((one, other) => other.length - one.length)
      .map((steps) => steps.slice(1).join(" > ").replaceAll("\\", "")),
  );
  const attributes = pairsIn(cell("attributes"));
  const isDisabled =
    isOnNoWebsite ||
    (cell("published") !== "" && readFlag(cell("published")) !== true && !/^enabled$/i.test(cell("published")));
  const { choices, personalisation, costsMore } = customOptionsIn(cell("customOptions"));
  const options = Object.fromEntries(Object.keys(choices).map((name) => [name, ""]));
  const isPricedByRules =
    costsMore || (/fixed/i.test(cell("bundlePriceType")) && customOptionsIn(cell("bundleParts")).costsMore);
  const fault = type === "grouped" ? "product_group" : isPricedByRules ? "price_rules" : undefined;
  const images = [cell("image"), ...cell("moreImages").split(",")].map(pictureIn);
  const [least = 1, most = 0] = [readCount(cell("leastInCart")), readCount(cell("mostInCart"))];
  return {
    row,
    id: cell("sku"),
    title,
    description: descriptionOf(cell),
    category,
    vendor: attributes.manufacturer ?? attributes.brand,
    tags: [...tags, ...["material", "color", "activity"].flatMap((name) => attributes[name]?.split("|") ?? [])],
    images,
    page: cell("slug") ? `./${encodeURIComponent(cell("slug"))}.html` : undefined,
    hidden: isDisabled || /^(?:not visible|1$)/i.test(cell("visibility")),
    heldBack: fault && problemAt(row, fault, { title }),
    choices,
    personalisation,
    minQuantity: least > 1 ? least : undefined,
    maxQuantity: most > 0 && most < USUAL_MOST_IN_CART ? most : undefined,
    ...(type === "configurable"
      ? { variants: [], soldOut: stockOf(cell, type).stock === 0, ...(!isDisabled && membersOf(cell, options)) }
      : { variants: [{ ...variantOf(cell, type), options, image: images[0], hidden: isDisabled }] }),
  };
}

/** A configurable product names the simple ones that are its variants: `sku=A-S,size=S|sku=A-M,size=M`. */
function membersOf(cell: Cell, open: Record<string, string>): Pick<Draft, "members" | "variantOptions"> {
  const labels = pairsIn(cell("optionLabels"));
  const members = cell("variations")
    .split("|")
    .map(pairsIn)
    .map(({ sku = "", price, display, image, default: isDefault, ...options }) => {
      const named = Object.entries(options).map(([code, value]): [string, string] => [labels[code] ?? code, value]);
      return [sku, { ...open, ...Object.fromEntries(named) }] as const;
    });
  return { members: members.map(([sku]) => sku), variantOptions: Object.fromEntries(members) };
}

function variantOf(cell: Cell, type: string): DraftVariant {
  const special = cell("sale_price");
  return {
    id: cell("sku"),
    sku: cell("sku"),
    price: /dynamic/i.test(cell("bundlePriceType")) ? "" : cell("price"),
    // A bundle's special price is the share of its price that is paid.
    ...(type === "bundle"
      ? { discountPercent: special && `${(100 - Number(special.replace(",", "."))).toFixed(2)}%` }
      : { salePrice: special }),
    saleStarts: cell("sale_starts"),
    saleEnds: cell("sale_ends"),
    ...stockOf(cell, type),
    digital: type === "downloadable",
    unshipped: type === "virtual" || type === "giftcard",
  };
}

function stockOf(cell: Cell, type: string): Pick<DraftVariant, "stock" | "backordered"> {
  // For a product that follows the shop's setting, only newer exports write that setting here.
  const isUnmanaged = readFlag(cell("manageStock")) === false;
  if (isUnmanaged && !readFlag(cell("manageStockAsShop"))) return { stock: "unlimited" };
  if (readFlag(cell("in_stock")) === false) return { stock: 0 };
  const count = readCount(cell("stock"));
  const hasOwnCount = type !== "bundle" && type !== "configurable";
  if (count === undefined || !hasOwnCount || (isUnmanaged && count === 0)) return { stock: "unknown" };
  const left = Math.max(0, count - (readCount(cell("reserve")) ?? 0));
  return readCount(cell("backorders")) ? { stock: "unlimited", backordered: left === 0 } : { stock: left };
}

function descriptionOf(cell: Cell): string {
  return [...new Set([cell("summary"), cell("description")])].join("\n");
}

/** An export gives a picture's path below the shop's media folder. */
function pictureIn(path: string): string {
  return path === "no_selection" ? "" : path.trim().replace(/^\/(?!\/)/, "media/catalog/product/");
}
