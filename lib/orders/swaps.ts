import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { toMoney } from "@/lib/contracts/money";
import type { CreateOrderInput } from "@/lib/contracts/order";
import { MAX_CARDS, type Recommendation, type RecommendInput, type SimilarInput } from "@/lib/contracts/recommendation";
import { phraseTest } from "@/lib/i18n/phrases";
import type { Queries } from "@/lib/platform/database/database";
import type { Line, Order, SwapRules } from "./order";
import { giftsOnSale } from "./quote";
import type { Candidates } from "./recipient-choice";

/** The part of the recommender that a swap needs. */
interface GiftFinder {
  similar(input: SimilarInput, context: { storefront: Storefront; locale: string }): Promise<Recommendation>;
  recommend(input: RecommendInput, context: { storefront: Storefront; locale: string }): Promise<Recommendation>;
}

export type GiftShop = ShopContext & { recommender: GiftFinder };

const MOST_FROM_SHORTLIST = 7;
/** From this age on, no country bars anything. */
const ADULT = 21;
const isSizeOrColour = phraseTest("product", "sizeOrColour");

/** Of the shortlist, only what was saved for the same person as the ordered gifts, or for nobody by name. */
export async function swapRulesFor(db: Queries, input: CreateOrderInput, lines: readonly Line[]): Promise<SwapRules> {
  const { sessionId, avoid = [], recipientAge } = input;
  const entries = sessionId ? await db.shortlistEntry.findMany({ where: { sessionId }, orderBy: { id: "desc" } }) : [];
  const ordered = entries.filter(({ giftId }) => lines.some((line) => line.giftId === giftId));
  const people = new Set(["", ...ordered.map(({ recipient }) => recipient)]);
  const shortlist = entries.filter(({ recipient }) => people.has(recipient)).map(({ giftId }) => giftId);
  return { shortlist: [...new Set(shortlist)].slice(0, MOST_FROM_SHORTLIST), avoid, age: recipientAge };
}

/** What may be offered for one line that was paid for: the gift itself, the buyer's shortlist, and gifts like it. */
export async function candidatesFor(shop: GiftShop, order: Order, paid: Line): Promise<Candidates> {
  const storefront = await shop.storefront();
  const context = { storefront, locale: order.locale };
  const { shortlist, avoid, age } = order.swapRules;
  const filters = {
    avoid,
    recipient: { age },
    budget: { max: toMoney(paid.unitPrice, order.currency).amount, currency: order.currency },
    delivery: "physical",
    limit: MAX_CARDS,
  } as const;
  const maySwap = order.recipientPicks === "gift" && order.currency === storefront.currency;
  const named = [paid.giftId, ...(maySwap ? shortlist : [])];
  const isOnSale = (await giftsOnSale(shop.db, storefront, [paid])).length > 0;
  const similar =
    maySwap && isOnSale ? (await shop.recommender.similar({ ...filters, giftId: paid.giftId }, context)).items : [];
  const giftIds = [...named, ...similar.map(({ id }) => id)];
  if (avoid.length === 0 && (age ?? ADULT) >= ADULT) return { giftIds, isAllowed: () => true };

  // The recommender alone knows what an exclusion rules out. Each card names a variant that passes.
  const gifts = await giftsOnSale(
    shop.db,
    storefront,
    giftIds.map((giftId) => ({ giftId })),
  );
  const passed = new Map(similar.map(({ id, variantId }) => [id, variantId]));
  for (const { id, title } of gifts.filter((gift) => named.includes(gift.id) && !passed.has(gift.id))) {
    const { items, meta } = await shop.recommender.recommend(
      { ...filters, segments: [title], ideas: [title] },
      context,
    );
    const card = [...items, ...meta.nearest].find((item) => item.id === id);
    if (card) passed.set(id, card.variantId);
  }
  // What the buyer ordered, they have allowed.
  if (!paid.isOpen || !passed.has(paid.giftId)) passed.set(paid.giftId, paid.variantId);
  return {
    giftIds,
    isAllowed(giftId, variantId) {
      const optionsOf = (wanted?: string): Line["options"] | undefined =>
        gifts.find(({ id }) => id === giftId)?.variants.find(({ id }) => id === wanted)?.options;
      const [own, known] = [optionsOf(variantId), optionsOf(passed.get(giftId))];
      return own !== undefined && known !== undefined && isAsSafe(own, known, avoid);
    },
  };
}

/** Another size or colour holds the same things. Another flavour or material may not, and unknown means out. */
function isAsSafe(options: Line["options"], known: Line["options"], avoid: readonly string[]): boolean {
  const words = (value = ""): string => value.toLowerCase().replace(/\d+/g, "");
  return Object.entries(options).every(([name, value]) => {
    if (words(value) === words(known[name])) return true;
    return isSizeOrColour(name) && !avoid.some((word) => value.toLowerCase().includes(word.toLowerCase()));
  });
}
