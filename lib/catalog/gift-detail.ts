import type { GiftDetail, GiftResult, ShopFacts } from "@/lib/contracts/gift";
import { languageOf } from "@/lib/contracts/language";
import { type Money, toMinor, toMoney } from "@/lib/contracts/money";
import { clip } from "@/lib/contracts/text";
import { formatDay } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import type { Queries } from "@/lib/platform/database/database";
import { todayIn } from "@/lib/shop/calendar";
import { findGifts, giftOnSale } from "./find-gifts";
import { absoluteUrl, type Gift, giftIn, MAX_TITLE_LENGTH } from "./gift";
import { listedVariants, type VariantWish } from "./listed-variants";
import { sizeOptionsOf } from "./sizes";
import type { Storefront } from "./storefront";
import { awaitedUntil } from "./timing";

const MAX_DESCRIPTION_LENGTH = 1200;
const MAX_PICTURES = 10;

export async function describeGift(
  db: Queries,
  storefront: Storefront,
  id: string,
  locale: string,
  wish: VariantWish = {},
): Promise<GiftResult> {
  const gift = giftOnSale(await findGifts(db, storefront, [id]), id, storefront);
  return { gift: giftDetail(giftIn(gift, languageOf(locale)), storefront, wish), shop: shopFacts(storefront) };
}

function giftDetail(gift: Gift, { currency, origin, settings }: Storefront, wish: VariantWish): GiftDetail {
  const variants = listedVariants(gift.variants, wish);
  const { title, description } = gift;
  const today = todayIn(settings.timeZone);
  return {
    id: gift.id,
    title: clip(title, MAX_TITLE_LENGTH),
    description: clip(description, MAX_DESCRIPTION_LENGTH),
    images: gift.images.slice(0, MAX_PICTURES).map((image) => absoluteUrl(image, origin)),
    url: gift.url,
    delivery: gift.delivery,
    category: gift.category,
    minAge: gift.minAge,
    allergens: gift.allergens,
    leadDays: gift.leadDays,
    shipsTo: gift.shipsTo,
    personalisation: gift.personalisation ?? [],
    minQuantity: gift.minQuantity ?? null,
    maxQuantity: gift.maxQuantity ?? null,
    sizeOptions: sizeOptionsOf(gift),
    moreVariants: gift.variants.length - variants.length,
    variants: variants.map(({ id, sku, options, price, wasPrice, unitsLeft, availableOn, image }) => ({
      id,
      sku,
      options,
      price: toMoney(price, currency),
      ...(wasPrice && wasPrice > price && { wasPrice: toMoney(wasPrice, currency) }),
      available: unitsLeft > 0,
      availableOn: awaitedUntil({ availableOn }, today),
      image: image && absoluteUrl(image, origin),
    })),
  };
}

/** "In stock", "Sold out", or how long it is awaited. */
export function stockText(available: boolean, availableOn: string | undefined, locale: string): string {
  const t = resultMessages(locale);
  if (!available || !availableOn) return t(available ? "inStock" : "soldOut");
  return availableOn === "unknown" ? t("backOrder") : t("preOrder", { day: formatDay(availableOn, locale) });
}

export function shopFacts({ name, settings, currency }: Storefront): ShopFacts {
  const money = (amount: number): Money => toMoney(toMinor(amount, currency), currency);
  return {
    name,
    shipping: settings.zones.map(({ countries, price, freeOver, workingDays }) => ({
      countries,
      price: money(price),
      freeOver: freeOver === undefined ? null : money(freeOver),
      workingDays,
    })),
    returns: settings.returns ?? null,
    contact: settings.contact ?? null,
    taxIncluded: settings.taxIncluded ?? null,
  };
}
