import type { ImportProblem } from "@/lib/contracts/import";
import type { StockCount } from "@/lib/contracts/product";
import type { Choice, Draft, DraftVariant } from "../draft";
import { problemAt } from "../problems";
import { slugOf } from "./ids";

/** More than a buyer would look through. */
const MOST_COMBINATIONS = 250;
const WHOLE_PRODUCT = "*";

/** A draft variant, with what its own row and its product add. */
export interface Offer extends DraftVariant {
  row: number;
  title: string;
  options: Record<string, string>;
  stock: StockCount;
  /** It is a further choice of the offer before it, and no variant of the source's. */
  isFurtherChoice?: boolean;
}

export function offersOf(drafts: Draft[], problems: ImportProblem[]): Offer[] {
  const [product] = drafts;
  let rows = drafts.filter(({ variants }) => variants.length > 0);
  if (rows.length === 0 && product?.standIn) {
    rows = [{ ...product, variants: product.standIn.variants }];
    if (product.standIn.problem) problems.push(product.standIn.problem);
  }
  // Where each row repeats the product with a picture and link of its own, those are its variant's.
  const isRowOwn = (key: "images" | "url"): boolean =>
    new Set(rows.flatMap((row) => String(row[key] ?? "") || [])).size > 1 && !product?.page;
  const [ownImages, ownUrls] = [isRowOwn("images"), isRowOwn("url")];
  return rows.flatMap(({ row, title = "", images, url, variants }) =>
    variants.map((variant) =>
      Object.assign(variant, stockOf(variant, product?.sharedStock ?? "unknown"), {
        row,
        title,
        options: product?.variantOptions?.[variant.id ?? ""] ?? variant.options ?? {},
        image: variant.image || (ownImages ? images?.[0] : undefined),
        url: variant.url || (ownUrls && url) || undefined,
        hidden: variant.hidden ?? rows[0]?.variants[0]?.hidden,
      }),
    ),
  );
}

/** A variant with no count of its own draws on its product's too, unless that would sell it out. */
function stockOf({ stock, stockId }: DraftVariant, whole: StockCount): Pick<Offer, "stock" | "stockId"> {
  const isCounted = typeof whole === "number";
  if (stock !== "shared" && !(stock === "unknown" && isCounted && whole > 0))
    return { stock: stock ?? "unknown", stockId };
  return { stock: whole, stockId: isCounted ? WHOLE_PRODUCT : undefined };
}

/** An offer that leaves an option open, as "Any size" does, becomes one for each choice. They share its count. */
export function withEachChoice(offers: Offer[], product: Draft | undefined, problems: ImportProblem[]): Offer[] {
  const choices = new Map(Object.entries(product?.choices ?? {}));
  const stated = new Set(offers.map(({ options }) => JSON.stringify(options)));
  let combinations = 0;
  return offers.flatMap((offer) => {
    const given = Object.fromEntries(Object.entries(offer.options).filter(([, value]) => value));
    const open = Object.keys(offer.options).filter((name) => !given[name] && choices.get(name)?.length);
    if (open.length === 0) return Object.assign(offer, { options: given });
    combinations += open.reduce((count, name) => count * (choices.get(name)?.length ?? 1), 1);
    if (combinations > MOST_COMBINATIONS) {
      problems.push(problemAt(offer.row, "unpriced_variations", { title: offer.title }));
      return { ...offer, options: given, shopId: undefined };
    }
    return open
      .reduce<Choice[][]>(
        (picks, name) => picks.flatMap((pick) => (choices.get(name) ?? []).map((next) => [...pick, next])),
        [[]],
      )
      .map((picks) => chosen(offer, open, picks))
      .filter(({ options }) => !stated.has(JSON.stringify(options)))
      .map((each, place) => ({ ...each, isFurtherChoice: place > 0 }));
  });
}

function chosen(offer: Offer, open: string[], picks: Choice[]): Offer {
  const options = Object.entries(offer.options).map(([name, value]) => [
    name,
    value || picks[open.indexOf(name)]?.value,
  ]);
  const queries = picks.map(({ query }) => query);
  return {
    ...offer,
    id: offer.id && `${offer.id}-${slugOf(picks.map(({ value }) => value).join(" "))}`,
    options: Object.fromEntries(options.filter(([, value]) => value)) as Record<string, string>,
    // The shop's cart turns down the bare id, so without the choices the buyer is sent to the product's page.
    shopId: offer.shopId && queries.every(Boolean) ? `${offer.shopId}?${queries.join("&")}` : undefined,
    stockId:
      offer.stockId ||
      (typeof offer.stock === "number"
        ? WHOLE_PRODUCT + (offer.id ?? Object.values(offer.options).join(""))
        : undefined),
  };
}
