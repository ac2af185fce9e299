import type { Audience, Facts } from "@/lib/facts/facts";
import { welcomeFor } from "./filters/addressed";
import { jokesOf } from "./filters/solemnity";
import type { GiftRequest } from "./request";
import type { Found } from "./search/find-wished";
import { isNamed, WEIGHTS, type Wishes } from "./wishes";

export interface Candidate {
  gift: number;
  score: number;
  /** The leading wish that it meets best. */
  wish: Found;
}

/** Of several wishes of one type, the best met counts for this much, and their mean for the rest. */
const BEST_SHARE = 0.6;
/** A toy for "3 and up" is not one for twelve. */
const YEARS_OF_USE = 5;
/** Goods that are seldom the gift itself. */
const LESSER_GROUPS = ["party", "trifles", "supplies"];

/** Best first. */
export function scoreGifts(request: GiftRequest, { leading, supporting }: Wishes<Found>, gifts: number[]): Candidate[] {
  const wishes = [...leading, ...supporting];
  const types = [...new Set(wishes.map(({ type }) => type))].map((type) => ({
    weight: WEIGHTS[type],
    own: wishes.filter((wish) => wish.type === type),
  }));
  const most = types.reduce((sum, { weight }) => sum + weight, 0);
  const namesAny = leading.some(isNamed);
  const welcome = welcomeFor(request);
  // A joke is a risk where nobody has asked for one.
  const [jokes, wantsJokes] = [jokesOf(request.index), wishes.some(({ isFunny }) => isFunny)];
  const candidates = gifts.map((gift): Candidate => {
    let relevance = 0;
    let wish = leading[0] as Found;
    let top = 0;
    let isAsked = !namesAny;
    for (const { weight, own } of types) {
      let best = 0;
      let sum = 0;
      for (const each of own) {
        const score = each.matches.scoreOf(gift);
        if (score === 0) continue;
        best = Math.max(best, score);
        sum += score;
        isAsked ||= isNamed(each);
        if (weight * score > top && leading.includes(each)) [wish, top] = [each, weight * score];
      }
      relevance += weight * (BEST_SHARE * best + ((1 - BEST_SHARE) * sum) / own.length);
    }
    return {
      gift,
      wish,
      score:
        (relevance / most) *
        (isAsked ? 1 : 0.6) *
        (!wantsJokes && jokes.has(gift) ? 0.75 : 1) *
        fit(request, request.index.facts.at(gift), welcome),
    };
  });
  return candidates.sort((a, b) => b.score - a.score || a.gift - b.gift);
}

/** How well a gift suits the person, apart from any wish: from 0 to 1. */
function fit(
  { person, occasion }: GiftRequest,
  { audience, minAge, maxAge, kind, group, madeFor }: Facts,
  welcome: string[],
): number {
  const { people, occasions } = madeFor;
  const isForAnother =
    people.length + occasions.length > 0 && ![...people, ...occasions].some((id) => welcome.includes(id));
  const oldest = maxAge ?? (audience === "child" && person.isMinor && minAge ? minAge.value + YEARS_OF_USE : Infinity);
  const isOutgrown = (person.likelyAge ?? 0) > oldest + 1;
  return (
    (audience === "baby" && occasion?.isForBaby ? 1 : audienceFit(audience, person.likelyAge)) *
    (isOutgrown ? 0.6 : 1) *
    (isForAnother ? 0.7 : 1) *
    lesserFit(kind, group, occasion && occasions.includes(occasion.id), occasion?.solemn === true)
  );
}

/** A card says something, so it does not suit another occasion. For a loss, it is as much the gift as anything. */
function lesserFit(
  kind: string | null,
  group: string | null,
  isMadeForIt: boolean | undefined,
  isSolemn: boolean,
): number {
  if (kind === "greeting_card" && isMadeForIt === false) return 0.3;
  return LESSER_GROUPS.includes(group ?? "") && !isSolemn ? 0.7 : 1;
}

function audienceFit(audience: Audience, age: number | undefined): number {
  if (age === undefined) return audience === "baby" ? 0.6 : 1;
  if (age < 3) return { baby: 1, child: 0.8, anyone: 0.5, adult: 0.2 }[audience];
  if (age < 13) return { baby: 0.5, child: 1, anyone: 0.75, adult: 0.4 }[audience];
  return { baby: age < 18 ? 0.3 : 0.6, child: 0.65, anyone: 1, adult: 1 }[audience];
}
