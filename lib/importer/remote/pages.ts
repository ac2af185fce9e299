import { readFile, rm } from "node:fs/promises";
import { type JsonObject, isObject, objectsIn, textIn } from "../syntax/json";
import { refuse } from "../refusals";
import { type Answer, type Fetcher, shown } from "./fetcher";

export interface Page extends Answer {
  /** Undefined if the answer is no JSON. */
  json: unknown;
  /** Undefined if the answer is no list of products. */
  items: JsonObject[] | undefined;
  isLocked: boolean;
}

export async function getPage(fetcher: Fetcher, url: URL, query: Record<string, string> = {}): Promise<Page> {
  const address = new URL(url);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
  const answer = await fetcher.get(address);
  const text = await readFile(answer.file, "utf8");
  await rm(answer.file);
  const json = answer.status === 200 ? parseJson(text) : undefined;
  const list = isObject(json) ? json.products : json;
  const asksForPassword = /\/password\/?$/.test(answer.url.pathname) || (!json && text.includes("storefront_password"));
  const items = Array.isArray(list) ? objectsIn(list) : undefined;
  return { ...answer, json, items, isLocked: answer.status === 401 || asksForPassword };
}

/** Every item of a paged list, once. A page that fails fails them all, since part of a catalog would retire the rest. */
export async function* allItems(first: Page, getNext: (page: string) => Promise<Page>): AsyncGenerator<JsonObject> {
  const seen = new Set<string>();
  const lastPage = Number(first.headers.get("x-wp-totalpages")) || Infinity;
  for (let [number, page] = [1, first]; ; page = await getNext(String(++number))) {
    if (!page.items) throw pageFailure(page);
    const before = seen.size;
    for (const item of page.items) {
      const id = textIn(item.id ?? item.handle);
      if (seen.size < seen.add(id).size) yield item;
    }
    // A saved copy of the list answers every page with the same items.
    if (seen.size === before || number >= lastPage) return;
  }
}

export function pageFailure({ isLocked, status, url }: Pick<Page, "isLocked" | "status" | "url">): Error {
  if (isLocked) return refuse("shop_locked", { url: url.origin });
  if ([429, 430].includes(status) && url.pathname.endsWith("/products.json"))
    return refuse("shop_busy", { url: url.origin });
  if (status !== 200) return refuse("address_status", { url: shown(url), status });
  return refuse("address_unreachable", { url: shown(url), cause: "its answer is not a list of products" });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
