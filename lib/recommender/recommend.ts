import type { Recommendation } from "@/lib/contracts/recommendation";
import { explain } from "./explain/result";
import { Filters } from "./filters";
import { filterMatches } from "./filter-matches";
import { leadWithGuides } from "./guides";
import type { GiftRequest } from "./request";
import { scoreGifts } from "./score";
import { findWished } from "./search/find-wished";
import { chooseForVariety } from "./variety";
import { readWishes } from "./wishes";

/** The whole way from a request to its cards. */
export function recommend(request: GiftRequest, limit: number): Recommendation {
  const wishes = readWishes(request);
  const found = findWished(request, wishes);
  const passed = filterMatches(request, found, new Filters(request), limit);
  const scored = scoreGifts(request, found, passed.gifts);
  const varied = chooseForVariety(request.index, scored, limit);
  const chosen = leadWithGuides(request, passed.filters.passes, varied, limit);
  return explain(request, { wishes: found, passed, chosen, limit });
}
