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

const FOR_CARDS: Variety = { likeness: 0.2, sameWish: 0.06, padding: 0.3 };

/** Chooses one card at a time. Every interest gets one before any gets a second, and twins share one. */
export function chooseForVariety(
  index: GiftIndex,
  candidates: Candidate[],
  limit: number,
  variety = FOR_CARDS,
): Candidate[] {
  const least = variety.padding * (candidates[0]?.score ?? 0);
  const chosen: Candidate[] = [];
  let left = candidates.map((candidate) => ({ candidate, likeness: 0, repeats: 0 }));
  while (chosen.length < limit) {
    const isUnserved = ({ wish }: Candidate): boolean =>
      wish.type === "interest" && !chosen.some(({ gift }) => wish.matches.scoreOf(gift) > 0);
    const owed = chosen.length > 0 ? left.filter(({ candidate }) => isUnserved(candidate)) : [];
    const open = owed.length > 0 ? owed : left.filter(({ candidate }) => candidate.score >= least);
    const worth = ({ candidate, likeness, repeats }: (typeof left)[number]): number =>
      candidate.score * (1 - variety.likeness * likeness) * (1 - variety.sameWish) ** repeats;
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
