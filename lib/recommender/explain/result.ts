import type { GiftCard, Recommendation } from "@/lib/contracts/recommendation";
import { staleRateDate } from "@/lib/shop/rates";
import { interestById, interestLabel } from "@/lib/taxonomy/interests";
import type { Passed } from "../filter-matches";
import type { Filters } from "../filters";
import { isAnsweredByGuide } from "../guides";
import { UNCOUNTED } from "../index/gift-index";
import type { GiftRequest } from "../request";
import type { Found } from "../search/find-wished";
import type { Wishes } from "../wishes";
import { advise } from "./advice";
import { type Choice, toCards } from "./cards";
import { fitted } from "./fit";
import { labelsOf } from "./labels";
import { leftOutOf, nearestGifts } from "./near-misses";

export interface Ranking {
  wishes: Wishes<Found>;
  passed: Passed;
  chosen: Choice[];
  limit: number;
}

const MOST_NEAREST = 3;
/** With the rest of the result, this stays within 10 kB. */
const CARD_BYTES = 8400;

/** The cards, and an honest account of how the search went. */
export function explain(request: GiftRequest, { wishes, passed, chosen, limit }: Ranking): Recommendation {
  const { input } = request;
  const { picks, searchId, ...criteria } = input;
  const { leading, supporting } = wishes;
  const { filters } = passed;
  const isShort = chosen.length < limit && !isAnsweredByGuide(request, filters.passes);
  const nearest = isShort ? nearestGifts(request, wishes, filters, Math.min(MOST_NEAREST, limit - chosen.length)) : [];
  const cards = fitted(
    [...toCards(request, filters, [...leading, ...supporting], chosen), ...toCards(request, filters, [], nearest)],
    CARD_BYTES,
  );
  const unmatched = unmatchedOf(leading, filters);
  const rateDate = oldRateDate(request);
  const shortfall = {
    wishes: leading,
    unmatched,
    isShort,
    isEmpty: chosen.length === 0,
    nearest: nearest.map(({ gift }) => gift),
  };
  return {
    items: cards.slice(0, chosen.length),
    meta: {
      totalCandidates: passed.total,
      returned: chosen.length,
      segmentsUsed: [...new Set(leading.flatMap(segmentsOf))],
      unmatched: unmatched.map(({ text }) => text),
      unmatchedLabels: unmatched.map((wish) => labelOf(wish, request)),
      budget: input.budget ?? null,
      advice: advise(request, filters, shortfall),
      searchCriteria: criteria,
      labels: labelsOf(request),
      unverified: unverified(request, cards),
      ...(rateDate && { rateDate }),
      nearest: cards.slice(chosen.length),
      leftOut: leftOutOf(request, passed),
      leftOutAsUnknown: passed.unknown,
    },
  };
}

export function unmatchedOf(wishes: Found[], filters: Filters): Found[] {
  const guided = wishes.filter(({ type, matches }) => type === "guide" && matches.some(filters.passes));
  return wishes.filter((wish) => isUnmatched(wish, filters) && !guided.some(({ text }) => text === wish.text));
}

/** An interest or a style that no gift meets within the filters, or a filter's word that the shop never uses. */
function isUnmatched({ type, matches }: Found, filters: Filters): boolean {
  if (type === "kind" || type === "mustHave") return matches.size === 0;
  return ["interest", "style", "query"].includes(type) && !matches.some(filters.passes);
}

function segmentsOf({ type, text, interests }: Found): string[] {
  if (type !== "interest" && type !== "general") return [];
  return interests.length > 0 ? interests.map(({ id }) => id) : [text];
}

/** An id means nothing to a shopper; their own words do. */
function labelOf({ text }: Found, { language }: GiftRequest): string {
  const interest = interestById(text);
  return interest ? interestLabel(interest, language) : text;
}

function oldRateDate({ index, input: { budget }, storefront }: GiftRequest): string | undefined {
  return budget && staleRateDate(storefront.settings, budget.currency, index.currency);
}

/** The filters that some gift shown may or may not meet. */
export function unverified(request: GiftRequest, cards: GiftCard[]): string[] {
  const { index, input, delivery } = request;
  const { neededBy, quantity = 1 } = input;
  const gifts = cards.flatMap(({ id }) => index.numberOf(id) ?? []);
  const isUncounted = (gift: number, at: number): boolean =>
    index.unitsOf(index.variantOf(gift, cards[at]?.variantId ?? "") ?? 0) === UNCOUNTED;
  const doubts = {
    country: gifts.some((gift) => delivery.reaches(index.shipping.at(gift)) === "unknown"),
    neededBy:
      neededBy !== undefined && gifts.some((gift) => delivery.arrival(index.shipping.at(gift)).inTime === "unknown"),
    quantity: quantity > 1 && gifts.some(isUncounted),
    budget: oldRateDate(request) !== undefined,
  };
  return Object.entries(doubts).flatMap(([filter, isInDoubt]) => (isInDoubt ? filter : []));
}
