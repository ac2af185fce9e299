import type { GiftIndex } from "./index/gift-index";
import type { Candidate } from "./score";

/** What a gift loses for being like one that is already chosen, and for each chosen one that meets the same wish. */
const [LIKENESS, SAME_WISH] = [0.2, 0.06];
/** A gift that scores less than this share of the best would only pad the row. */
const PADDING = 0.3;

/** Chooses one card at a time. Every interest gets one before any gets a second, and twins share one. */
export function chooseForVariety(index: GiftIndex, candidates: Candidate[], limit: number): Candidate[] {
  const least = PADDING * (candidates[0]?.score ?? 0);
  const chosen: Candidate[] = [];
  let left = candidates.map((candidate) => ({ candidate, likeness: 0, repeats: 0 }));
  while (chosen.length < limit) {
    const isUnserved = ({ wish }: Candidate): boolean =>
      wish.type === "interest" && !chosen.some(({ gift }) => wish.matches.scoreOf(gift) > 0);
    const owed = chosen.length > 0 ? left.filter(({ candidate }) => isUnserved(candidate)) : [];
    const open = owed.length > 0 ? owed : left.filter(({ candidate }) => candidate.score >= least);
    const worth = ({ candidate, likeness, repeats }: (typeof left)[number]): number =>
      candidate.score * (1 - LIKENESS * likeness) * (1 - SAME_WISH) ** repeats;
    if (open.length === 0) break;
    const { candidate: next } = open.reduce((best, each) => (worth(each) > worth(best) ? each : best));
    chosen.push(next);

    left = left.filter(({ candidate }) => !index.areTwins(candidate.gift, next.gift));
    for (const each of left) {
      const { gift, wish } = each.candidate;
      each.likeness = Math.max(each.likeness, index.likeness(gift, next.gift));
      if (wish === next.wish) each.repeats++;
    }
  }
  return chosen;
}
