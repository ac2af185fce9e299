import type { ComparedGift, CompareInput, Comparison } from "@/lib/contracts/comparison";
import { UserError } from "@/lib/contracts/errors";
import { languageOf } from "@/lib/contracts/language";
import { toMinor, toMoney } from "@/lib/contracts/money";
import { clip } from "@/lib/contracts/text";
import { formatCountry, formatMoney } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import type { Queries } from "@/lib/platform/database/database";
import { todayIn } from "@/lib/shop/calendar";
import { exchangeRate } from "@/lib/shop/rates";
import { findGifts, giftOnSale } from "./find-gifts";
import {
  buyableVariants,
  cheapestVariant,
  type Gift,
  giftIn,
  MAX_TITLE_LENGTH,
  pictureOf,
  type SellableVariant,
} from "./gift";
import { stockText } from "./gift-detail";
import { materialsIn, measuresIn } from "./measures";
import type { Storefront } from "./storefront";
import { awaitedUntil } from "./timing";

const MAX_CELL_LENGTH = 160;
const NOT_STATED = "—";

export async function compareGifts(
  db: Queries,
  storefront: Storefront,
  { giftIds, currency = storefront.currency }: CompareInput,
  locale: string,
): Promise<Comparison> {
  const different = [...new Set(giftIds)];
  if (different.length < 2) throw new UserError("A gift cannot be compared with itself.", "Give 2 to 4 different ids.");
  const found = await findGifts(db, storefront, different);
  const gifts = different.map((id) => giftIn(giftOnSale(found, id, storefront), languageOf(locale)));

  const t = resultMessages(locale);
  const facts = gifts.map((gift) => factsOf(gift, storefront, locale, currency));
  const differences = ASPECTS.map((aspect) => ({
    aspect,
    label: t(aspect),
    values: facts.map((fact) => clip(fact[aspect] || NOT_STATED, MAX_CELL_LENGTH)),
  })).filter(
    ({ aspect, values }) => new Set(values).size > 1 || (aspect === "price" && currency !== storefront.currency),
  );
  return { gifts: gifts.map((gift) => comparedGift(gift, storefront)), differences };
}

const ASPECTS = [
  "price",
  "availability",
  "materials",
  "measures",
  "category",
  "brand",
  "delivery",
  "leadDays",
  "choices",
  "minAge",
  "allergens",
  "shipsTo",
] as const;

function factsOf(
  gift: Gift,
  { currency, settings, catalog }: Storefront,
  locale: string,
  shoppersCurrency: string,
): Record<(typeof ASPECTS)[number], string | null> {
  const t = resultMessages(locale);
  const inStock = buyableVariants(gift);
  const prices = (inStock.length > 0 ? inStock : gift.variants).map(({ price }) => price).sort((a, b) => Number(a - b));
  const priceRange = new Set([...prices.slice(0, 1), ...prices.slice(-1)]);
  const rangeIn = (wanted: string): string =>
    [...priceRange]
      .map((price) => toMoney(price, currency).amount / exchangeRate(settings, wanted, currency))
      .map((amount) => formatMoney(toMoney(toMinor(amount, wanted, "nearest"), wanted), locale))
      .join(" – ");
  const text = `${gift.title}\n${gift.description}`;
  const isTranslated = gift.translations[languageOf(locale)]?.description !== undefined;
  return {
    price: shoppersCurrency === currency ? rangeIn(currency) : `${rangeIn(currency)} (≈ ${rangeIn(shoppersCurrency)})`,
    materials: materialsIn(text, isTranslated ? languageOf(locale) : (catalog?.language ?? "en")),
    measures: measuresIn(text),
    availability: stockText(
      inStock.length > 0,
      awaitedUntil(cheapestVariant(gift), todayIn(settings.timeZone)),
      locale,
    ),
    category: gift.category,
    brand: gift.vendor,
    delivery: t(gift.delivery),
    leadDays: gift.leadDays ? t("workingDays", { count: gift.leadDays }) : null,
    choices: choicesAmong(inStock),
    minAge: gift.minAge ? t("fromAge", { age: gift.minAge }) : null,
    allergens: gift.allergens && (gift.allergens.join(", ") || t("none")),
    shipsTo: gift.shipsTo?.map((code) => formatCountry(code, locale)).join(", ") ?? null,
  };
}

/** "Size: S, M; Colour: Red" */
function choicesAmong(variants: readonly SellableVariant[]): string {
  const names = new Set(variants.flatMap(({ options }) => Object.keys(options)));
  const valuesOf = (name: string): string[] => [...new Set(variants.flatMap(({ options }) => options[name] ?? []))];
  return [...names].map((name) => `${name}: ${valuesOf(name).join(", ")}`).join("; ");
}

function comparedGift(gift: Gift, { currency, origin }: Storefront): ComparedGift {
  const { title, description } = gift;
  const variant = cheapestVariant(gift);
  return {
    id: gift.id,
    title: clip(title, MAX_TITLE_LENGTH),
    summary: clip(description.replace(/\s+/g, " "), MAX_CELL_LENGTH),
    price: toMoney(variant.price, currency),
    image: pictureOf(gift, undefined, origin),
    url: gift.url,
    delivery: gift.delivery,
    available: variant.unitsLeft > 0,
  };
}
