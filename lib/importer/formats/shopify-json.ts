import type { Draft, DraftVariant } from "../draft";
import { type JsonObject, isObject, objectsIn, textIn } from "../syntax/json";
import { readList } from "../values/lists";
import { readFlag, readPublished } from "../values/words";
import type { CatalogFormat } from "./format";
import { shopifyOptions, shopifyPage, shopifyStock } from "./shopify";

export const shopifyJson: CatalogFormat = {
  id: "shopify-json",
  label: "Shopify products.json",
  json: { recognises: isShopifyProduct, read: shopifyProduct },
};

export function isShopifyProduct(item: JsonObject): boolean {
  const [variant] = objectsIn(item.variants);
  return (
    "body_html" in item ||
    ("handle" in item && variant !== undefined && ("option1" in variant || "available" in variant))
  );
}

/** A product of the storefront's products.json, or of the Admin API. */
export function shopifyProduct(item: JsonObject, row: number): Draft {
  const handle = textIn(item.handle);
  const optionNames = Array.isArray(item.options)
    ? item.options.map((option) => textIn(isObject(option) ? option.name : option))
    : [];
  const images = [item.images, item.image].flat();
  const status = textIn(item.status);
  return {
    row,
    id: handle || textIn(item.id),
    title: textIn(item.title),
    description: textIn(item.body_html) || textIn(item.description),
    vendor: textIn(item.vendor),
    category: textIn(item.product_type) || textIn(item.type),
    tags: Array.isArray(item.tags) ? item.tags.map(textIn) : readList(textIn(item.tags)),
    images: images.map(sourceOf),
    page: shopifyPage(handle),
    hidden:
      item.published_at === null ||
      readFlag(textIn(item.published)) === false ||
      (status !== "" && !readPublished(status)),
    variants: objectsIn(item.variants).map((variant) => ({
      ...variantOf(variant, "price_min" in item),
      options: shopifyOptions(optionNames, optionValues(variant)),
      image: sourceOf(variant.featured_image ?? objectsIn(images).find(({ id }) => id && id === variant.image_id)),
    })),
  };
}

function optionValues({ option1, option2, option3, title }: JsonObject): string[] {
  return [option1 ?? title, option2, option3].map(textIn);
}

/** `inHundredths`: a theme's /products/NAME.js gives prices so, in every currency. */
function variantOf(variant: JsonObject, inHundredths: boolean): DraftVariant {
  const amount = (price: unknown): string =>
    inHundredths && typeof price === "number" ? `${price}e-2` : textIn(price).replace(/^\d+\.\d{3}$/, "$&0");
  return {
    id: textIn(variant.id),
    shopId: textIn(variant.id),
    sku: textIn(variant.sku),
    price: amount(variant.price),
    wasPrice: amount(variant.compare_at_price),
    currency: textIn(variant.price_currency),
    ...stockOf(variant),
    unshipped: readFlag(textIn(variant.requires_shipping)) === false,
  };
}

function stockOf(variant: JsonObject): Pick<DraftVariant, "stock" | "backordered"> {
  const available = readFlag(textIn(variant.available));
  if (available === false) return { stock: 0 };
  const stated = shopifyStock({
    tracker: "inventory_management" in variant ? textIn(variant.inventory_management) : undefined,
    sellsAtZero: textIn(variant.inventory_policy).toLowerCase() === "continue",
    quantity: textIn(variant.inventory_quantity),
  });
  return available && stated.stock === 0 ? { stock: "unknown" } : stated;
}

function sourceOf(image: unknown): string {
  return textIn(isObject(image) ? image.src : image);
}
