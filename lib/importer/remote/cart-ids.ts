import { isUserError } from "@/lib/contracts/errors";
import type { CartIds } from "../assembly/catalog-style";
import { cleanDraft } from "../assembly/clean-draft";
import type { Reading } from "../draft";
import { shopifyProduct } from "../formats/shopify-json";
import { problemAt } from "../problems";
import { type Page, getPage } from "./pages";
import { withFetcher } from "./read-address";
import { SHOPIFY_PAGE, shopifyItems } from "./shop-apis";

/** Shopify's CSV lacks the variant ids that a cart link takes, and the shop's public list has them. */
export async function readCartIds(shopUrl: string, reading: Reading): Promise<CartIds | undefined> {
  const keyOf = (handle: string | undefined, options: Record<string, string> = {}): string =>
    JSON.stringify([handle, ...Object.values(options)]);
  const ids = new Map<string, string | undefined>();
  const url = new URL(`${shopUrl}/products.json`);
  try {
    await withFetcher(url, reading, async (fetcher) => {
      const get = (page: string): Promise<Page> => getPage(fetcher, url, { limit: String(SHOPIFY_PAGE), page });
      for await (const item of shopifyItems(await get("1"), get, () => undefined)) {
        const { id, variants } = cleanDraft(shopifyProduct({ ...item, body_html: "" }, 0));
        for (const { options, shopId } of variants) ids.set(keyOf(id, options), shopId);
      }
    });
  } catch (error) {
    // The file is whole without them.
    if (!isUserError(error)) throw error;
    reading.report(problemAt(0, "no_cart_ids", { url: shopUrl }));
  }
  return (handle, options) => ids.get(keyOf(handle, options));
}
