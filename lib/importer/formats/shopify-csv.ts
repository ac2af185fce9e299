import type { Draft, DraftVariant } from "../draft";
import { problemAt } from "../problems";
import { readCategories, readLinks, readList } from "../values/lists";
import { keyOf } from "../values/text";
import { readFlag, readPublished } from "../values/words";
import { cellAt, cellsOf, headerNames } from "../tables/columns";
import { shopifyOptions, shopifyPage, shopifyStock } from "./shopify";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

const NAMES = {
  id: "Handle|URL handle",
  title: "Title",
  description: "Body (HTML)|Description|Body",
  vendor: "Vendor",
  category: "Type|Custom Product Type|Product Type",
  standardCategory: "Product Category|Standardized Product Type|Standard Product Type|Category",
  googleCategory: "Google Shopping / Google Product Category",
  ageGroup: "Google Shopping / Age Group",
  tags: "Tags",
  published: "Published|Published on online store",
  status: "Status",
  name1: "Option1 Name",
  name2: "Option2 Name",
  name3: "Option3 Name",
  value1: "Option1 Value",
  value2: "Option2 Value",
  value3: "Option3 Value",
  variant_id: "Variant ID",
  sku: "Variant SKU|SKU",
  price: "Variant Price|Price",
  was_price: "Variant Compare At Price|Compare-at price",
  currency: "Currency",
  tracker: "Variant Inventory Tracker|Inventory tracker",
  stock: "Variant Inventory Qty|Inventory quantity|Variant Inventory Quantity",
  policy: "Variant Inventory Policy|Continue selling when out of stock|Inventory policy",
  requiresShipping: "Variant Requires Shipping|Requires shipping",
  giftCard: "Gift Card",
  image: "Image Src|Product image URL",
  variant_image: "Variant Image|Variant image URL",
  url: "URL",
};
const HEADERS = headerNames(NAMES);
const OWN_HEADERS = "Variant Price|URL handle|Published on online store|Continue selling when out of stock";
const OPTIONS = [1, 2, 3] as const;

type Cell = (field: keyof typeof NAMES) => string;

export const shopifyCsv: CatalogFormat = { id: "shopify-csv", label: "Shopify product CSV", table: layoutOf };

function layoutOf({ header, sample, find }: TableStart): TableLayout | undefined {
  if (!header.has(OWN_HEADERS) && !header.has("Handle", "Option1 Value|Body (HTML)|Image Src")) return undefined;
  const columns = find(HEADERS);
  // Only a product's first row names its options.
  const optionNames = new Map<string, string[]>();
  let product = "";
  const hasQuantities = sample.some((row) => cellAt(row, columns.stock));
  return {
    columns,
    read(row, reading) {
      const cell = cellsOf(row, columns);
      product = cell("id") || cell("title") || product;
      const names = OPTIONS.map((number) => cell(`name${number}`));
      if (names.some(Boolean) && !optionNames.has(product)) optionNames.set(product, names);
      const options = shopifyOptions(
        optionNames.get(product) ?? [],
        OPTIONS.map((number) => cell(`value${number}`)),
      );
      // Shopify leaves the quantities out for a shop with several locations.
      if (cell("tracker") && !hasQuantities) reading.report(problemAt(0, "no_quantities"));
      const isVariant = cell("price") || cell("value1");
      if (!cell("id") && !cell("title") && !cell("value1") && !/\d/.test(cell("price")) && !cell("image"))
        return undefined;
      return Object.assign(productOf(cell), {
        row: row.number,
        joins: !cell("title") ? "previous" : Object.keys(options).length > 0 ? "title" : undefined,
        variants: isVariant ? [variantOf(cell, options, "tracker" in columns)] : [],
      });
    },
  };
}

function productOf(cell: Cell): Partial<Draft> {
  const { category, tags } = readCategories([cell("category"), cell("standardCategory"), cell("googleCategory")]);
  const states = [cell("published"), cell("status")].filter(Boolean);
  return {
    id: cell("id"),
    title: cell("title"),
    description: cell("description"),
    vendor: cell("vendor"),
    category,
    tags: [...readList(cell("tags")), ...tags, ...cell("ageGroup").split(/^adults?$/i)],
    images: readLinks(cell("image")),
    url: cell("url"),
    page: shopifyPage(cell("id")),
    hidden: states.length > 0 ? !states.every(readPublished) : undefined,
    delivery: readFlag(cell("giftCard")) ? "digital" : undefined,
  };
}

function variantOf(cell: Cell, options: Record<string, string>, hasTracker: boolean): DraftVariant {
  return {
    id: cell("variant_id"),
    shopId: cell("variant_id"),
    sku: cell("sku"),
    options,
    price: cell("price"),
    currency: cell("currency"),
    wasPrice: cell("was_price"),
    ...shopifyStock({
      tracker: hasTracker ? cell("tracker") : undefined,
      sellsAtZero: keyOf(cell("policy")) === "continue" || readFlag(cell("policy")) === true,
      quantity: cell("stock"),
    }),
    image: cell("variant_image"),
    unshipped: readFlag(cell("requiresShipping")) === false,
  };
}
