import { type Gate, NO_VARIANT } from "../constraints/gate";
import type { Marks } from "../index/columns";
import type { GiftIndex } from "../index/gift-index";
import { FULL_SCORE, GROUPS } from "../index/matches";
import type { Lift, Search, Wish } from "../search/wishes";
import type { Fit } from "./fit";
import type { Group, Pool } from "./pool";

/** Relevance alone reaches this share of the best score, where there is something to lift a gift further. */
const UNLIFTED = 0.78;
/** A gift that only an idea names is less certain than one that serves an interest as well. */
const IDEA_ALONE = 0.84;
/** Much less so where the interests hold many of the idea's gifts, and have passed this one over. */
const PASSED_OVER = { share: 0.25, weight: 0.6 };
/** A gift that barely serves an interest is barely lifted, since the same accident of words would explain both. */
const CLEAR_RELEVANCE = 0.72;
/** How many gifts must reach each of the age floors for it to apply. */
const ENOUGH_FOR_A_CHILD = [2, 1];

/**
 * Scores every match that passes the constraints into the pool, never a list that has been cut.
 * @returns how many different gifts passed
 */
export function fillPool(pool: Pool, index: GiftIndex, { wishes, lifts }: Search, gate: Gate, fit: Fit): number {
  const seen = index.scratch.seen.clear();
  const base = lifts.some(({ matches }) => matches.gifts.length > 0) ? UNLIFTED : 1;
  pool.reset(wishes.reduce((sum, { matches }) => sum + matches.gifts.length, 0));
  applyLifts(index, lifts);

  let total = 0;
  for (const wish of wishes) {
    total += wish.type === "idea" ? addIdea(pool, seen, wish, gate, fit) : addWish(pool, index, wish, gate, fit, base);
  }
  return total;
}

function addWish(
  pool: Pool,
  { scratch, shelves, prices }: GiftIndex,
  wish: Wish,
  gate: Gate,
  fit: Fit,
  base: number,
): number {
  const { seen, lifted, lifts, places, variants } = scratch;
  const { gifts, scores, groups } = wish.matches;
  const kinds = new Array<Group | undefined>(GROUPS).fill(undefined);
  const floor = wish.type === "general" ? ageFloor(gifts, gate, fit) : undefined;
  const shelf = shelves.of(wish.matches);
  const { styles, variants: cheapest, prices: leastPrices } = shelf;
  const passed = gate.sift(shelf);
  let added = 0;
  for (let each = 0; each < passed; each++) {
    const at = places[each] as number;
    const gift = gifts[at] as number;
    const variant = variants[each] as number;
    if (floor !== undefined && fit.ofAge(gift) < floor) continue;
    if (seen.add(gift)) added++;

    const relevance = (scores[at] as number) / FULL_SCORE;
    let score = relevance * base;
    if (lifted.has(gift)) {
      const trust = Math.min(1, relevance / CLEAR_RELEVANCE);
      score += (1 - score) * (lifts[gift] as number) * trust * trust;
    }
    const price = (variant === cheapest[at] ? leastPrices[at] : prices[variant]) as number;
    score *= fit.ofStyle(styles[at] as number, price);
    pool.add((kinds[groups[at] as number] ??= pool.addGroup(wish)), gift, variant, score);
  }
  return added;
}

/** Hand cream is a safe pick for most people, but not beside a few toys for someone of six. */
function ageFloor(gifts: Uint32Array, gate: Gate, fit: Fit): number | undefined {
  return fit.ageFloors.find((floor, step) => {
    let found = 0;
    return gifts.some(
      (gift) => fit.ofAge(gift) >= floor && gate.variantOf(gift) !== NO_VARIANT && ++found === ENOUGH_FOR_A_CHILD[step],
    );
  });
}

/** Adds the gifts that an idea names and no interest has brought in. */
function addIdea(pool: Pool, seen: Marks, wish: Wish, gate: Gate, fit: Fit): number {
  const { gifts, scores } = wish.matches;
  let group: Group | undefined;
  let [shared, added] = [0, 0];
  for (let at = 0; at < gifts.length; at++) {
    const gift = gifts[at] as number;
    if (seen.has(gift)) shared++;
    const variant = seen.has(gift) ? NO_VARIANT : gate.variantOf(gift);
    if (variant === NO_VARIANT) continue;
    seen.add(gift);
    added++;
    pool.add(
      (group ??= pool.addGroup(wish)),
      gift,
      variant,
      ((scores[at] as number) / FULL_SCORE) * fit.of(gift, variant),
    );
  }
  const weight = shared >= (shared + added) * PASSED_OVER.share ? PASSED_OVER.weight : IDEA_ALONE;
  for (let entry = group?.first ?? -1; entry >= 0; entry = pool.next[entry] as number)
    (pool.scores[entry] as number) *= weight;
  return added;
}

function applyLifts({ scratch: { lifted, lifts: liftOf, liftedBy } }: GiftIndex, lifts: Lift[]): void {
  lifted.clear();
  lifts.forEach(({ matches: { gifts, scores }, strength }, number) => {
    for (let at = 0; at < gifts.length; at++) {
      const gift = gifts[at] as number;
      const relevance = (scores[at] as number) / FULL_SCORE;
      const lift = strength * relevance * relevance;
      if (!lifted.add(gift) && lift <= (liftOf[gift] as number)) continue;
      liftOf[gift] = lift;
      liftedBy[gift] = number;
    }
  });
}
