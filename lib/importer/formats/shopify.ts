import type { DraftVariant } from "../draft";
import { readCount } from "../values/words";

interface Inventory {
  /** Blank if Shopify does not track this variant; undefined if the source does not say. */
  tracker: string | undefined;
  sellsAtZero: boolean;
  quantity: string;
}

/** An untracked variant is on sale whatever its quantity says. One that sells at zero is then on back-order. */
export function shopifyStock({
  tracker,
  sellsAtZero,
  quantity,
}: Inventory): Pick<DraftVariant, "stock" | "backordered"> {
  if (tracker === "") return { stock: "unlimited" };
  const count = readCount(quantity);
  return sellsAtZero ? { stock: "unlimited", backordered: count === 0 } : { stock: count ?? "unknown" };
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
