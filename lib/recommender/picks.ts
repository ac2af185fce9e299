import { UserError } from "@/lib/contracts/errors";
import type { Recommendation, RecommendInput } from "@/lib/contracts/recommendation";
import type { Choice } from "./explain/cards";
import { explain } from "./explain/result";
import { filterMatches } from "./filter-matches";
import { Filters } from "./filters";
import type { Obstacle } from "./filters/rule";
import type { GiftRequest } from "./request";
import { searchIdOf } from "./search-id";
import { findWished } from "./search/find-wished";
import { readWishes } from "./wishes";

type Pick = NonNullable<RecommendInput["picks"]>[number];

/** The others go by the name of their filter. */
const BECAUSE: Partial<Record<Obstacle, string>> = {
  budgetMax: "over_budget",
  budgetMin: "under_budget",
  soldOut: "sold_out",
  notOnSale: "not_on_sale",
  unknown: "not_known_to_be_safe",
  addressed: "for_someone_else",
};

/** Shows a model's own choices, each checked against the filters as any other gift would be. */
export function showPicks(request: GiftRequest, picks: Pick[]): Recommendation {
  if (request.input.searchId !== searchIdOf(request.input)) {
    throw new UserError(
      request.input.searchId
        ? "The filters are not those of the search that gave this searchId, so no pick was shown."
        : "Picks need the searchId of their search.",
      "Pass searchId and exactly the filters that search_gifts was given, or search again with the new ones.",
    );
  }
  const wishes = findWished(request, readWishes(request));
  const passed = filterMatches(request, wishes, new Filters(request), picks.length);
  // A model that picks a refill means it.
  const filters = passed.filters.without("notAGift");
  const chosen: Choice[] = [];
  const refused = picks.flatMap((pick) => {
    const choice = check(request, filters, pick);
    if (typeof choice === "string") return { giftId: pick.giftId, because: choice };
    if (chosen.some(({ gift }) => gift === choice.gift)) return { giftId: pick.giftId, because: "picked_twice" };
    chosen.push(choice);
    return [];
  });
  const unfound = chosen.filter(({ gift }) => !wishes.leading.some(({ matches }) => matches.scoreOf(gift) > 0));
  const { items, meta } = explain(request, {
    wishes,
    passed: { ...passed, filters, total: passed.total + unfound.length },
    chosen,
    limit: chosen.length,
  });
  return { items, meta: { ...meta, refused } };
}

/** The pick as a card's gift and variant, or why it cannot be shown. */
function check({ index }: GiftRequest, filters: Filters, { giftId, variantId, reason }: Pick): Choice | string {
  const gift = index.numberOf(giftId);
  if (gift === undefined) return "unknown_id";
  const variant = variantId === undefined ? undefined : index.variantOf(gift, variantId);
  if (variantId !== undefined && variant === undefined) return "unknown_variant";
  const [obstacle] = filters.obstaclesOf(gift, variant);
  return obstacle ? (BECAUSE[obstacle] ?? obstacle) : { gift, variant, score: 1, reason: reason?.replace(/\s+/g, " ") };
}
