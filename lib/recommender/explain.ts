import type { Cut } from "@/lib/contracts/product";
import type { Recommendation, RecommendInput } from "@/lib/contracts/recommendation";
import type { Audience, Basis } from "@/lib/taxonomy/classification/types";
import { type Obstacle, OBSTACLES, obstaclesIn } from "./constraints/obstacles";
import { factsAt, type GiftIndex } from "./index/gift-index";
import { relevanceIn } from "./index/matches";
import { PERSONAL_TONES, tonesIn } from "./index/tones";
import { type CallContext, openRequest } from "./request";
import { forEachMiss } from "./result/near-misses";
import { answer } from "./result/result";
import { planSearch } from "./search/wishes";

const EXAMPLES = 3;

export interface Removal {
  filter: Obstacle;
  /** A gift that fails several filters counts under the first, so that the counts add up. */
  count: number;
  exampleIds: string[];
}

export interface Explanation {
  recommendation: Recommendation;
  /** Gifts that suit the interests, before any filter. */
  matched: number;
  removed: Removal[];
}

/** Why a gift is never recommended, or else is held back from some requests. */
export type Caveat =
  | "hidden"
  | "heldBack"
  | "retired"
  | "digitalOff"
  | "soldOut"
  | "notAGift"
  | "noInterest"
  | "adultsOnly"
  | "unknownAllergens"
  | "intimate";

export interface GiftExplanation {
  /** Whether a request with no filters could show it. */
  canBeRecommended: boolean;
  caveats: Caveat[];
  interests: { id: string; score: number; basis: Basis | "merchant"; phrase: string | null }[];
  /** What it is, as an English noun such as "mug". */
  thing: string | null;
  /** Such as "alcohol", "blade" or "intimate". */
  traits: string[];
  audience: Audience;
  minAge: number | null;
  cut: Cut | null;
  isFood: boolean;
  allergens: string[] | null;
}

export function explainRequest(index: GiftIndex, input: RecommendInput, context: CallContext): Explanation {
  const request = openRequest(index, input, context);
  const search = planSearch(index, input, request.languages);
  const recommendation = answer(request, search, input);
  const removals = new Map<Obstacle | undefined, Removal>(
    OBSTACLES.map((filter) => [filter, { filter, count: 0, exampleIds: [] }]),
  );
  forEachMiss(request, search.wishes, ({ gift, obstacles }) => {
    const removal = removals.get(obstaclesIn(obstacles)[0]) as Removal;
    if (++removal.count <= EXAMPLES) removal.exampleIds.push(index.ids.at(gift));
  });
  const removed = [...removals.values()].filter(({ count }) => count > 0);
  const matched = removed.reduce((sum, { count }) => sum + count, recommendation.meta.totalCandidates);
  return { recommendation, matched, removed };
}

export function explainGift(index: GiftIndex, giftId: string, context: CallContext): GiftExplanation | undefined {
  const gift = index.ids.find(giftId);
  if (gift === undefined) return undefined;
  const obstacles = obstaclesIn(openRequest(index, {}, context).gate.judge(gift).obstacles);
  const { status, delivery, adultsOnly, tone, audience, minAge, cut, isFood, allergens } = factsAt(index, gift);
  const record = index.records.get(gift);
  const interests: GiftExplanation["interests"] =
    index.interests
      .correctionOf(gift)
      ?.map((id) => ({ id, score: relevanceIn(index.interests.of(id), gift), basis: "merchant", phrase: null })) ??
    record.interests.map((match) => ({ ...match, phrase: Object.values(match.phrase)[0] ?? null }));

  const applies: Record<Caveat, boolean> = {
    hidden: status === "hidden",
    heldBack: status === "held_back",
    retired: status === "retired",
    digitalOff: delivery === "digital" && !context.storefront.settings.digitalGoods,
    soldOut: obstacles.includes("soldOut"),
    notAGift: obstacles.includes("notAGift"),
    noInterest: interests.length === 0,
    adultsOnly,
    unknownAllergens: isFood && allergens === null,
    intimate: (tone & PERSONAL_TONES) !== 0,
  };
  const caveats = (Object.keys(applies) as Caveat[]).filter((caveat) => applies[caveat]);
  const thing = record.isCalledThing ? record.thing : null;
  return {
    canBeRecommended: obstacles.length === 0,
    caveats,
    interests,
    thing,
    traits: tonesIn(tone),
    audience,
    minAge,
    cut,
    isFood,
    allergens,
  };
}
