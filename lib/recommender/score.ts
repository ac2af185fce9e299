import type { Audience, Facts } from "@/lib/facts/facts";
import { welcomeFor } from "./filters/addressed";
import type { GiftRequest } from "./request";
import type { Found } from "./search/find-gifts";
import { isNamed, WEIGHTS, type Wishes } from "./wishes";

export interface Candidate {
  gift: number;
  score: number;
  /** The leading wish that it meets best. */
  wish: Found;
}

/** Of several wishes of one type, the best met counts for this much, and their mean for the rest. */
const BEST_SHARE = 0.6;
/** Goods that are seldom the gift itself. */
const LESSER_GROUPS = ["party", "trifles", "supplies"];

/** Best first. */
export function scoreGifts(request: GiftRequest, { leading, supporting }: Wishes<Found>, gifts: number[]): Candidate[] {
  const wishes = [...leading, ...supporting];
  const types = [...new Set(wishes.map(({ type }) => type))];
  const most = types.reduce((sum, type) => sum + WEIGHTS[type], 0);
  const named = leading.filter(isNamed);
  const welcome = welcomeFor(request);
  const candidates = gifts.map((gift): Candidate => {
    let [relevance, wish, top] = [0, leading[0] as Found, 0];
    for (const type of types) {
      let [best, sum, count] = [0, 0, 0];
      for (const each of wishes) {
        if (each.type !== type) continue;
        const score = each.matches.scoreOf(gift);
        [best, sum, count] = [Math.max(best, score), sum + score, count + 1];
        if (WEIGHTS[type] * score > top && leading.includes(each)) [wish, top] = [each, WEIGHTS[type] * score];
      }
      relevance += WEIGHTS[type] * (BEST_SHARE * best + ((1 - BEST_SHARE) * sum) / count);
    }
    const isAsked = named.length === 0 || named.some(({ matches }) => matches.scoreOf(gift) > 0);
    return {
      gift,
      wish,
      score: (relevance / most) * (isAsked ? 1 : 0.6) * fit(request, request.index.facts.at(gift), welcome),
    };
  });
  return candidates.sort((a, b) => b.score - a.score || a.gift - b.gift);
}

/** How well a gift suits the person, apart from any wish: from 0 to 1. */
function fit({ person }: GiftRequest, { audience, maxAge, group, madeFor }: Facts, welcome: string[]): number {
  const addressed = [...madeFor.people, ...madeFor.occasions];
  const isForAnother = addressed.length > 0 && !addressed.some((id) => welcome.includes(id));
  const isOutgrown = maxAge !== null && (person.likelyAge ?? 0) > maxAge + 1;
  return (
    audienceFit(audience, person.likelyAge) *
    (isOutgrown ? 0.6 : 1) *
    (isForAnother ? 0.7 : 1) *
    (LESSER_GROUPS.includes(group ?? "") ? 0.7 : 1)
  );
}

function audienceFit(audience: Audience, age: number | undefined): number {
  if (age === undefined) return audience === "baby" ? 0.8 : 1;
  if (age < 3) return { baby: 1, child: 0.8, anyone: 0.5, adult: 0.2 }[audience];
  if (age < 13) return { baby: 0.5, child: 1, anyone: 0.75, adult: 0.4 }[audience];
  return { baby: age < 18 ? 0.3 : 0.6, child: 0.65, anyone: 1, adult: 1 }[audience];
}
