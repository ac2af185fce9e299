import type { Recommendation } from "@/lib/contracts/recommendation";
import { GENERAL } from "@/lib/taxonomy/interests";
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
  const unmatched = asked.filter(({ segment }) => !servedSegments.has(segment));
  const shortfall = { isShort: chosen.length < criteria.limit, isEmpty: chosen.length === 0, unmatched };
  return {
    items: toCards(request, chosen, search),
    meta: {
      totalCandidates: total,
      returned: chosen.length,
      segmentsUsed: asked.map(nameOf),
      unmatched: [...new Set(unmatched.map(({ segment }) => segment))],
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
