import type { StockCount } from "@/lib/contracts/product";
import type { Choice, Draft, DraftVariant } from "../draft";
import { KEPT } from "../limits";
import { problemAt } from "../problems";
import { type JsonObject, isObject, objectsIn, textIn } from "../syntax/json";
import { readCategories } from "../values/lists";
import { readCount, readFlag } from "../values/words";
import type { CatalogFormat } from "./format";

/** The most that the Store API lets into a cart where nothing limits it. */
const NO_LIMIT = 9999;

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
    if (item.manage_stock === "parent" && typeof variant.stock === "number" && variant.stock > 0)
      variant.stock = "shared";
    return { row, parent: textIn(item.parent ?? item.parent_id), title, variants: [{ ...variant, ...own, hidden }] };
  }
  const { category, tags } = readCategories(namesIn(item.categories));
  const heldBack = reasonToHold(item, variant);
  const least = isObject(item.add_to_cart) ? Number(item.add_to_cart.minimum) : 1;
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
    minQuantity: least > 1 ? least : undefined,
    maxQuantity: item.sold_individually === true ? 1 : undefined,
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
): Pick<Draft, "variants" | "variantOptions" | "choices" | "sharedStock" | "standIn"> {
  const terms = objectsIn(item.attributes).flatMap((attribute) => objectsIn(attribute.terms));
  const nameOf = (slug: unknown): string => textIn(terms.find((term) => slug && term.slug === slug)?.name ?? slug);
  const variations = objectsIn(item.variations).map(({ id, attributes }) => ({
    id: textIn(id),
    options: Object.fromEntries(objectsIn(attributes).map(({ name, value }) => [textIn(name), nameOf(value)])),
  }));
  const shareOnePrice = variations.length > 0 && isObject(item.prices) && !item.prices.price_range;
  const stock = whole.stock === 0 ? 0 : "unknown";
  return {
    variants: [],
    choices: Object.fromEntries(objectsIn(item.attributes).map((each) => [textIn(each.name), choicesOf(each)])),
    sharedStock: wooCount(item),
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

/** The cart takes a shared attribute's term by its slug, and a product's own by its text. */
function choicesOf({ name, taxonomy, terms }: JsonObject): Choice[] {
  const own = textIn(name).toLowerCase().replaceAll(" ", "-");
  // WordPress spells other letters and signs in a way of its own, which depends on the site's language.
  const key = textIn(taxonomy) || (/^[a-z\d]+(?:-[a-z\d]+)*$/.test(own) && own);
  return objectsIn(terms).map((term) => ({
    value: textIn(term.name),
    query: key ? String(new URLSearchParams({ [`attribute_${key}`]: textIn(term.slug) })) : undefined,
  }));
}

function variantOf(item: JsonObject): DraftVariant {
  const stock = stockOf(item);
  return {
    shopId: textIn(item.id),
    sku: textIn(item.sku),
    ...pricesOf(item),
    stock,
    backordered: item.is_on_backorder === true || item.stock_status === "onbackorder",
    digital: item.virtual === true && item.downloadable === true,
    unshipped: item.virtual === true,
  };
}

/** The Store API gives today's price in minor units. Only the REST API says when a sale ends. */
function pricesOf(item: JsonObject): DraftVariant {
  const { prices } = item;
  if (isObject(prices)) {
    const amount = (minor: unknown): string =>
      textIn(minor) && `${textIn(minor)}e-${textIn(prices.currency_minor_unit)}`;
    return {
      price: amount(prices.price),
      wasPrice: amount(prices.regular_price),
      currency: textIn(prices.currency_code),
    };
  }
  const [price, regular, ends] = [textIn(item.price), textIn(item.regular_price), textIn(item.date_on_sale_to_gmt)];
  return regular && ends ? { price: regular, salePrice: price, saleEnds: `${ends}Z` } : { price, wasPrice: regular };
}

function stockOf(item: JsonObject): StockCount {
  if (readFlag(textIn(item.is_in_stock)) === false || item.stock_status === "outofstock") return 0;
  if (item.is_on_backorder === true || item.backorders_allowed === true) return "unlimited";
  return wooCount(item) ?? "unknown";
}

/** The Store API states only a low count, but what is left is also the most that it lets into a cart. */
export function wooCount(item: JsonObject): number | undefined {
  const most = isObject(item.add_to_cart) && item.sold_individually !== true ? Number(item.add_to_cart.maximum) : NaN;
  const isCount = most < NO_LIMIT && item.is_in_stock !== false;
  return readCount(textIn(item.low_stock_remaining ?? item.stock_quantity)) ?? (isCount ? most : undefined);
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
