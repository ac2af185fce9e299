import type { ProductVariant } from "@/lib/contracts/product";
import { clip } from "@/lib/contracts/text";
import { KEPT } from "../limits";
import { problemAt } from "../problems";
import { pictureAddress, webAddress } from "../values/links";
import { boundedId, claimId, slugOf } from "./ids";
import type { Offer } from "./offers";
import { type Context, availabilityOf, pricesOf } from "./terms";

/** One for each offer, in their order. */
export function variantsOf(offers: Offer[], productId: string, context: Context): ProductVariant[] {
  const { shopUrl, cartIds } = context.style;
  const ids = new Set<string>();
  return withDistinctOptions(offers, context).map((offer) => {
    const { id, sku } = offer;
    // Square gives this name to an item's only variation.
    const options = offers.length === 1 && offer.options.Option === "Regular" ? {} : offer.options;
    const named = Object.values(options).join(" ");
    return {
      id: claimId(boundedId(id || (named ? slugOf(named) : "default")), ids),
      sku: sku || null,
      options,
      ...pricesOf(offer, context),
      expires: offer.expires,
      availableOn: availabilityOf(offer, context),
      stock: offer.stock,
      stockId: offer.stockId || undefined,
      image: (offer.image && pictureAddress(offer.image, shopUrl)) || null,
      url: (offer.url && webAddress(offer.url, shopUrl)) || null,
      shopId: offer.shopId || cartIds?.(productId, options) || null,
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
