import { LANGUAGES } from "@/lib/contracts/language";
import type { Draft, DraftVariant } from "../draft";
import { problemAt } from "../problems";
import { cellsOf, headerNames } from "../tables/columns";
import { readCategories } from "../values/lists";
import { readCount, readFlag } from "../values/words";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

const NAMES = {
  sku: "sku",
  storeView: "store_view_code",
  type: "product_type",
  category: "categories",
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
  variations: "configurable_variations",
  optionLabels: "configurable_variation_labels",
};
const HEADERS = headerNames(NAMES);
/** What a new shop allows in a cart, and so no limit of the merchant's. */
const USUAL_MOST_IN_CART = 10_000;

type Cell = (field: keyof typeof NAMES) => string;

export const magentoCsv: CatalogFormat = { id: "magento-csv", label: "Magento product CSV", table: layoutOf };

function layoutOf({ header, find }: TableStart): TableLayout | undefined {
  if (!header.has("sku", "store_view_code|attribute_set_code|product_online|configurable_variations")) return undefined;
  const columns = find(HEADERS);
  let lastSku = "";
  return {
    columns,
    read(row) {
      const cell: Cell = cellsOf(row, columns);
      if (!cell("sku")) return cell("title") ? productOf(cell, row.number) : undefined;
      const isRepeat = lastSku === cell("sku");
      lastSku = cell("sku");
      return isRepeat ? storeViewOf(cell, row.number) : productOf(cell, row.number);
    },
  };
}

/** A product's further rows hold what one store view overrides. Only a translation concerns every shopper. */
function storeViewOf(cell: Cell, row: number): Draft | undefined {
  const language = LANGUAGES.find((code) => cell("storeView").toLowerCase().split(/[_-]/).includes(code));
  const [title, description] = [cell("title"), descriptionOf(cell)];
  if (!language || !(title + description).trim()) return undefined;
  return { row, id: cell("sku"), translations: { [language]: { title, description } }, variants: [] };
}

function productOf(cell: Cell, row: number): Draft {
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
    cell("published") !== "" && readFlag(cell("published")) !== true && !/^enabled$/i.test(cell("published"));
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
    heldBack: type === "grouped" ? problemAt(row, "product_group", { title }) : undefined,
    minQuantity: least > 1 ? least : undefined,
    maxQuantity: most > 0 && most < USUAL_MOST_IN_CART ? most : undefined,
    ...(type === "configurable"
      ? { variants: [], soldOut: stockOf(cell, type).stock === 0, ...(!isDisabled && membersOf(cell)) }
      : { variants: [{ ...variantOf(cell, type), image: images[0], hidden: isDisabled }] }),
  };
}

/** A configurable product names the simple ones that are its variants: `sku=A-S,size=S|sku=A-M,size=M`. */
function membersOf(cell: Cell): Pick<Draft, "members" | "variantOptions"> {
  const labels = pairsIn(cell("optionLabels"));
  const members = cell("variations")
    .split("|")
    .map(pairsIn)
    .map(({ sku = "", price, display, image, default: isDefault, ...options }) => {
      const named = Object.entries(options).map(([code, value]): [string, string] => [labels[code] ?? code, value]);
      return [sku, Object.fromEntries(named)] as const;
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

function pairsIn(text: string): Record<string, string> {
  const pairs = text.split(/,(?=\w+=)/).map((pair) => /^(\w+)="?(.*?)"?$/s.exec(pair.trim()));
  return Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1], pair[2]]] : []))) as Record<string, string>;
}
