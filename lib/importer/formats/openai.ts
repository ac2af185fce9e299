import { currencyDigits, isCurrency } from "@/lib/contracts/currencies";
import type { Draft, DraftVariant } from "../draft";
import { type JsonObject, isObject, objectsIn, textIn } from "../syntax/json";
import { headerNames } from "../tables/columns";
import { readCategories } from "../values/lists";
import { readInStock, saysBackordered } from "../values/words";
import { FEED_NAMES, feedLayout } from "./feed-item";
import type { CatalogFormat } from "./format";

const SEARCH_FLAG = "is_eligible_search|enable_search";

/** Today's names, and then those of the first version, which were Google's. */
const HEADERS = headerNames({
  ...FEED_NAMES,
  id: "item_id|id",
  parent: "group_id|item_group_id",
  url: "url|link",
  image: "image_url|image_link",
  stock: "inventory_quantity",
  published: SEARCH_FLAG,
  category: "product_category|product_type",
  options: "variant_dict",
});

/** OpenAI's feed has two shapes: a row for each variant, as a table or JSON, and a JSON object for each product. */
export const openaiFeed: CatalogFormat = {
  id: "openai-feed",
  label: "OpenAI product feed",
  table(start) {
    const { header } = start;
    const isOwn = header.has(SEARCH_FLAG) || header.has("item_id", "availability", "seller_name|variant_dict|group_id");
    return isOwn ? feedLayout(start, HEADERS) : undefined;
  },
  json: { recognises: isProduct, read: productOf },
};

/** Other shops' JSON has `price.amount` too, but in major units, and without these parts. */
function isProduct({ variants, description, media }: JsonObject): boolean {
  const [variant] = objectsIn(variants);
  if (!variant || !isObject(variant.price) || !Number.isInteger(variant.price.amount)) return false;
  const hasOwnText = [description, variant.description].some((text) => descriptionIn(text));
  return (
    hasOwnText ||
    isObject(variant.availability) ||
    "variant_options" in variant ||
    objectsIn(media).some(({ type }) => type === "image")
  );
}

function productOf(item: JsonObject, row: number): Draft {
  const variants = objectsIn(item.variants);
  const [first = {}] = variants;
  return {
    row,
    id: textIn(item.id),
    title: textIn(item.title) || textIn(first.title),
    description: descriptionIn(item.description) || descriptionIn(first.description),
    ...readCategories(objectsIn(first.categories).map(({ value }) => textIn(value))),
    images: [...picturesIn(item), ...picturesIn(first)],
    url: textIn(item.url) || textIn(first.url),
    variants: variants.map((variant) => variantOf(variant, variants.length > 1)),
  };
}

function variantOf(variant: JsonObject, hasSiblings: boolean): DraftVariant {
  const { available, status } = isObject(variant.availability) ? variant.availability : ({} as JsonObject);
  const options = objectsIn(variant.variant_options).map(({ name, value }) => [textIn(name), textIn(value)] as const);
  return {
    id: textIn(variant.id),
    options: options.length === 0 && hasSiblings ? { Option: textIn(variant.title) } : Object.fromEntries(options),
    price: priceIn(variant.price),
    wasPrice: priceIn(variant.list_price),
    stock: available === false || readInStock(textIn(status)) === false ? 0 : "unknown",
    backordered: saysBackordered(textIn(status)),
    image: picturesIn(variant)[0],
    url: textIn(variant.url),
  };
}

/** Amounts are in minor units. */
function priceIn(price: unknown): string {
  if (!isObject(price)) return "";
  const currency = textIn(price.currency).toUpperCase();
  return isCurrency(currency) ? `${textIn(price.amount)}e-${currencyDigits(currency)} ${currency}` : "";
}

function descriptionIn(text: unknown): string {
  return isObject(text) ? textIn(text.plain ?? text.html ?? text.markdown) : "";
}

function picturesIn({ media }: JsonObject): string[] {
  return objectsIn(media).flatMap(({ type, url }) => (type === "image" ? textIn(url) : []));
}
