import type { ImportProblem } from "@/lib/contracts/import";
import type { ProductVariant, StockCount } from "@/lib/contracts/product";
import { clip } from "@/lib/contracts/text";
import type { Draft, DraftVariant } from "../draft";
import { KEPT } from "../limits";
import { problemAt } from "../problems";
import { pictureAddress, webAddress } from "../values/links";
import { readPrice } from "../values/price";
import type { CatalogStyle } from "./catalog-style";
import { boundedId, claimId, slugOf } from "./ids";

/** A draft variant, with what its own row and its product add. */
export interface Offer extends DraftVariant {
  row: number;
  title: string;
  options: Record<string, string>;
  stock: StockCount;
}

interface Context {
  title: string;
  style: CatalogStyle;
  problems: ImportProblem[];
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
  const stocks = sharesOf(rows, product?.sharedStock ?? "unknown");
  return rows.flatMap(({ row, title = "", images, url, variants }) =>
    variants.map((variant) =>
      Object.assign(variant, {
        row,
        title,
        options: product?.variantOptions?.[variant.id ?? ""] ?? variant.options ?? {},
        stock: stocks.get(variant) ?? (variant.stock === "shared" ? undefined : variant.stock) ?? "unknown",
        image: variant.image || (ownImages ? images?.[0] : undefined),
        url: variant.url || (ownUrls && url) || undefined,
        hidden: variant.hidden ?? rows[0]?.variants[0]?.hidden,
      }),
    ),
  );
}

/**
 * Deals a product's count out among the variants that draw on it, since each would otherwise sell all of it. Each gets
 * at least one while any is left. A variant with no count of its own draws on it too, unless that would sell it out.
 */
function sharesOf(rows: Draft[], whole: StockCount): Map<DraftVariant, StockCount> {
  const isCounted = typeof whole === "number" && whole > 0;
  const sharing = rows
    .flatMap(({ variants }) => variants)
    .filter(({ stock, hidden }) => !hidden && (stock === "shared" || (isCounted && stock === "unknown")));
  const shareAt = (place: number): StockCount =>
    isCounted ? Math.max(1, Math.ceil((whole - place) / sharing.length)) : whole;
  return new Map(sharing.map((variant, place) => [variant, shareAt(place)]));
}

export function variantsOf(offers: Offer[], context: Context): ProductVariant[] {
  const { shopUrl } = context.style;
  const ids = new Set<string>();
  return withDistinctOptions(offers, context).map((offer) => {
    const { id, sku, options } = offer;
    const named = Object.values(options).join(" ");
    return {
      id: claimId(boundedId(id || (named ? slugOf(named) : "default")), ids),
      sku: sku || null,
      options,
      price: priceOf(offer, context),
      stock: offer.stock,
      image: (offer.image && pictureAddress(offer.image, shopUrl)) || null,
      url: (offer.url && webAddress(offer.url, shopUrl)) || null,
      shopId: offer.shopId || null,
    };
  });
}

/** A buyer must be able to tell variants apart, so those with the same options get their title or SKU as one. */
function withDistinctOptions(offers: Offer[], { title, style, problems }: Context): Offer[] {
  const distinct = (describe: (offer: Offer) => string | undefined): number => new Set(offers.map(describe)).size;
  const optionsOf = ({ options }: Offer): string => JSON.stringify(options);
  if (distinct(optionsOf) === offers.length) return offers;
  const key = (["title", "sku", "id"] as const).find(
    (name) =>
      offers.every((offer) => offer[name]) && distinct((offer) => optionsOf(offer) + offer[name]) > distinct(optionsOf),
  );
  if (!key) return offers;
  const other = offers.find((offer) => offer.title !== title);
  if (key === "title" && other && style.format === "plain") {
    problems.push(problemAt(other.row, "shared_id", { title: other.title, value: title }));
  }
  return offers.map((offer) => ({
    ...offer,
    options: { ...offer.options, Option: clip(offer[key] ?? "", KEPT.label) },
  }));
}

function priceOf(offer: Offer, { title, style: { prices }, problems }: Context): bigint | null {
  const regular = readPrice(offer.price, offer.currency, prices);
  const sale = readPrice(offer.salePrice ?? "", offer.currency, prices);
  // A sale price that cannot be settled leaves the true price unknown, and the regular one would overcharge.
  const [price, text] =
    typeof regular === "bigint" && sale === "ambiguous_price" ? [sale, offer.salePrice] : [regular, offer.price];
  if (typeof price === "bigint") return typeof sale === "bigint" && sale < price ? sale : price;

  const options = Object.values(offer.options).join(", ");
  const value = price === "other_currency" && offer.currency ? `${text} ${offer.currency}` : (text ?? "");
  const params = { title: options ? `${clip(title, 50)} (${options})` : title, value, currency: prices.currency };
  problems.push(problemAt(offer.row, price, params));
  return null;
}
