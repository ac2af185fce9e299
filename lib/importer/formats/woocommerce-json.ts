import type { StockCount } from "@/lib/contracts/product";
import type { Draft, DraftVariant } from "../draft";
import { KEPT } from "../limits";
import { problemAt } from "../problems";
import { type JsonObject, isObject, objectsIn, textIn } from "../syntax/json";
import { readCategories } from "../values/lists";
import { readCount, readFlag } from "../values/words";
import type { CatalogFormat } from "./format";

export const woocommerceJson: CatalogFormat = {
  id: "woocommerce-json",
  label: "WooCommerce Store API",
  json: { recognises: isWooProduct, read: wooProduct },
};

/** Of the Store API, or of the REST API, which merchants save too. */
export function isWooProduct(item: JsonObject): boolean {
  return (
    (isObject(item.prices) && "currency_minor_unit" in item.prices) || ("regular_price" in item && "permalink" in item)
  );
}

export function wooProduct(item: JsonObject, row: number): Draft {
  const [id, title, type] = [textIn(item.id), textIn(item.name), textIn(item.type)];
  const images = objectsIn(item.images).map(({ src }) => textIn(src));
  const variant = variantOf(item);
  if (type === "variation") {
    const own = { id, options: variationOptions(item), image: images[0], url: textIn(item.permalink) };
    const hidden = readFlag(textIn(item.is_purchasable)) === false && variant.stock !== 0;
    return { row, parent: textIn(item.parent ?? item.parent_id), title, variants: [{ ...variant, ...own, hidden }] };
  }
  const { category, tags } = readCategories(namesIn(item.categories));
  const heldBack = reasonToHold(item, variant);
  return {
    row,
    id,
    title,
    description: [...new Set([textIn(item.short_description), textIn(item.description)])].join("\n"),
    category,
    vendor: namesIn(item.brands)[0],
    tags: [...namesIn(item.tags), ...tags],
    images,
    url: textIn(item.permalink),
    hidden:
      item.is_password_protected === true ||
      item.catalog_visibility === "hidden" ||
      (item.status ?? "publish") !== "publish",
    heldBack: heldBack && problemAt(row, heldBack, { title }),
    ...(type.startsWith("variable") ? variableParts(item, variant, row) : { variants: [variant] }),
  };
}

function reasonToHold(
  item: JsonObject,
  { price, stock }: DraftVariant,
): "sold_elsewhere" | "product_group" | "not_purchasable" | undefined {
  if (item.type === "external") return "sold_elsewhere";
  if (item.type === "grouped") return "product_group";
  const hasOtherCause = !Number(price) || stock === 0;
  return readFlag(textIn(item.is_purchasable)) === false && !hasOtherCause ? "not_purchasable" : undefined;
}

/** A product lists its variations without prices. They come as items of their own, or the product stands in. */
function variableParts(
  item: JsonObject,
  whole: DraftVariant,
  row: number,
): Pick<Draft, "variants" | "variantOptions" | "standIn"> {
  const terms = objectsIn(item.attributes).flatMap((attribute) => objectsIn(attribute.terms));
  const nameOf = (slug: unknown): string => textIn(terms.find((term) => term.slug === slug)?.name ?? slug);
  const variations = objectsIn(item.variations).map(({ id, attributes }) => ({
    id: textIn(id),
    options: Object.fromEntries(objectsIn(attributes).map(({ name, value }) => [textIn(name), nameOf(value)])),
  }));
  const shareOnePrice = variations.length > 0 && isObject(item.prices) && !item.prices.price_range;
  const stock = whole.stock === 0 ? 0 : "unknown";
  return {
    variants: [],
    variantOptions: Object.fromEntries(variations.map(({ id, options }) => [id, options])),
    standIn: shareOnePrice
      ? {
          variants: variations.map(({ id, options }) => ({ ...whole, id, shopId: id, sku: undefined, options, stock })),
        }
      : {
          variants: [{ ...whole, shopId: undefined }],
          problem: problemAt(row, "unpriced_variations", { title: textIn(item.name) }),
        },
  };
}

function variantOf(item: JsonObject): DraftVariant {
  const prices = isObject(item.prices) ? item.prices : undefined;
  const minor = textIn(prices?.price);
  return {
    shopId: textIn(item.id),
    sku: textIn(item.sku),
    price: prices ? minor && `${minor}e-${textIn(prices.currency_minor_unit)}` : textIn(item.price),
    currency: textIn(prices?.currency_code),
    stock: stockOf(item),
    digital: item.virtual === true,
  };
}

function stockOf(item: JsonObject): StockCount {
  if (readFlag(textIn(item.is_in_stock)) === false || item.stock_status === "outofstock") return 0;
  if (item.is_on_backorder === true || item.backorders_allowed === true) return "unlimited";
  return readCount(textIn(item.low_stock_remaining ?? item.stock_quantity)) ?? "unknown";
}

/** From "Colour: Red, Size: M". */
function variationOptions({ variation }: JsonObject): Record<string, string> {
  const pairs = [
    ...textIn(variation)
      .slice(0, KEPT.link)
      .matchAll(/([^:,]+): (.*?)(?=, [^:,]+: |$)/g),
  ];
  return Object.fromEntries(pairs.map(([, name = "", value = ""]) => [name, value]));
}

function namesIn(list: unknown): string[] {
  return objectsIn(list).map(({ name }) => textIn(name));
}
