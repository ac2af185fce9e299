import { isCurrency } from "@/lib/contracts/currencies";
import type { Reading, SourceFacts } from "../draft";
import { isShopifyProduct, shopifyJson, shopifyProduct } from "../formats/shopify-json";
import { isWooProduct, wooCount, wooProduct, woocommerceJson } from "../formats/woocommerce-json";
import { problemAt } from "../problems";
import { type JsonObject, isObject, objectsIn, textIn } from "../syntax/json";
import type { Fetcher } from "./fetcher";
import { type Page, allItems, getPage } from "./pages";

/** A shop's public list of products. */
export interface ShopApi {
  /** Whether an address is the list's own. */
  endpoint: RegExp;
  /** Where the list may be, below a shop's address. */
  paths: string[];
  query: Record<string, string>;
  recognises(item: JsonObject): boolean;
  read(list: ProductList, reading: Reading): Promise<SourceFacts>;
}

export interface ProductList {
  fetcher: Fetcher;
  first: Page;
  get(query: Record<string, string>): Promise<Page>;
}

export const SHOPIFY_PAGE = 250;
const SHOPIFY_MOST_PAGES = 100;

const shopify: ShopApi = {
  endpoint: /\/products\.json(?:\?|$)/,
  paths: ["/products.json"],
  query: { limit: String(SHOPIFY_PAGE) },
  recognises: isShopifyProduct,
  async read({ fetcher, first, get }, reading) {
    let [row, isPartial] = [0, false];
    for await (const item of shopifyItems(
      first,
      (page) => get({ page }),
      () => (isPartial = true),
    )) {
      reading.add(shopifyProduct(item, ++row));
      reading.progress({ phase: "downloading", done: row, total: null });
    }
    if (isPartial) reading.report(problemAt(0, "list_capped", { most: String(SHOPIFY_PAGE * SHOPIFY_MOST_PAGES) }));
    const shopUrl = first.url.origin + first.url.pathname.replace(/(?:\/collections\/[^/]+)?\/products\.json$/, "");
    const currency = reading.choices.currency ?? (await shopifyCurrency(fetcher, shopUrl));
    return { format: shopifyJson, shopUrl, currency, isPartial };
  },
};

/** Shopify answers with HTTP 400 past its last page, however many products the shop has. */
export function shopifyItems(
  first: Page,
  get: (page: string) => Promise<Page>,
  onCapped: () => void,
): AsyncGenerator<JsonObject> {
  return allItems(first, async (number) => {
    const page = await get(number);
    if (page.status !== 400 || Number(number) <= SHOPIFY_MOST_PAGES) return page;
    onCapped();
    return { ...page, items: [] };
  });
}

/** products.json names no currency. The cart's is the one that this caller is shown prices in. */
async function shopifyCurrency(fetcher: Fetcher, shopUrl: string): Promise<string | undefined> {
  for (const path of ["/cart.js", "/meta.json"]) {
    const { json } = await getPage(fetcher, new URL(shopUrl + path));
    const currency = isObject(json) ? textIn(json.currency) : "";
    if (isCurrency(currency)) return currency;
  }
  return undefined;
}

const woocommerce: ShopApi = {
  endpoint: /\/wc\/store(?:\/v\d+)?\/products\/?(?:[?&]|$)/,
  // The second is for sites without pretty permalinks.
  paths: ["/wp-json/wc/store/v1/products", "/?rest_route=/wc/store/v1/products"],
  // By id, so that a product added meanwhile does not shift the pages.
  query: { per_page: "100", orderby: "id", order: "asc" },
  recognises: isWooProduct,
  async read({ first, get }, reading) {
    const total = Number(first.headers.get("x-wp-total")) || null;
    const hidden = await hiddenIds(get);
    const parents = new Map<string, { id: unknown; count: number | undefined }>();
    let row = 0;
    for await (const item of allItems(first, (page) => get({ page }))) {
      for (const { id } of objectsIn(item.variations)) parents.set(textIn(id), { id: item.id, count: wooCount(item) });
      reading.add(wooProduct(hidden.has(item.id) ? { ...item, catalog_visibility: "hidden" } : item, ++row));
      reading.progress({ phase: "downloading", done: row, total });
    }
    const getVariations = (page: string): Promise<Page> => get({ type: "variation", page });
    const variations = parents.size > 0 ? await getVariations("1") : undefined;
    // Old versions do not know the type, and their products stand in for their variations.
    if (variations && variations.status !== 400) {
      for await (const item of allItems(variations, getVariations)) {
        const parent = parents.get(textIn(item.id));
        if (!parent) continue;
        // A variation that draws on its parent's stock shows the parent's count as its own.
        const stock = parent.count !== undefined && parent.count === wooCount(item) ? "parent" : undefined;
        reading.add(wooProduct({ ...item, type: "variation", parent: parent.id, manage_stock: stock }, ++row));
      }
    }
    const shopUrl = first.url.origin + first.url.pathname.replace(/\/(?:wp-json\/.*|index\.php.*)?$/, "");
    return { format: woocommerceJson, shopUrl };
  },
};

/** The Store API lists hidden products with the others, and tells them apart only when asked for them alone. */
async function hiddenIds(get: ProductList["get"]): Promise<Set<unknown>> {
  const getHidden = (page: string): Promise<Page> => get({ catalog_visibility: "hidden", page });
  const ids = new Set<unknown>();
  for await (const { id } of allItems(await getHidden("1"), getHidden)) ids.add(id);
  if (ids.size === 0) return ids;
  // A cache or a saved copy answers every query alike.
  const { items = [] } = await get({ catalog_visibility: "visible", page: "1" });
  return items.some(({ id }) => ids.has(id)) ? new Set() : ids;
}

export const SHOP_APIS = [shopify, woocommerce];
