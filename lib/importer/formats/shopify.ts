import type { StockCount } from "@/lib/contracts/product";
import { readCount } from "../values/words";

interface Inventory {
  /** Blank if Shopify does not track this variant; undefined if the source does not say. */
  tracker: string | undefined;
  sellsAtZero: boolean;
  quantity: string;
}

/** An untracked variant is on sale whatever its quantity says. */
export function shopifyStock({ tracker, sellsAtZero, quantity }: Inventory): StockCount {
  if (tracker === "" || sellsAtZero) return "unlimited";
  return readCount(quantity) ?? "unknown";
}

/** A product without options has one all the same: "Title", with the value "Default Title". */
export function shopifyOptions(names: string[], values: string[]): Record<string, string> {
  const named = values.map((value, index): [string, string] => [names[index] || `Option ${index + 1}`, value]);
  return Object.fromEntries(named.filter(([, value]) => value && !/^default title$/i.test(value)));
}

/** A path, which the shop's address completes once it is known. */
export function shopifyPage(handle: string): string | undefined {
  return handle ? `products/${encodeURIComponent(handle)}` : undefined;
}
