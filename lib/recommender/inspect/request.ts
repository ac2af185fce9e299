import type { Recommendation, RecommendInput } from "@/lib/contracts/recommendation";
import type { Guide } from "@/lib/shop/settings-schema";
import { Filters } from "../filters";
import { type Obstacle, OBSTACLES } from "../filters/rule";
import { fittingGuides } from "../guides";
import { recommend } from "../recommend";
import type { GiftRequest } from "../request";
import { findWished } from "../search/find-wished";
import { readWishes } from "../wishes";

const EXAMPLES = 3;

export interface Removal {
  filter: Obstacle;
  /** A gift that fails several filters counts under the first, so that the counts add up. */
  count: number;
  exampleIds: string[];
}

export interface Explanation {
  recommendation: Recommendation;
  /** Gifts that meet a wish, before any filter. */
  matched: number;
  removed: Removal[];
  guides: Guide[];
}

export function inspectRequest(request: GiftRequest, { limit }: RecommendInput): Explanation {
  const filters = new Filters(request);
  const matching = new Set<number>();
  for (const { matches } of findWished(request, readWishes(request)).leading)
    matches.forEach((gift) => matching.add(gift));
  const missed = [...matching]
    .filter((gift) => !filters.passes(gift))
    .map((gift) => ({ gift, first: filters.obstaclesOf(gift)[0] }));
  const removed = OBSTACLES.flatMap((filter) => {
    const own = missed.filter(({ first }) => first === filter);
    const exampleIds = own.slice(0, EXAMPLES).map(({ gift }) => request.index.idOf(gift));
    return own.length > 0 ? { filter, count: own.length, exampleIds } : [];
  });
  return { recommendation: recommend(request, limit), matched: matching.size, removed, guides: fittingGuides(request) };
}
