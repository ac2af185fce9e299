import type { GiftIndex } from "./index/gift-index";
import type { Candidate } from "./score";

export interface Variety {
  /** What a gift loses for being like one that is already chosen. */
  likeness: number;
  /** What it loses for each chosen one that meets the same wish. */
  sameWish: number;
  /** A gift that scores less than this share of the best would only pad the row. */
  padding: number;
}

/** Two candles are this much alike, whatever their titles. */
const SAME_KIND = 0.5;
const FOR_CARDS: Variety = { likeness: 0.2, sameWish: 0.06, padding: 0.25 };

/** Chooses one card at a time. Every interest gets one before any gets a second, and twins share one. */
export function chooseForVariety(
  index: GiftIndex,
  candidates: Candidate[],
  limit: number,
  variety = FOR_CARDS,
): Candidate[] {
  const least = variety.padding * (candidates[0]?.score ?? 0);
  const chosen: Candidate[] = [];
  const left = new Set(candidates.map((candidate) => ({ candidate, likeness: 0, repeats: 0, compared: 0 })));
  let unserved = [...new Set(candidates.map(({ wish }) => wish))].filter(({ type }) => type === "interest");
  while (chosen.length < limit) {
    const isOwed = chosen.length > 0 && unserved.length > 0;
    let [best, most]: [Candidate | undefined, number] = [undefined, 0];
    for (const each of left) {
      const { gift, score, wish } = each.candidate;
      // They come best first, and none is worth more than its score.
      if (score <= most || (!isOwed && score < least)) break;
      if (isOwed && !unserved.includes(wish)) continue;
      const { kind } = index.facts.at(gift);
      for (const other of chosen.slice(each.compared)) {
        if (index.areTwins(gift, other.gift)) left.delete(each);
        const isSameKind = kind !== null && kind === index.facts.at(other.gift).kind;
        each.likeness = Math.max(each.likeness, index.likeness(gift, other.gift), isSameKind ? SAME_KIND : 0);
        each.repeats += Number(wish === other.wish);
      }
      each.compared = chosen.length;
      const worth = score * (1 - variety.likeness * each.likeness) * (1 - variety.sameWish) ** each.repeats;
      if (left.has(each) && worth > most) [best, most] = [each.candidate, worth];
    }
    if (!best && !isOwed) break;
    if (best) chosen.push(best);
    unserved = unserved.filter(({ matches }) => best && matches.scoreOf(best.gift) === 0);
  }
  return chosen;
}
