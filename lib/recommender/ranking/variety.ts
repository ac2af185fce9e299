import type { GiftIndex } from "../index/gift-index";
import { ROLE_BITS } from "../index/title-terms";
import type { Wish } from "../search/wishes";
import { END, type Group, type Pool } from "./pool";

/** A group's worth is multiplied by these for each gift chosen of the same kind, or for the same interest among several. */
const SAME_KIND = 0.86;
const SAME_WISH = 0.75;
/** Titles that share this much of their words nearly repeat each other. Such a gift is shown only for want of another. */
const REPEAT_OVERLAP = 0.6;
const REPEAT = 0.35;
/** The score shown is mostly the gift's own, with enough of its group's worth that kinds and interests still alternate. */
const SHOWN_VARIETY = 0.35;

export interface Chosen {
  gift: number;
  variant: number;
  score: number;
  wish: Wish;
}

/** Chooses greedily: first the best gift for each interest, then whatever adds most to those already chosen. */
export function chooseVaried(index: GiftIndex, pool: Pool, limit: number): Chosen[] {
  const unserved = new Set<Wish>();
  for (const { wish } of pool.groups) if (wish.type !== "idea") unserved.add(wish);
  const takesTurns = unserved.size > 1;
  const shown = new Shown(index, pool);
  const chosen: Chosen[] = [];

  while (chosen.length < limit) {
    const group = bestGroup(pool, unserved);
    if (!group) break;
    const { best, wish, weight } = group;
    if (shown.marksDown(best)) {
      findBest(group, pool, shown);
      continue;
    }
    const gift = pool.gifts[best] as number;
    const score = (pool.scores[best] as number) * weight ** SHOWN_VARIETY;
    chosen.push({ gift, variant: pool.variants[best] as number, score, wish });
    shown.add(gift);
    unserved.delete(wish);
    if (wish.type !== "similar") group.weight *= SAME_KIND;
    if (takesTurns) for (const other of pool.groups) if (other.wish === wish) other.weight *= SAME_WISH;
  }
  return chosen.sort((a, b) => b.score - a.score);
}

function bestGroup({ groups, scores }: Pool, unserved: ReadonlySet<Wish>): Group | undefined {
  let [best, most]: [Group | undefined, number] = [undefined, 0];
  for (const group of groups) {
    if (group.best === END) continue;
    const worth =
      (scores[group.best] as number) * group.weight + (unserved.size > 0 && unserved.has(group.wish) ? 1 : 0);
    if (worth <= most) continue;
    best = group;
    most = worth;
  }
  return best;
}

/** The list runs from the last gift to the first, so of equal scores the one with the first id wins. */
function findBest(group: Group, { scores, next }: Pool, shown: Shown): void {
  let most = Number.MIN_VALUE;
  group.best = END;
  for (let entry = group.first; entry !== END; entry = next[entry] as number) {
    if ((scores[entry] as number) < most || (shown.marksDown(entry) && (scores[entry] as number) < most)) continue;
    most = scores[entry] as number;
    group.best = entry;
  }
}

/** The gifts chosen so far, against which the others are checked only once they are about to be chosen too. */
class Shown {
  private readonly families: number[] = [];
  private readonly titles: number[][] = [];

  constructor(
    private readonly index: GiftIndex,
    private readonly pool: Pool,
  ) {}

  add(gift: number): void {
    this.families.push(this.index.familyOf[gift] as number);
    this.titles.push(this.titleOf(gift));
  }

  /** Lowers an entry's score if it repeats a chosen gift, to nothing if only colour or size differ, and says so. */
  marksDown(entry: number): boolean {
    const { gifts, scores, repeats } = this.pool;
    const gift = gifts[entry] as number;
    if (this.families.includes(this.index.familyOf[gift] as number)) {
      scores[entry] = 0;
      return true;
    }
    if (repeats[entry] || this.titles.length === 0) return false;
    const title = this.titleOf(gift);
    if (!this.titles.some((other) => overlap(title, other) >= REPEAT_OVERLAP)) return false;
    repeats[entry] = 1;
    (scores[entry] as number) *= REPEAT;
    return true;
  }

  private titleOf(gift: number): number[] {
    const { words, firstWord } = this.index;
    const terms: number[] = [];
    for (let at = firstWord[gift] as number; at < (firstWord[gift + 1] as number); at++) {
      const term = (words[at] as number) >>> ROLE_BITS;
      if (!terms.includes(term)) terms.push(term);
    }
    return terms;
  }
}

function overlap(a: number[], b: number[]): number {
  let shared = 0;
  for (const term of a) if (b.includes(term)) shared++;
  return shared / (a.length + b.length - shared);
}
