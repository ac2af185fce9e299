import { findGifts, isOnSale } from "@/lib/catalog/find-gifts";
import { absoluteUrl, type Gift } from "@/lib/catalog/gift";
import { giftPages } from "@/lib/catalog/stored-gifts";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { currencyDigits } from "@/lib/contracts/currencies";
import { toMoney } from "@/lib/contracts/money";
import { clip } from "@/lib/contracts/text";

const [LONGEST_TITLE, LONGEST_DESCRIPTION, LONGEST_NAME] = [150, 5000, 70];

/**
 * What is on sale just now as OpenAI's product feed: JSON Lines, with a line for each variant.
 * @param leaveOut is told of each gift that lacks a page or a picture, without which the feed takes no line
 */
export async function* exportOpenaiFeed(shop: ShopContext, leaveOut: (giftId: string) => void): AsyncGenerator<string> {
  const storefront = await shop.storefront();
  for await (const page of storefront.catalog ? giftPages(shop.db, storefront.catalog.id) : []) {
    const gifts = await findGifts(
      shop.db,
      storefront,
      page.map(({ id }) => id),
    );
    for (const gift of [...gifts.values()].filter((each) => isOnSale(each, storefront))) {
      const lines = gift.variants.flatMap((variant) => lineOf(gift, variant, storefront) ?? []);
      if (lines.length < gift.variants.length) leaveOut(gift.id);
      yield* lines;
    }
  }
}

function lineOf(
  gift: Gift,
  variant: Gift["variants"][number],
  { name, settings, currency, origin }: Storefront,
): string | undefined {
  const [url, image] = [variant.url ?? gift.url, variant.image ?? gift.images[0]];
  if (!url || !image) return undefined;
  const priced = (amount: bigint): string =>
    `${toMoney(amount, currency).amount.toFixed(currencyDigits(currency))} ${currency}`;
  const hasVariants = gift.variants.length > 1;
  const isReduced = (variant.wasPrice ?? 0n) > variant.price;
  const isToCome = variant.availableOn !== undefined && Date.parse(variant.availableOn) > Date.now();
  const line = {
    item_id: hasVariants ? `${gift.id}:${variant.id}` : gift.id,
    title: clip(gift.title, LONGEST_TITLE),
    description: clip(gift.description || gift.title, LONGEST_DESCRIPTION),
    url: absoluteUrl(url, origin),
    brand: clip(gift.vendor ?? name, LONGEST_NAME),
    seller_name: name,
    seller_url: settings.url,
    image_url: absoluteUrl(image, origin),
    price: priced(isReduced ? (variant.wasPrice ?? variant.price) : variant.price),
    sale_price: isReduced ? priced(variant.price) : undefined,
    availability: variant.unitsLeft <= 0 ? "out_of_stock" : isToCome ? "pre_order" : "in_stock",
    availability_date: isToCome ? variant.availableOn : undefined,
    product_category: gift.category ?? undefined,
    is_digital: gift.delivery === "digital",
    is_eligible_search: true,
    ...(hasVariants && { group_id: gift.id, listing_has_variations: true, variant_dict: variant.options }),
  };
  return `${JSON.stringify(line)}\n`;
}
