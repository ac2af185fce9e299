import type { Gate } from "../constraints/gate";
import type { GiftIndex } from "../index/gift-index";
import type { Search, Wish } from "../search/wishes";
import { type Candidate, findCandidates } from "./candidates";
import { Fit } from "./fit";
import { chooseVaried } from "./variety";

/** How many of each kind are kept: enough for nearly every request, and then for a catalog full of near-duplicates. */
const DEPTH = { usual: 7, deep: 80 };

export interface Ranking {
  chosen: Candidate[];
  total: number;
  /** The wishes that some gift serves within the constraints, whether or not it was chosen. */
  served: ReadonlySet<Wish>;
}

export function rank(index: GiftIndex, search: Search, gate: Gate, limit: number): Ranking {
  const fit = new Fit(index, gate.person, gate.range, search.occasion);
  const attempt = (depth: number): Ranking & { couldImprove: boolean } => {
    const { best, total, isCut } = findCandidates(index, search, gate, fit, depth);
    const chosen = chooseVaried(index, best, limit);
    const couldImprove = isCut && (chosen.length < limit || chosen.some(({ repeats }) => repeats));
    return { chosen, total, served: new Set(best.map(({ wish }) => wish)), couldImprove };
  };
  const first = attempt(DEPTH.usual);
  return first.couldImprove ? attempt(DEPTH.deep) : first;
}
