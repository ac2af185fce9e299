import type { StockCount } from "@/lib/contracts/product";
import type { Choice, Draft, DraftVariant } from "../draft";
import { problemAt } from "../problems";
import { readCategories, readLinks, readList } from "../values/lists";
import { cleanId } from "../values/text";
import { readCount, readFlag, readInStock, readPublished, stockOf } from "../values/words";
import { cellsOf, optionsAt, withChosen } from "../tables/columns";
import type { CatalogFormat, TableLayout, TableStart } from "./format";
import { attributeColumns, wooColumns } from "./woocommerce-columns";
import { WOO_HEADERS, type WooField } from "./woocommerce-headers";

type Cell = (field: WooField) => string;

export const woocommerceCsv: CatalogFormat = { id: "woocommerce-csv", label: "WooCommerce CSV", table: layoutOf };

function layoutOf({ header, sample, mapped }: TableStart): TableLayout | undefined {
  const found = wooColumns(header, sample);
  if (!found) return undefined;
  const columns = withChosen(found, WOO_HEADERS, mapped);
  const attributes = attributeColumns(header);
  const parents = new UnnamedParents();
  return {
    columns,
    // Other platforms call their products "simple" too.
    isGuessed: columns.visibility === undefined && columns.taxStatus === undefined,
    lists: { options: attributes.flat() },
    read(row) {
      const cell: Cell = cellsOf(row, columns);
      if (!cell("title") && !cell("id") && !cell("sku") && !cell("parent")) return undefined;
      const values = optionsAt(row, attributes);
      if (!/variation/i.test(cell("type"))) return parents.note(productOf(cell, row.number, values));
      return { ...variationOf(cell, row.number, values), parent: cell("parent") || parents.of(cell("title")) };
    },
  };
}

/** Finds the product of a variation whose Parent is blank: by its name, "Product - Red", or else just above it. */
class UnnamedParents {
  private readonly byTitle = new Map<string, string>();
  private above: string | undefined;

  note(product: Draft): Draft {
    this.above = product.variants.length === 0 ? `row:${product.row}` : undefined;
    if (!this.above) return product;
    if (product.title) this.byTitle.set(product.title, this.above);
    return { ...product, aliases: [...(product.aliases ?? []), this.above] };
  }

  /** An alias; or, for the leftover of a deleted product, a name that no product answers to. */
  of(title: string): string {
    const name = /^(.*) [-–] /s.exec(title)?.[1];
    const known = this.byTitle.get(title) ?? this.byTitle.get(name ?? "");
    return known ?? name ?? this.above ?? (title || "?");
  }
}

function productOf(cell: Cell, row: number, attributes: Record<string, string>): Draft {
  const [id, sku, title, type] = [cleanId(cell("id")), cell("sku"), cell("title"), cell("type").toLowerCase()];
  const { category, tags } = readCategories(readList(cell("category")));
  const variant = variantOf(cell);
  const isVariable = type.startsWith("variable");
  const heldBack = type.startsWith("external") ? "sold_elsewhere" : type.startsWith("grouped") && "product_group";
  return {
    row,
    id: id || sku,
    aliases: [id && `id:${id}`, sku].filter(Boolean),
    title,
    description: [...new Set([cell("summary"), cell("description")])].map(withLineBreaks).join("\n"),
    category,
    vendor: readList(cell("vendor"))[0],
    // A simple product's attributes describe it, such as its material.
    tags: [...readList(cell("tags")), ...tags, ...(isVariable ? [] : Object.values(attributes).flatMap(readList))],
    images: readLinks(cell("image")),
    page: /^\d+$/.test(id) ? `?p=${id}` : undefined,
    hidden: isUnpublished(cell) || cell("visibility").toLowerCase() === "hidden",
    heldBack: heldBack ? problemAt(row, heldBack, { title }) : undefined,
    maxQuantity: readFlag(cell("soldIndividually")) ? 1 : undefined,
    sharedStock: stockIn(cell),
    choices: isVariable ? choicesIn(attributes) : undefined,
    variants: isVariable ? [] : [variant],
    standIn:
      isVariable && variant.price
        ? { variants: [{ ...variant, shopId: undefined }], problem: problemAt(row, "unpriced_variations", { title }) }
        : undefined,
  };
}

function choicesIn(attributes: Record<string, string>): Draft["choices"] {
  const choices = (list: string): Choice[] =>
    list.split(/(?<!\\),/).map((value) => ({ value: value.replaceAll("\\,", ",") }));
  return Object.fromEntries(Object.entries(attributes).map(([name, list]) => [name, choices(list)]));
}

function variationOf(cell: Cell, row: number, attributes: Record<string, string>): Draft {
  const options = Object.entries(attributes).map(([name, value]) => [name, value.replaceAll("\\,", ",")]);
  const variant = variantOf(cell);
  const saysParent = variant.stock !== 0 && cell("stock").toLowerCase() === "parent";
  return {
    row,
    title: cell("title"),
    variants: [
      {
        ...variant,
        stock: saysParent ? "shared" : variant.stock,
        id: cell("id"),
        options: Object.fromEntries(options) as Record<string, string>,
        image: readLinks(cell("image"))[0],
        hidden: isUnpublished(cell),
      },
    ],
  };
}

function variantOf(cell: Cell): DraftVariant {
  const isVirtual = /virtual/i.test(cell("type"));
  return {
    shopId: cell("id"),
    sku: cell("sku"),
    price: cell("price"),
    salePrice: cell("sale_price"),
    saleStarts: cell("sale_starts"),
    saleEnds: cell("sale_ends"),
    stock: stockIn(cell),
    backordered:
      !isVirtual &&
      stockIn(cell) === "unlimited" &&
      (/backorder/i.test(cell("in_stock")) || readCount(cell("stock")) === 0),
    digital: isVirtual && /downloadable/i.test(cell("type")),
    unshipped: isVirtual,
  };
}

function stockIn(cell: Cell): StockCount {
  if (readInStock(cell("in_stock")) === false) return 0;
  const takesBackorders = readFlag(cell("backorders")) || /^notify/i.test(cell("backorders"));
  if (takesBackorders || /backorder/i.test(cell("in_stock"))) return "unlimited";
  return readCount(cell("stock")) ?? stockOf(readInStock(cell("in_stock"))) ?? "unknown";
}

function isUnpublished(cell: Cell): boolean {
  // Newer versions write 2 for "pending review".
  return cell("published") !== "" && !readPublished(cell("published"));
}

/** The exporter writes a line break as `\n`, and a typed `\n` as `\\n`. */
function withLineBreaks(text: string): string {
  return text.replace(/\\\\n|(?:\\r)?\\n/g, (found) => (found === "\\\\n" ? "\\n" : "\n"));
}
