import type { LeftOut } from "@/lib/contracts/recommendation";
import { clip } from "@/lib/contracts/text";
import { ALLERGENS } from "@/lib/taxonomy/substances";
import { filterMatches, type Passed } from "../filter-matches";
import type { Filters } from "../filters";
import type { Obstacle } from "../filters/rule";
import type { GiftRequest } from "../request";
import { type Candidate, scoreGifts } from "../score";
import { findGifts, type Found } from "../search/find-gifts";
import { chooseForVariety } from "../variety";
import { safeWishes, type Wish, type Wishes } from "../wishes";

const MOST_LEFT_OUT = 3;
const LONGEST_TITLE = 60;
const WORTH_NAMING: [Obstacle, LeftOut["because"]][] = [
  ["budgetMax", "over_budget"],
  ["soldOut", "sold_out"],
  ["unknown", "allergens_not_stated"],
];

/** Strong matches that one filter alone keeps out, and that a shopper would want to hear of. */
export function leftOutOf({ index, language }: GiftRequest, { filters, nearMisses }: Passed): LeftOut[] {
  const relaxed = WORTH_NAMING.flatMap(([obstacle, because]) =>
    nearMisses.length > 0 && filters.has(obstacle) ? { because, others: filters.without(obstacle) } : [],
  );
  const named = nearMisses.flatMap((gift) => {
    const because = relaxed.find(({ others }) => others.passes(gift))?.because;
    const isFood = index.facts.at(gift).mayContain.some((id) => ALLERGENS.includes(id));
    return because && (because !== "allergens_not_stated" || isFood) ? { gift, because } : [];
  });
  return named.slice(0, MOST_LEFT_OUT).map(({ gift, because }) => {
    const { title, translations } = index.records.get(gift);
    return { giftId: index.idOf(gift), title: clip(translations[language]?.title ?? title, LONGEST_TITLE), because };
  });
}

/** Gifts that meet every filter but no wish: those for neighbouring interests, for the occasion, or for anyone. */
export function nearestGifts(
  request: GiftRequest,
  { leading, supporting }: Wishes<Found>,
  filters: Filters,
  limit: number,
): Candidate[] {
  const related = new Set(leading.flatMap(({ interests }) => interests.flatMap((interest) => interest.related ?? [])));
  const neighbours = [...related].map((text): Wish => ({ type: "interest", text }));
  const wishes = findGifts(request, {
    leading: [...neighbours, ...supporting, ...safeWishes(request)],
    supporting: [],
  });
  const matching = request.index.noGifts();
  for (const { matches } of leading) matches.forEach((gift) => matching.add(gift));
  const { gifts } = filterMatches(request, wishes, filters.excluding(matching), limit);
  return chooseForVariety(request.index, scoreGifts(request, wishes, gifts), limit);
}
