import type { Gate } from "../constraints/gate";
import type { GiftIndex } from "../index/gift-index";
import type { Search, Wish } from "../search/wishes";
import { fillPool } from "./candidates";
import { Fit } from "./fit";
import { Pool } from "./pool";
import { type Chosen, chooseVaried } from "./variety";

export interface Candidate extends Chosen {
  /** The idea that lifted it, if any. */
  idea: string | undefined;
}

export interface Ranking {
  chosen: Candidate[];
  /** How many gifts match and pass. */
  total: number;
  /** The wishes that some gift serves within the constraints, whether or not it was chosen. */
  served: ReadonlySet<Wish>;
}

const pool = new Pool();

export function rank(index: GiftIndex, search: Search, gate: Gate, limit: number): Ranking {
  const { lifted, liftedBy } = index.scratch;
  const total = fillPool(pool, index, search, gate, new Fit(index, gate.person, gate.range, search.occasion));
  const chosen = chooseVaried(index, pool, limit).map(({ gift, variant, score, wish }) => {
    const idea = lifted.has(gift) ? search.lifts[liftedBy[gift] as number]?.idea : undefined;
    return { gift, variant, score, wish, idea };
  });
  return { chosen, total, served: new Set(pool.groups.map(({ wish }) => wish)) };
}
