import type { Recommendation } from "@/lib/contracts/recommendation";
import { GENERAL, labelOf } from "@/lib/taxonomy/interests";
import { factsAt, UNCOUNTED } from "../index/gift-index";
import { type Candidate, rank } from "../ranking/rank";
import type { GiftRequest } from "../request";
import type { Search, Wish } from "../search/wishes";
import { advise } from "./advice";
import { toCards } from "./cards";

/** Ranks, and says honestly how it went. */
export function answer(request: GiftRequest, search: Search, criteria: { limit: number }): Recommendation {
  const { chosen, total, served } = rank(request.index, search, request.gate, criteria.limit);
  const asked = search.wishes.filter(({ type }) => type !== "idea" && type !== "similar");
  const servedSegments = new Set(asked.flatMap((wish) => (served.has(wish) ? wish.segment : [])));
  const unmatched = asked.filter(({ type, segment }) => type !== "general" && !servedSegments.has(segment));
  const unmatchedLabels = new Map(unmatched.map((wish) => [wish.segment, labelFor(wish, request)]));
  const shortfall = { isShort: chosen.length < criteria.limit, isEmpty: chosen.length === 0, unmatched };
  return {
    items: toCards(request, chosen, search),
    meta: {
      totalCandidates: total,
      returned: chosen.length,
      segmentsUsed: asked.map(nameOf),
      unmatched: [...unmatchedLabels.keys()],
      unmatchedLabels: [...unmatchedLabels.values()],
      budget: request.gate.filters.budget ?? null,
      advice: advise(request, search.wishes, shortfall),
      searchCriteria: criteria,
      unverified: unverified(request, chosen),
    },
  };
}

function nameOf(wish: Wish): string {
  return wish.type === "interest" ? wish.interest.id : wish.type === "general" ? GENERAL : wish.segment;
}

/** An id means nothing to a shopper; their own words do. */
function labelFor(wish: Wish, { languages }: GiftRequest): string {
  return wish.type === "interest" && wish.interest.id === wish.segment
    ? labelOf(wish.interest, languages.shopper)
    : wish.segment;
}

/** The filters that some gift shown may or may not meet. */
function unverified({ index, gate }: GiftRequest, chosen: Candidate[]): string[] {
  const { filters, shipping } = gate;
  const facts = chosen.map(({ gift }) => factsAt(index, gift));
  const doubts = {
    country: facts.some((each) => shipping.reaches(each) === "unknown"),
    neededBy: filters.neededBy !== undefined && facts.some((each) => shipping.arrival(each).inTime === "unknown"),
    quantity: (filters.quantity ?? 1) > 1 && chosen.some(({ variant }) => index.units[variant] === UNCOUNTED),
  };
  return Object.entries(doubts).flatMap(([filter, isInDoubt]) => (isInDoubt ? filter : []));
}
