import type { StockCount } from "@/lib/contracts/product";
import type { Draft, DraftVariant } from "../draft";
import { KEPT } from "../limits";
import { problemAt } from "../problems";
import { cellAt, cellsOf, headerNames } from "../tables/columns";
import { readCategories, readList } from "../values/lists";
import { readCount, readFlag } from "../values/words";
import type { CatalogFormat, TableLayout, TableStart } from "./format";

/** Today's export first, and then the older "Bulk Edit" and "Default" templates. */
const NAMES = {
  rowType: "Item|Item Type",
  id: "ID|Product ID",
  title: "Name|Product Name",
  type: "Type|Product Type",
  sku: "SKU|Product Code/SKU|Code",
  options: "Options",
  tracking: "Inventory Tracking|Track Inventory|Product Inventoried",
  stock: "Current Stock|Current Stock Level|Stock Level",
  price: "Price|Calculated Price",
  sale_price: "Sale Price",
  was_price: "Retail Price",
  vendor: "Brand Name|Brand",
  category: "Categories|Category",
  description: "Description|Product Description",
  tags: "Search Keywords",
  url: "Product URL",
  published: "Is Visible|Product Visible?",
  purchasable: "Allow Purchases?",
  variant_image: "Variant Image URL",
  isThumbnail: "Image is Thumbnail",
  min_quantity: "Minimum Purchase Quantity",
  max_quantity: "Maximum Purchase Quantity",
};
const HEADERS = headerNames(NAMES);
const PICTURES = /^(?:internalimageurlexport|imageurlimport|productimages|productimage(?:url|file)\d+)$/;

type Cell = (field: keyof typeof NAMES) => string;

export const bigcommerceCsv: CatalogFormat = {
  id: "bigcommerce-csv",
  label: "BigCommerce product CSV",
  table: layoutOf,
};

/** The rows of a product's variants, pictures and rules follow its own. */
function layoutOf({ header, find }: TableStart): TableLayout | undefined {
  const isOwn = header.has(
    NAMES.rowType,
    `${NAMES.tracking}|${NAMES.published}|Internal Image URL (Export)`,
    NAMES.title,
  );
  if (!isOwn && !header.has("Product Inventoried", "Calculated Price")) return undefined;
  const columns = find(HEADERS);
  const pictures = header.matching(PICTURES);
  let product: Cell | undefined;
  return {
    columns,
    lists: { image: pictures },
    read(row) {
      const cell: Cell = cellsOf(row, columns);
      const images = pictures.flatMap((column) => cellAt(row, column).match(/https?:\/\/[^\s,|]+/g) ?? []);
      const type = cell("rowType").toLowerCase();
      if (!/^(?:variant|sku|image|video|rule)$/.test(type)) {
        if (!cell("title") && type !== "product") return undefined;
        product = cell;
        return { ...productOf(cell, row.number), images };
      }
      if (!product || type === "video") return undefined;
      const part: Draft = { row: row.number, joins: "previous", variants: [] };
      if (type === "image") return { ...part, images, imagesLead: readFlag(cell("isThumbnail")) };
      if (type !== "rule") return { ...part, variants: [variantOf(cell, product)] };
      // Rules change or switch off whatever combination of options they match, in an order of their own.
      const matters = /[1-9]/.test(cell("price")) || readFlag(cell("purchasable")) === false;
      return matters ? { ...part, heldBack: problemAt(row.number, "price_rules", { title: product("title") }) } : part;
    },
  };
}

function productOf(cell: Cell, row: number): Draft {
  const title = cell("title");
  // Today's export gives categories by their numbers alone, which say nothing.
  const { category, tags } = readCategories(
    cell("category")
      .split(";")
      .map((path) =>
        path
          .trim()
          .replace(/(?<!\\)\//g, " > ")
          .replaceAll("\\/", "/"),
      ),
  );
  const stock = countIn(cell, cell);
  return {
    row,
    id: cell("id"),
    title,
    // The export spells out some line breaks between tags.
    description: cell("description").replace(/(?<=>)(?:\\[rn])+/g, ""),
    category,
    vendor: cell("vendor"),
    tags: [...readList(cell("tags")), ...tags],
    ...(/^https?:/i.test(cell("url")) ? { url: cell("url") } : { page: cell("url") }),
    hidden: readFlag(cell("published")) === false,
    heldBack: readFlag(cell("purchasable")) === false ? problemAt(row, "not_purchasable", { title }) : undefined,
    delivery: /^d/i.test(cell("type")) ? "digital" : undefined,
    sharedStock: countsVariants(cell) ? undefined : stock,
    variants: [],
    standIn: { variants: [{ ...pricesIn(cell), sku: cell("sku"), stock }] },
  };
}

function variantOf(cell: Cell, product: Cell): DraftVariant {
  const [, rule = "fixed", amount = ""] = /^(?:\[(\w+)\])?(.*)$/s.exec(cell("price")) ?? [];
  const inherited = {
    ...pricesIn(product),
    salePrice: /[1-9]/.test(cell("sale_price")) ? cell("sale_price") : product("sale_price"),
  };
  const own = /fixed/i.test(rule)
    ? { ...pricesIn(cell), price: amount }
    : { price: product("price"), surcharge: /add/i.test(rule) ? amount : `-${amount}` };
  return {
    ...(amount ? own : inherited),
    id: cell("id"),
    sku: cell("sku"),
    options: optionsIn((cell("options") || cell("title")).slice(0, KEPT.link)),
    stock: countsVariants(product) ? countIn(cell, product) : "shared",
    image: cell("variant_image"),
    hidden: readFlag(cell("purchasable")) === false,
  };
}

function pricesIn(cell: Cell): DraftVariant {
  return { price: cell("price"), salePrice: cell("sale_price"), wasPrice: cell("was_price") };
}

function countsVariants(product: Cell): boolean {
  return /variant|option/i.test(product("tracking"));
}

/** A count means something only while the product is tracked. */
function countIn(cell: Cell, product: Cell): StockCount {
  return /^(?:none|n|no|false)$/i.test(product("tracking")) ? "unlimited" : (readCount(cell("stock")) ?? "unknown");
}

/** From `Type=Swatch|Name=Colour|Value=Red[#f00]`, with nothing between two of them, or `[CS]Colour=Red:#f00,[RB]Size=S`. */
function optionsIn(text: string): Record<string, string> {
  const pairs = text.includes("|Name=")
    ? text.matchAll(/\|Name=(.*?)\|Value=(.*?)(?=[\s|]*Type=\w+\||$)/gs)
    : text.matchAll(/\[\w+\](.*?)=(.*?)(?=,\[\w+\]|$)/gs);
  return Object.fromEntries(
    [...pairs].map(([, name = "", value = ""]) => [name, value.replace(/\[(?:#|http).*|:(?:#|http).*/s, "")]),
  );
}
