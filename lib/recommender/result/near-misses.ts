import type { GiftRequest } from "../request";
import type { Wish } from "../search/wishes";

export interface Miss {
  gift: number;
  variant: number;
  obstacles: number;
}

/** Visits each gift that matches a wish but does not pass, once. */
export function forEachMiss({ index, gate }: GiftRequest, wishes: Wish[], visit: (miss: Miss) => void): void {
  const seen = index.scratch.seen.clear();
  for (const { matches } of wishes) {
    for (const gift of matches.gifts) {
      if (!seen.add(gift)) continue;
      const { obstacles, variant } = gate.judge(gift);
      if (obstacles !== 0) visit({ gift, variant, obstacles });
    }
  }
}
