import { MAX_CARDS } from "@/lib/contracts/recommendation";
import { MAX_CANDIDATES, type SearchResult } from "@/lib/contracts/search";
import { type Choice, toCards } from "./explain/cards";
import { bytesAsSent, bytesOf, fitted } from "./explain/fit";
import { leftOutOf, nearestGifts } from "./explain/near-misses";
import { unmatchedOf, unverified } from "./explain/result";
import { shopInBrief } from "./explain/shop";
import { filterMatches, sumScores } from "./filter-matches";
import { Filters } from "./filters";
import { isAnsweredByGuide, leadWithGuides } from "./guides";
import type { GiftRequest } from "./request";
import { scoreGifts } from "./score";
import { searchIdOf } from "./search-id";
import { findWished, type Found } from "./search/find-wished";
import { chooseForVariety, type Variety } from "./variety";
import { isNamed, readWishes, type Wishes } from "./wishes";

/** With the rest of the result, this stays within 16 kB. */
const MOST_BYTES = 15_500;
/** Sorting takes only the gifts that match at least this well beside the best. */
const SORTED_SHARE = 0.5;
const WIDE: Variety = { likeness: 0.2, sameWish: 0.15, padding: 0 };

/**
 * Gifts for a model to choose from. It judges better than a score does, so weak matches stay in, and so do gifts that
 * meet only the filters.
 * @param sold units by gift id, for sorting by popularity
 */
export function findCandidates(request: GiftRequest, sold: ReadonlyMap<string, number>): SearchResult {
  const { index, input, t } = request;
  const wishes = findWished(request, readWishes(request));
  const filters = new Filters(request);
  const passed = filterMatches(request, wishes, filters, MAX_CANDIDATES);
  const sorted = input.sort ? sortedGifts(request, wishes, filters, sold) : [];
  const chosen =
    sorted.length > 0
      ? sorted
      : leadWithGuides(
          request,
          filters.passes,
          chooseForVariety(index, scoreGifts(request, wishes, passed.gifts), MAX_CANDIDATES, WIDE),
          MAX_CANDIDATES,
        );
  const room =
    input.sort || input.query || isAnsweredByGuide(request, filters.passes) ? 0 : MAX_CANDIDATES - chosen.length;
  const nearest = room > 0 ? nearestGifts(request, wishes, filters, room) : [];
  const cards = toCards(request, filters, [...wishes.leading, ...wishes.supporting], [...chosen, ...nearest]);
  const candidates = cards.map(({ id, variantId, title, price, options, about }, at) => ({
    id,
    variantId,
    title,
    price,
    options,
    about,
    ...(at >= chosen.length && { nearest: true }),
  }));
  const rest = {
    searchId: searchIdOf(input),
    leftOut: leftOutOf(request, passed),
    leftOutAsUnknown: passed.unknown,
    unmatched: unmatchedOf(wishes.leading, filters).map(({ text }) => text),
    unverified: unverified(request, cards),
    ...(input.sort === "popular" && sorted.length === 0 && { note: t("noSales") }),
    shop: shopInBrief(request),
  };
  const bytes = MOST_BYTES - 2 * bytesOf(rest);
  const fitting = fitted(candidates, bytes);
  // Ids and options cannot be shortened, so where they are long the weakest candidates go.
  while (fitting.length > MAX_CARDS && bytesAsSent(fitting) > bytes) fitting.pop();
  return { candidates: fitting, ...rest };
}

/** Empty for "popular" where none of the matches has sold. */
function sortedGifts(
  { index, input: { sort } }: GiftRequest,
  { leading }: Wishes<Found>,
  filters: Filters,
  sold: ReadonlyMap<string, number>,
): Choice[] {
  const matches: Choice[] = [];
  const sums = sumScores(index, leading);
  for (let at = 0; at < sums.size; at++) {
    const gift = sums.giftAt(at);
    if (filters.passes(gift)) matches.push({ gift, score: sums.of(gift) });
  }
  sums.clear();
  const least = leading.some(isNamed)
    ? SORTED_SHARE * matches.reduce((best, { score }) => Math.max(best, score), 0)
    : 0;
  const ranked = matches.flatMap(({ gift, score }) => {
    const units = sold.get(index.idOf(gift)) ?? 0;
    if (score < least || (sort === "popular" && units === 0)) return [];
    const variant = filters.variantsOf(gift).at(sort === "dearest" ? -1 : 0) as number;
    const price = index.priceOf(variant);
    return { gift, variant, score, rank: sort === "popular" ? -units : sort === "dearest" ? -price : price };
  });
  return ranked.sort((a, b) => a.rank - b.rank || b.score - a.score).slice(0, MAX_CANDIDATES);
}
