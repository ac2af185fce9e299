import type { ProductVariant } from "@/lib/contracts/product";
import { clip } from "@/lib/contracts/text";
import { KEPT } from "../limits";
import { problemAt } from "../problems";
import { pictureAddress, webAddress } from "../values/links";
import { boundedId, claimId, slugOf } from "./ids";
import type { Offer } from "./offers";
import { type Context, availabilityOf, pricesOf } from "./terms";

/** More than this would no longer help a buyer to choose. */
const MOST_TRAITS = 4;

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

/** A buyer must be able to tell variants apart, so those with the same options get their traits, title or SKU too. */
function withDistinctOptions(given: Offer[], { title, style, problems }: Context): Offer[] {
  if (distinct(given, optionsOf) === given.length) return given;
  const offers = withVaryingTraits(given);
  const told = distinct(offers, optionsOf);
  const key = (["title", "sku", "id"] as const).find(
    (name) =>
      offers.every((offer) => offer[name]) && distinct(offers, (offer) => optionsOf(offer) + offer[name]) > told,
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

function withVaryingTraits(offers: Offer[]): Offer[] {
  const names = Object.keys(offers[0]?.traits ?? {})
    .filter((name) => offers.some(({ traits }) => traits?.[name] !== offers[0]?.traits?.[name]))
    .slice(0, MOST_TRAITS);
  return offers.map((offer) => {
    const varying = Object.entries(offer.traits ?? {}).filter(([name, value]) => value && names.includes(name));
    return { ...offer, options: { ...offer.options, ...Object.fromEntries(varying) } };
  });
}

function distinct(offers: Offer[], describe: (offer: Offer) => string): number {
  return new Set(offers.map(describe)).size;
}

function optionsOf({ options }: Offer): string {
  return JSON.stringify(options);
}
