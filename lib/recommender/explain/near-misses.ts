import type { LeftOut } from "@/lib/contracts/recommendation";
import { clip } from "@/lib/contracts/text";
import { ALLERGENS } from "@/lib/taxonomy/substances";
import { filterMatches, type Passed } from "../filter-matches";
import type { Filters } from "../filters";
import type { Obstacle } from "../filters/rule";
import type { GiftRequest } from "../request";
import { type Candidate, scoreGifts } from "../score";
import { findWished, type Found } from "../search/find-wished";
import { chooseForVariety } from "../variety";
import { safeWishes, type Wish, type Wishes } from "../wishes";

const MOST_LEFT_OUT = 3;
const LONGEST_TITLE = 60;
const WORTH_NAMING: Partial<Record<Obstacle, LeftOut["because"]>> = {
  budgetMax: "over_budget",
  soldOut: "sold_out",
  unknown: "allergens_not_stated",
};

/** Strong matches that one filter alone keeps out, and that a shopper would want to hear of. */
export function leftOutOf({ index, language }: GiftRequest, { filters, nearMisses }: Passed): LeftOut[] {
  const named: { gift: number; because: LeftOut["because"] }[] = [];
  for (const gift of nearMisses) {
    const [obstacle, ...others] = filters.obstaclesOf(gift);
    const because = obstacle && others.length === 0 ? WORTH_NAMING[obstacle] : undefined;
    const isFood = (): boolean => index.facts.at(gift).mayContain.some((id) => ALLERGENS.includes(id));
    if (because && (obstacle !== "unknown" || isFood()) && named.push({ gift, because }) === MOST_LEFT_OUT) break;
  }
  return named.map(({ gift, because }) => {
    const { title, translations } = index.records.get(gift);
    return { giftId: index.idOf(gift), title: clip(translations[language]?.title ?? title, LONGEST_TITLE), because };
  });
}

/** Gifts that meet every filter but no wish: those for wider or neighbouring interests, for the occasion, or for anyone. */
export function nearestGifts(
  request: GiftRequest,
  { leading, supporting }: Wishes<Found>,
  filters: Filters,
  limit: number,
): Candidate[] {
  const related = new Set(
    leading.flatMap(({ interests }) => interests.flatMap(({ id, related = [] }) => [id, ...related])),
  );
  const neighbours = [...related].map((text): Wish => ({ type: "interest", text }));
  const wishes = findWished(request, {
    leading: [...neighbours, ...supporting, ...safeWishes(request)],
    supporting: [],
  });
  const matching = request.index.noGifts();
  for (const { matches } of leading) matches.forEach((gift) => matching.add(gift));
  const { gifts } = filterMatches(request, wishes, filters.excluding(matching), limit);
  return chooseForVariety(request.index, scoreGifts(request, wishes, gifts), limit);
}
