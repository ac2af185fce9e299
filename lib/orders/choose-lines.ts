import { findGifts, giftOnSale } from "@/lib/catalog/find-gifts";
import { type Gift, pictureOf, type SellableVariant, textIn } from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { languageOf } from "@/lib/contracts/language";
import { toMoney } from "@/lib/contracts/money";
import type { CreateOrderInput } from "@/lib/contracts/order";
import { quote } from "@/lib/contracts/text";
import { formatMoney, formatOptions } from "@/lib/i18n/format";
import type { Queries } from "@/lib/platform/database/database";
import type { Line } from "./order";

const MOST_VARIANTS_LISTED = 40;

export type Wish = Pick<CreateOrderInput, "giftId" | "variantId" | "quantity">;

export interface Choice {
  gift: Gift;
  variant: SellableVariant;
  quantity: number;
}

/** Finds each wish in the catalog, once for each variant, or says what the shopper must change. */
export async function chooseLines(db: Queries, storefront: Storefront, wishes: readonly Wish[]): Promise<Choice[]> {
  const gifts = await findGifts(
    db,
    storefront,
    wishes.map(({ giftId }) => giftId),
  );
  const choices = new Map<SellableVariant, Choice>();
  for (const wish of wishes) {
    const gift = giftOnSale(gifts, wish.giftId, storefront);
    const variant = chooseVariant(gift, wish.variantId, storefront.currency);
    choices.set(variant, { gift, variant, quantity: wish.quantity + (choices.get(variant)?.quantity ?? 0) });
  }
  checkUnits([...choices.values()], storefront);
  return [...choices.values()];
}

/** The order's own copy of a choice. */
export function lineOf({ gift, variant, quantity }: Choice, locale: string): Line {
  return {
    giftId: gift.id,
    variantId: variant.id,
    sku: variant.sku,
    title: textIn(gift, languageOf(locale)).title,
    shopTitle: gift.title,
    options: variant.options,
    // With no origin: a picture of our own stays a path, which outlives a change of address.
    image: pictureOf(gift, variant, ""),
    delivery: gift.delivery,
    quantity,
    unitPrice: variant.price,
  };
}

function chooseVariant(gift: Gift, variantId: string | undefined, currency: string): SellableVariant {
  const isLone = variantId === undefined && gift.variants.length === 1;
  const variant = isLone ? gift.variants[0] : gift.variants.find(({ id }) => id === variantId);
  if (variant) return variant;
  throw new UserError(
    variantId === undefined
      ? `The gift ${quote(gift.id)} comes in ${gift.variants.length} variants, and none was named.`
      : `The gift ${quote(gift.id)} has no variant ${quote(variantId)}.`,
    `Ask the shopper which one, then call again with its variantId: ${listVariants(gift, currency)}.`,
    { code: "choose_variant", facts: { giftId: gift.id } },
  );
}

function listVariants({ variants }: Gift, currency: string): string {
  const inStockFirst = variants.toSorted((a, b) => Number(b.unitsLeft > 0) - Number(a.unitsLeft > 0));
  const listed = inStockFirst.slice(0, MOST_VARIANTS_LISTED).map(({ id, options, price, unitsLeft }) => {
    const facts = [
      Object.keys(options).length > 0 && quote(formatOptions(options)),
      formatMoney(toMoney(price, currency), "en"),
      unitsLeft === 0 && "sold out",
    ];
    return `${JSON.stringify(id)} (${facts.filter(Boolean).join(", ")})`;
  });
  const more = variants.length - listed.length;
  return listed.join("; ") + (more > 0 ? `; and ${more} more, which get_gift lists` : "");
}

function checkUnits(choices: readonly Choice[], { settings }: Storefront): void {
  const units = choices.reduce((sum, { quantity }) => sum + quantity, 0);
  if (units > settings.maxUnitsPerOrder) {
    throw new UserError(
      `One order takes at most ${settings.maxUnitsPerOrder} units, and this one has ${units}.`,
      "Lower the quantity, or have the shopper contact the shop about a larger order.",
      { code: "too_many_units", facts: { most: settings.maxUnitsPerOrder } },
    );
  }
  for (const { gift, variant, quantity } of choices) {
    const name = `The gift ${quote(gift.id)}${gift.variants.length > 1 ? ` in variant ${quote(variant.id)}` : ""}`;
    const others = gift.variants.some((other) => other.unitsLeft >= quantity)
      ? "get_gift for its other variants"
      : "similar_gifts for others like it";
    if (variant.unitsLeft === 0)
      throw new UserError(`${name} is sold out.`, `Call ${others}.`, { code: "sold_out", facts: { giftId: gift.id } });
    if (variant.unitsLeft < quantity) {
      throw new UserError(`${name} has only ${variant.unitsLeft} left in stock.`, `Order fewer, or call ${others}.`, {
        code: "few_left",
        facts: { giftId: gift.id, left: variant.unitsLeft },
      });
    }
  }
}
