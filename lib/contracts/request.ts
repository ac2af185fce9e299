// What a shopper has asked for is one object, the arguments of `recommend_gifts`. The chat, the wizard and the filters
// all change it through these functions. Widgets use them, so nothing here may bring zod along.
import type { Budget } from "./filters";
import type { RecommendInput } from "./recommendation";

export type GiftRequest = Omit<RecommendInput, "limit" | "sessionId">;
export type Exclusions = Pick<GiftRequest, "avoid" | "alreadyHas">;

export const GENERAL = "general";
export const EXCLUSIONS = ["avoid", "alreadyHas"] as const;
const MOST_WISHES = 12;

function union(earlier: string[] = [], later: string[] = []): string[] | undefined {
  const all = [...new Set([...earlier, ...later])];
  return all.length > 0 ? all : undefined;
}

/** None is ever dropped to make room: the server refuses a list that is too long, and says so. */
export function joinExclusions(earlier: Exclusions, later: Exclusions): Exclusions {
  return { avoid: union(earlier.avoid, later.avoid), alreadyHas: union(earlier.alreadyHas, later.alreadyHas) };
}

/** "At least $40" keeps an earlier ceiling that leaves room for it. */
function joinBudgets(earlier: Budget | undefined, later: Budget | undefined): Budget | undefined {
  const keepsCeiling =
    later && !later.max && earlier?.currency === later.currency && (earlier.max ?? 0) > (later.min ?? 0);
  return keepsCeiling ? { ...later, max: earlier.max } : (later ?? earlier);
}

/** The request with more said of the same person. Lists grow, and a fact replaces the one before. */
export function addToRequest(request: GiftRequest, more: GiftRequest): GiftRequest {
  const exclusions = joinExclusions(request, more);
  const wishes = (name: "segments" | "ideas" | "style" | "kinds" | "mustHave"): string[] | undefined =>
    union(
      union(request[name], more[name])
        ?.filter((wish) => wish !== GENERAL && !exclusions.avoid?.includes(wish))
        .slice(-MOST_WISHES),
    );
  const recipient = { ...request.recipient, ...more.recipient };
  return {
    ...request,
    ...more,
    ...exclusions,
    segments: wishes("segments") ?? [GENERAL],
    ideas: wishes("ideas"),
    style: wishes("style"),
    kinds: wishes("kinds"),
    mustHave: wishes("mustHave"),
    budget: joinBudgets(request.budget, more.budget),
    recipient: Object.keys(recipient).length > 0 ? recipient : undefined,
  };
}
