import { findGifts, giftOnSale } from "@/lib/catalog/find-gifts";
import {
  buyableVariants,
  cheapestVariant,
  type Gift,
  optionsIn,
  pictureOf,
  type SellableVariant,
  textIn,
} from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { languageOf } from "@/lib/contracts/language";
import { toMoney } from "@/lib/contracts/money";
import type { CreateOrderInput } from "@/lib/contracts/order";
import type { PersonalText } from "@/lib/contracts/personalisation";
import { quote } from "@/lib/contracts/text";
import { formatMoney, formatOptions } from "@/lib/i18n/format";
import type { Queries } from "@/lib/platform/database/database";
import { isBarred } from "./allocate";
import { checkoutMode } from "./checkout-mode";
import type { Line, SwapRules } from "./order";
import { checkTexts } from "./personalise";

const MOST_VARIANTS_LISTED = 40;

export type Wish = Pick<CreateOrderInput, "giftId" | "variantId" | "quantity" | "personalisation">;

export interface Choice {
  gift: Gift;
  variant: SellableVariant;
  quantity: number;
  personalisation: PersonalText[];
  isOpen: boolean;
}

/**
 * Finds each wish in the catalog, once for each variant and text, or says what the shopper must change.
 * With `rules`, a wish that names no variant is left to the recipient.
 */
export async function chooseLines(
  db: Queries,
  storefront: Storefront,
  wishes: readonly Wish[],
  rules: SwapRules | undefined,
): Promise<Choice[]> {
  const gifts = await findGifts(
    db,
    storefront,
    wishes.map(({ giftId }) => giftId),
  );
  const choices = new Map<string, Choice>();
  for (const wish of wishes) {
    const whole = giftOnSale(gifts, wish.giftId, storefront);
    const isOpen = !!rules && !wish.variantId && whole.variants.length > 1 && whole.delivery === "physical";
    const gift = isOpen ? withinRules(whole, rules) : whole;
    const variant = isOpen ? dearestVariant(gift) : chooseVariant(gift, wish.variantId, storefront.currency);
    // The shop's own product page asks for the text itself.
    const personalisation = checkTexts(gift, wish.personalisation ?? [], checkoutMode(storefront) !== "shop");
    const key = JSON.stringify([gift.id, variant.id, isOpen, personalisation]);
    const quantity = wish.quantity + (choices.get(key)?.quantity ?? 0);
    choices.set(key, { gift, variant, quantity, personalisation, isOpen });
  }
  checkUnits([...choices.values()], storefront);
  return [...choices.values()];
}

/** The order's own copy of a choice. */
export function lineOf({ gift, variant, quantity, personalisation, isOpen }: Choice, locale: string): Line {
  return {
    giftId: gift.id,
    variantId: variant.id,
    sku: isOpen ? null : variant.sku,
    title: textIn(gift, languageOf(locale)).title,
    shopTitle: gift.title,
    options: isOpen ? {} : optionsIn(gift, variant.options, languageOf(locale)),
    shopOptions: isOpen ? {} : variant.options,
    // With no origin: a picture of our own stays a path, which outlives a change of address.
    image: pictureOf(gift, isOpen ? undefined : variant, ""),
    delivery: gift.delivery,
    quantity,
    unitPrice: variant.price,
    personalisation,
    isOpen,
  };
}

function withinRules(gift: Gift, rules: SwapRules): Gift {
  const variants = gift.variants.filter(({ id }) => !isBarred(rules, gift.id, id));
  if (variants.length > 0) return { ...gift, variants };
  throw new UserError(
    `No variant of the gift ${quote(gift.id)} passes avoid and recipientAge, so the recipient would have nothing to choose.`,
    "Tell the shopper, and call recommend_gifts with those exclusions for another gift.",
  );
}

/** An open choice costs what the dearest variant in stock does, or the recipient might not get their size. */
function dearestVariant(gift: Gift): SellableVariant {
  return buyableVariants(gift).reduce((most, next) => (next.price > most.price ? next : most), cheapestVariant(gift));
}

/** A count that variants share is added once. */
function unitsWithin({ variants }: Gift, most: bigint): number {
  const counts = new Map(
    variants.filter(({ price }) => price <= most).map(({ id, stockId = id, unitsLeft }) => [stockId, unitsLeft]),
  );
  return [...counts.values()].reduce((sum, left) => sum + left, 0);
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
  return listed.join("; ") + (more > 0 ? `; and ${more} more, which get_gift finds` : "");
}

function checkUnits(choices: readonly Choice[], { settings }: Storefront): void {
  const unitsOf = (some: readonly Choice[]): number => some.reduce((sum, { quantity }) => sum + quantity, 0);
  if (unitsOf(choices) > settings.maxUnitsPerOrder) {
    throw new UserError(
      `One order takes at most ${settings.maxUnitsPerOrder} units, and this one has ${unitsOf(choices)}.`,
      "Lower the quantity, or have the shopper contact the shop about a larger order.",
      { code: "too_many_units", facts: { most: settings.maxUnitsPerOrder } },
    );
  }
  for (const choice of choices) {
    const ofGift = choices.filter(({ gift }) => gift.id === choice.gift.id);
    checkLimits(choice.gift, unitsOf(ofGift));
    checkStock(
      choice,
      unitsOf(ofGift.filter(({ variant, isOpen }) => variant === choice.variant && isOpen === choice.isOpen)),
    );
  }
}

function checkLimits({ id: giftId, minQuantity: least = 1, maxQuantity: most = Infinity }: Gift, units: number): void {
  const name = `The gift ${quote(giftId)}`;
  if (units < least) {
    throw new UserError(
      `${name} is sold in orders of at least ${least}.`,
      "Ask the shopper whether they want that many.",
      {
        code: "too_few_of_gift",
        facts: { giftId, least },
      },
    );
  }
  if (units > most) {
    throw new UserError(
      `${name} is limited to ${most} in one order.`,
      "Order fewer, or call similar_gifts for others like it.",
      {
        code: "too_many_of_gift",
        facts: { giftId, most },
      },
    );
  }
}

function checkStock({ gift, variant, isOpen }: Choice, quantity: number): void {
  const left = isOpen ? unitsWithin(gift, variant.price) : variant.unitsLeft;
  const name = `The gift ${quote(gift.id)}${gift.variants.length > 1 && !isOpen ? ` in variant ${quote(variant.id)}` : ""}`;
  const others = gift.variants.some((other) => other.unitsLeft >= quantity)
    ? "get_gift for its other variants"
    : "similar_gifts for others like it";
  if (left === 0)
    throw new UserError(`${name} is sold out.`, `Call ${others}.`, { code: "sold_out", facts: { giftId: gift.id } });
  if (left < quantity) {
    throw new UserError(`${name} has only ${left} left in stock.`, `Order fewer, or call ${others}.`, {
      code: "few_left",
      facts: { giftId: gift.id, left },
    });
  }
}
