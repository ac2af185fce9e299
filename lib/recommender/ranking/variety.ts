import { type GiftIndex, wordsOf } from "../index/gift-index";
import { ROLE_BITS } from "../index/title-terms";
import type { Candidate } from "./candidates";

/** A score is multiplied by these for each gift already chosen of the same kind, or for the same interest among several. */
const SAME_KIND = 0.86;
const SAME_WISH = 0.75;
/** Titles that share this much of their words nearly repeat each other. Such a gift is shown only for want of another. */
const REPEAT_OVERLAP = 0.6;
const REPEAT = 0.35;
const SHOWN_VARIETY = 0.35;

export interface Chosen extends Candidate {
  /** Its score, less what the gifts already chosen take from it. */
  worth: number;
  repeats: boolean;
}

/** Chooses greedily: first the best gift for each interest, then whatever adds most to those already chosen. */
export function chooseVaried(index: GiftIndex, candidates: Candidate[], limit: number): Chosen[] {
  const unserved = new Set<Candidate["wish"]>(candidates.flatMap(({ wish }) => (wish.type === "idea" ? [] : wish)));
  const takesTurns = unserved.size > 1;
  const chosen: Chosen[] = [];
  const titles: Set<number>[] = [];
  let open = candidates.map((candidate) => ({ ...candidate, worth: candidate.score, repeats: false }));

  while (chosen.length < limit && open.length > 0) {
    const next = bestOf(open, unserved);
    const title = new Set(wordsOf(index, next.gift).map((word) => word >>> ROLE_BITS));
    if (!next.repeats && titles.some((other) => overlap(title, other) >= REPEAT_OVERLAP)) {
      next.repeats = true;
      next.worth *= REPEAT;
      continue;
    }
    chosen.push(next);
    titles.push(title);
    unserved.delete(next.wish);
    open = open.filter(({ gift }) => index.familyOf[gift] !== index.familyOf[next.gift]);
    for (const other of open) {
      if (other.wish !== next.wish) continue;
      const isSameKind = other.group === next.group && next.wish.type !== "similar";
      other.worth *= (isSameKind ? SAME_KIND : 1) * (takesTurns ? SAME_WISH : 1);
    }
  }
  // The score shown is mostly the gift's own, with enough of its worth that kinds and interests still alternate.
  for (const each of chosen) each.score *= (each.worth / each.score) ** SHOWN_VARIETY;
  return chosen.sort((a, b) => b.score - a.score);
}

function bestOf(open: Chosen[], unserved: ReadonlySet<Candidate["wish"]>): Chosen {
  const rank = ({ worth, wish }: Chosen): number => (unserved.has(wish) ? 1 + worth : worth);
  return open.reduce((best, next) => (rank(next) > rank(best) ? next : best));
}

function overlap(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared / (a.size + b.size - shared);
}
