import type { Language } from "@/lib/contracts/language";
import type { Product, ProductText, ProductVariant } from "@/lib/contracts/product";
import type { Correction } from "./corrections";

/** `held_back` has no usable price; `retired` was missing from the last import. Only `live` gifts are sold. */
export type GiftStatus = "live" | "hidden" | "held_back" | "retired";

export interface StoredVariant extends ProductVariant {
  /** When a file first gave its count. */
  countedAt: Date;
  /** Its latest other counts, each with that time in milliseconds, so that an old file is known when it comes back. */
  pastCounts?: [count: number, at: number][];
}

/** A product as one catalog version holds it. */
export interface StoredGift extends Product {
  status: GiftStatus;
  /** JSON that only the taxonomy and the recommender read. */
  classification: string;
  variants: StoredVariant[];
}

export interface SellableVariant extends StoredVariant {
  price: bigint;
  /** `Infinity` where there is no count. */
  unitsLeft: number;
}

/** A product as it stands now: with the merchant's corrections, and only the variants that have a price. */
export interface Gift extends StoredGift {
  variants: SellableVariant[];
  correction: Correction;
}

/** Results quote a merchant's text at a bounded length. */
export const MAX_TITLE_LENGTH = 200;

export function textIn(gift: Pick<Product, "title" | "description" | "translations">, language: Language): ProductText {
  const translation = gift.translations[language];
  return { title: translation?.title ?? gift.title, description: translation?.description ?? gift.description };
}

/** A variant's options in the shopper's language, as far as the merchant has translated them. */
export function optionsIn(
  { translations }: Pick<Product, "translations">,
  options: Record<string, string>,
  language: Language,
): Record<string, string> {
  const words = translations[language]?.options;
  if (!words) return options;
  const translated = (word: string): string => (Object.hasOwn(words, word) && words[word]) || word;
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [translated(name), translated(value)]));
}

/** The gift as a shopper reads it. */
export function giftIn(gift: Gift, language: Language): Gift {
  const translation = gift.translations[language];
  if (!translation) return gift;
  return {
    ...gift,
    ...textIn(gift, language),
    category: translation.category ?? gift.category,
    variants: gift.variants.map((variant) => ({ ...variant, options: optionsIn(gift, variant.options, language) })),
  };
}

/** Such as "Apron (M, Sand)". */
export function variantTitle({ title }: Pick<Product, "title">, { options }: Pick<ProductVariant, "options">): string {
  const values = Object.values(options).join(", ");
  return values ? `${title} (${values})` : title;
}

/** The demo's pictures are paths on our own server, and a widget runs on another origin. */
export function absoluteUrl(address: string, origin: string): string {
  return address.startsWith("/") ? origin + address : address;
}

export function pictureOf(
  gift: Pick<Product, "images">,
  variant: ProductVariant | undefined,
  origin: string,
): string | null {
  const picture = variant?.image ?? gift.images[0];
  return picture ? absoluteUrl(picture, origin) : null;
}

export function buyableVariants({ variants }: Gift): SellableVariant[] {
  return variants.filter(({ unitsLeft }) => unitsLeft > 0);
}

/** Of a gift on sale: the cheapest variant that can be bought, or else the cheapest of all. */
export function cheapestVariant(gift: Gift): SellableVariant {
  const inStock = buyableVariants(gift);
  return (inStock.length > 0 ? inStock : gift.variants).reduce((best, next) => (next.price < best.price ? next : best));
}
