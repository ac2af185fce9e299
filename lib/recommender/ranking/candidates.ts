import { type Gate, NO_VARIANT } from "../constraints/gate";
import type { Marks } from "../index/columns";
import type { GiftIndex } from "../index/gift-index";
import { FULL_SCORE, GROUPS } from "../index/matches";
import type { Lift, Search, Wish } from "../search/wishes";
import type { Fit } from "./fit";

export interface Candidate {
  gift: number;
  variant: number;
  score: number;
  wish: Wish;
  /** Its kind among the wish's matches. */
  group: number;
  /** The idea that it answers, if any. */
  idea: string | undefined;
}

export interface Candidates {
  /** The best few of each kind for each wish. */
  best: Candidate[];
  /** How many gifts match and pass. */
  total: number;
  /** Whether some were left out of `best`. */
  isCut: boolean;
}

/** Relevance alone reaches this share of the best score, where there is something to lift a gift further. */
const UNLIFTED = 0.78;
/** A gift that only an idea names is less certain than one that serves an interest as well. */
const IDEA_ALONE = 0.84;
/** Much less so where the interests hold many of the idea's gifts, and have passed this one over. */
const PASSED_OVER = { share: 0.25, weight: 0.6 };
/** A gift that barely serves an interest is barely lifted, since the same accident of words would explain both. */
const CLEAR_RELEVANCE = 0.72;

/** Applies the constraints to every match, never to a list that has been cut. */
export function findCandidates(
  index: GiftIndex,
  { wishes, lifts }: Search,
  gate: Gate,
  fit: Fit,
  depth: number,
): Candidates {
  const { seen, lifted, lifts: liftOf, liftedBy } = index.scratch;
  const found: Candidates = { best: [], total: 0, isCut: false };
  const base = lifts.some(({ matches }) => matches.gifts.length > 0) ? UNLIFTED : 1;
  applyLifts(index, lifts);
  seen.clear();

  for (const wish of wishes) {
    const { gifts, scores, groups } = wish.matches;
    const isIdea = wish.type === "idea";
    const weight = isIdea ? weightOfIdea(gifts, seen, gate) : base;
    const kinds: Candidate[][] = [];
    const toBeat = new Float32Array(GROUPS);
    for (let at = 0; at < gifts.length; at++) {
      const gift = gifts[at] as number;
      if (isIdea && seen.has(gift)) continue;
      const variant = gate.variantOf(gift);
      if (variant === NO_VARIANT) continue;
      if (seen.add(gift)) found.total++;

      const relevance = (scores[at] as number) / FULL_SCORE;
      const lift =
        !isIdea && lifted.has(gift) ? (liftOf[gift] as number) * Math.min(1, relevance / CLEAR_RELEVANCE) ** 2 : 0;
      const own = relevance * weight;
      const score = Math.fround((own + (1 - own) * lift) * fit.of(gift, variant));
      const group = isIdea ? 0 : (groups[at] as number);
      if (score <= (toBeat[group] as number)) continue;
      const idea = isIdea ? wish.segment : lift > 0 ? lifts[liftedBy[gift] as number]?.idea : undefined;
      toBeat[group] = keep((kinds[group] ??= []), { gift, variant, score, wish, group, idea }, index, depth);
    }
    found.best.push(...kinds.flat());
    found.isCut ||= toBeat.some((score) => score > 0);
  }
  return found;
}

function weightOfIdea(gifts: Uint32Array, seen: Marks, gate: Gate): number {
  let [shared, alone] = [0, 0];
  for (const gift of gifts) {
    if (seen.has(gift)) shared++;
    else if (gate.variantOf(gift) !== NO_VARIANT) alone++;
  }
  return shared >= (shared + alone) * PASSED_OVER.share ? PASSED_OVER.weight : IDEA_ALONE;
}

function applyLifts({ scratch: { lifted, lifts: liftOf, liftedBy } }: GiftIndex, lifts: Lift[]): void {
  lifted.clear();
  lifts.forEach(({ matches: { gifts, scores }, strength }, number) => {
    for (let at = 0; at < gifts.length; at++) {
      const gift = gifts[at] as number;
      const lift = strength * ((scores[at] as number) / FULL_SCORE) ** 2;
      if (!lifted.add(gift) && lift <= (liftOf[gift] as number)) continue;
      liftOf[gift] = lift;
      liftedBy[gift] = number;
    }
  });
}

/** Keeps the best `depth` in order, one of each family, and gives the score that the next must beat. */
function keep(best: Candidate[], candidate: Candidate, { familyOf }: GiftIndex, depth: number): number {
  const twin = best.findIndex(({ gift }) => familyOf[gift] === familyOf[candidate.gift]);
  if (twin < 0 || (best[twin] as Candidate).score < candidate.score) {
    let at = twin >= 0 ? twin : Math.min(best.length, depth - 1);
    for (; at > 0 && (best[at - 1] as Candidate).score < candidate.score; at--) best[at] = best[at - 1] as Candidate;
    best[at] = candidate;
  }
  return best[depth - 1]?.score ?? 0;
}
