import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { Filters } from "@/lib/contracts/filters";
import { toMoney } from "@/lib/contracts/money";
import type { CreateOrderInput } from "@/lib/contracts/order";
import { MAX_CARDS, type Recommendation, type SimilarInput } from "@/lib/contracts/recommendation";
import type { Queries } from "@/lib/platform/database/database";
import type { Line, Order, SwapRules } from "./order";
import { giftsOnSale } from "./quote";
import type { Candidates, IsAllowed } from "./recipient-choice";

/** The part of the recommender that a swap needs. */
interface GiftFinder {
  similar(input: SimilarInput, context: { storefront: Storefront; locale: string }): Promise<Recommendation>;
  passing(
    giftIds: string[],
    filters: Filters,
    context: { storefront: Storefront; locale: string },
  ): Promise<Map<string, string[]>>;
}

export type GiftShop = ShopContext & { recommender: GiftFinder };

const MOST_FROM_SHORTLIST = 7;
/** From this age on, no country bars anything. */
const ADULT = 21;

/** Of the shortlist, only what was saved for the same person as the ordered gifts, or for nobody by name. */
export async function swapRulesFor(
  db: Queries,
  input: CreateOrderInput,
  wishes: readonly { giftId: string }[],
): Promise<SwapRules> {
  const { sessionId, avoid = [], recipientAge } = input;
  const entries = sessionId ? await db.shortlistEntry.findMany({ where: { sessionId }, orderBy: { id: "desc" } }) : [];
  const ordered = entries.filter(({ giftId }) => wishes.some((wish) => wish.giftId === giftId));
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
  const isSafe = await safeUnder(shop, order.swapRules, giftIds, order.locale);
  // The variant that the buyer named, they have allowed.
  const isOrdered = (giftId: string, variantId: string): boolean =>
    giftId === paid.giftId && variantId === paid.variantId && !paid.isOpen;
  return { giftIds, isAllowed: (giftId, variantId) => isSafe(giftId, variantId) || isOrdered(giftId, variantId) };
}

/** The rules, with the variants of these gifts that they bar. */
export async function withBarred(
  shop: GiftShop,
  rules: SwapRules,
  open: readonly { giftId: string }[],
  locale: string,
): Promise<SwapRules> {
  const gifts = open.length > 0 ? await giftsOnSale(shop.db, await shop.storefront(), open) : [];
  const isSafe = await safeUnder(
    shop,
    rules,
    gifts.map(({ id }) => id),
    locale,
  );
  const variants = gifts.flatMap(({ id: giftId, variants }) =>
    variants.map(({ id }): [string, string] => [giftId, id]),
  );
  return { ...rules, barred: variants.filter((each) => !isSafe(...each)) };
}

/** The recommender alone knows what an exclusion rules out. Never ask it inside a transaction. */
async function safeUnder(
  shop: GiftShop,
  { avoid, age }: SwapRules,
  giftIds: string[],
  locale: string,
): Promise<IsAllowed> {
  if (giftIds.length === 0 || (avoid.length === 0 && (age ?? ADULT) >= ADULT)) return () => true;
  const context = { storefront: await shop.storefront(), locale };
  const passing = await shop.recommender.passing(giftIds, { avoid, recipient: { age } }, context);
  return (giftId, variantId) => passing.get(giftId)?.includes(variantId) === true;
}
