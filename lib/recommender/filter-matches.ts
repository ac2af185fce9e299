import type { Filters } from "./filters";
import type { GiftIndex } from "./index/gift-index";
import { Best, type Tally } from "./index/matches";
import type { GiftRequest } from "./request";
import type { Found } from "./search/find-wished";
import { WEIGHTS, type Wishes } from "./wishes";

export interface Passed {
  filters: Filters;
  /** The likeliest gifts among those that match and pass. */
  gifts: number[];
  /** How many match and pass. */
  total: number;
  /** Matches nearly as good as the best, of which no variant passes. Best first. */
  nearMisses: number[];
  /** How many would pass if the shop's text showed them to be safe. */
  unknown: number;
}

/** For each card, so many gifts are scored in full. */
const POOL = 6;
const MOST_NEAR_MISSES = 12;
const STRONG_SHARE = 0.6;

/** Goes through every match once, and keeps the few that are worth scoring: those that meet the most, and each wish's best. */
export function filterMatches(
  { index }: GiftRequest,
  { leading }: Wishes<Found>,
  filters: Filters,
  limit: number,
): Passed {
  const ifKnown = filters.has("unknown") ? filters.without("unknown") : undefined;
  const [best, missed] = [new Best(POOL * Math.max(limit, POOL)), new Best(MOST_NEAR_MISSES)];
  let total = 0;
  let unknown = 0;
  const sums = sumScores(index, leading);
  for (let at = 0; at < sums.size; at++) {
    const gift = sums.giftAt(at);
    const score = sums.of(gift);
    if (filters.passes(gift)) {
      total++;
      if (score > best.threshold) best.add(gift, score);
    } else {
      if (ifKnown?.passes(gift)) unknown++;
      if (score > missed.threshold && !filters.bars(gift)) missed.add(gift, score);
    }
  }
  sums.clear();
  const ofEach = leading.length > 1 ? leading.flatMap(({ matches }) => matches.best(limit + 1, filters.passes)) : [];
  const strong = Math.max(STRONG_SHARE * Math.max(best.scores[0] ?? 0, missed.scores[0] ?? 0), WEIGHTS.general);
  const nearMisses = missed.gifts.filter((_, at) => (missed.scores[at] as number) > strong);
  return { filters, gifts: [...new Set([...best.gifts, ...ofEach])], total, nearMisses, unknown };
}

/** For each gift that meets any wish, the weighted sum of its scores. The caller has to empty the tally. */
export function sumScores({ tallies: { first: sums } }: GiftIndex, wishes: Found[]): Tally {
  for (const { type, matches } of wishes) matches.addTo(sums, WEIGHTS[type]);
  return sums;
}
