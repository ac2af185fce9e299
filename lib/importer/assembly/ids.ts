import { createHash } from "node:crypto";
import type { StoredGift } from "@/lib/catalog/gift";
import type { Product } from "@/lib/contracts/product";
import { KEPT } from "../limits";
import { addTo } from "./add-to";

const LONGEST_SLUG = 80;
/** No slug holds it, so an id with it is known to be a twin's. */
const TWIN_MARK = "--";

/** Lower-case words joined by hyphens, in any script. */
export function slugOf(text: string): string {
  const slug = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[a-z])[\u0300-\u036F]+|['’\uFE0F]/g, "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")
    .replace(/^-|-$/g, "");
  return slug ? shortened(slug, LONGEST_SLUG) : digest(text);
}

/** An id of a length that tools accept. */
export function boundedId(id: string): string {
  return shortened(id, KEPT.id - 10);
}

/** Adds the id to those taken, numbered if it already is. */
export function claimId(id: string, taken: Set<string>): string {
  let free = id;
  // Starting from the number taken keeps thousands of equal ids from costing millions of tries.
  for (let number = taken.has(`${id}-9`) ? taken.size : 2; taken.has(free); number++) free = `${id}-${number}`;
  taken.add(free);
  return free;
}

/** The slug that a twin's id was made from, or the id itself. */
export function slugIn(id: string): string {
  return id.split(TWIN_MARK)[0] ?? id;
}

/**
 * Ids for products that have none and share a title. Each keeps the id of the stored gift that it is most like, so
 * that ids outlive a new order of rows, new prices, and a twin's coming or going.
 */
export function twinIds(slug: string, twins: Product[], stored: StoredGift[], taken: Set<string>): string[] {
  const ids = new Map<Product, string>();
  const inOrder = twins.toSorted(byPrice);
  const match = (candidates: Product[], likeness: Likeness): void => {
    const free = new Map<string, Product[]>();
    for (const gift of candidates.toSorted(byPrice).reverse())
      if (!taken.has(gift.id)) addTo(free, likeness(gift), gift);
    for (const twin of inOrder) {
      const found = !ids.has(twin) && likeness(twin) && free.get(likeness(twin))?.pop();
      if (found) ids.set(twin, claimId(found.id, taken));
    }
  };
  for (const likeness of LIKENESSES) match(stored, likeness);
  // A gift that is still on sale has more likely been edited than swapped. One that has gone must not lend its
  // orders and corrections to a stranger.
  const current = stored.filter(({ status }) => status !== "retired");
  match(current, (product) => String(priceOf(product)));
  match(current, () => "any");

  const isAlone = twins.length === 1 && !taken.has(slug);
  for (const twin of inOrder) {
    if (!ids.has(twin)) ids.set(twin, claimId(isAlone ? slug : slug + TWIN_MARK + digest(traitsOf(twin)), taken));
  }
  return twins.map((twin) => ids.get(twin) ?? slug);
}

type Likeness = (product: Product) => string;

/** Ways to know a product again, the surest first. A blank says nothing. */
const LIKENESSES: Likeness[] = [
  (product) => traitsOf(product) + priceOf(product),
  traitsOf,
  ({ variants }) => variants[0]?.sku ?? "",
  ({ url }) => url ?? "",
  ({ images }) => images[0] ?? "",
  ({ description }) => description,
];

/** All that tells twins apart, but for price and stock, which change. */
function traitsOf({ title, description, category, url, images, variants: [variant] }: Product): string {
  return JSON.stringify([title, description, category, url, images[0], variant?.sku, variant?.options]);
}

function byPrice(one: Product, other: Product): number {
  return Number(priceOf(one) - priceOf(other));
}

function priceOf({ variants }: Product): bigint {
  return variants[0]?.price ?? 0n;
}

function shortened(id: string, most: number): string {
  if (id.length <= most) return id;
  return `${id.slice(0, most - 9).replace(/(?:-|[\uD800-\uDBFF])$/, "")}-${digest(id)}`;
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}
