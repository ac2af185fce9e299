import { isCurrency } from "@/lib/contracts/currencies";
import type { Reading, SourceFacts } from "../draft";
import { isShopifyProduct, shopifyJson, shopifyProduct } from "../formats/shopify-json";
import { isWooProduct, wooProduct, woocommerceJson } from "../formats/woocommerce-json";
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

const shopify: ShopApi = {
  endpoint: /\/products\.json(?:\?|$)/,
  paths: ["/products.json"],
  query: { limit: "250" },
  recognises: isShopifyProduct,
  async read({ fetcher, first, get }, reading) {
    let row = 0;
    for await (const item of allItems(first, (page) => get({ page }))) {
      reading.add(shopifyProduct(item, ++row));
      reading.progress({ phase: "downloading", done: row, total: null });
    }
    const shopUrl = first.url.origin + first.url.pathname.replace(/(?:\/collections\/[^/]+)?\/products\.json$/, "");
    const currency = reading.choices.currency ?? (await shopifyCurrency(fetcher, shopUrl));
    return { format: shopifyJson, shopUrl, currency };
  },
};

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
    const parents = new Map<string, unknown>();
    let row = 0;
    for await (const item of allItems(first, (page) => get({ page }))) {
      for (const { id } of objectsIn(item.variations)) parents.set(textIn(id), item.id);
      reading.add(wooProduct(item, ++row));
      reading.progress({ phase: "downloading", done: row, total });
    }
    const getVariations = (page: string): Promise<Page> => get({ type: "variation", page });
    const variations = parents.size > 0 ? await getVariations("1") : undefined;
    // Old versions do not know the type, and their products stand in for their variations.
    if (variations && variations.status !== 400) {
      for await (const item of allItems(variations, getVariations)) {
        const parent = parents.get(textIn(item.id));
        if (parent !== undefined) reading.add(wooProduct({ ...item, type: "variation", parent }, ++row));
      }
    }
    const shopUrl = first.url.origin + first.url.pathname.replace(/\/(?:wp-json\/.*|index\.php.*)?$/, "");
    return { format: woocommerceJson, shopUrl };
  },
};

export const SHOP_APIS = [shopify, woocommerce];
