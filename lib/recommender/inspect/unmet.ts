import type { Cause } from "@/lib/insights/insights";
import { Filters } from "../filters";
import { type Obstacle, OBSTACLES } from "../filters/rule";
import type { GiftRequest } from "../request";
import { findGifts } from "../search/find-gifts";
import { readWishes } from "../wishes";

const CAUSES: [Cause, Obstacle[]][] = [
  ["price", ["budgetMin", "budgetMax"]],
  ["soldOut", ["soldOut", "quantity"]],
  ["country", ["country"]],
  ["date", ["neededBy"]],
];

/** Why nothing was shown for a wish. Filters are lifted one by one, and the last that it took is the cause. */
export function causeOfUnmet(request: GiftRequest, text: string): Cause {
  const { leading } = findGifts(request, readWishes(request));
  const own = leading.filter((wish) => wish.text === text);
  const filters = new Filters(request);
  const isMetWithout = (obstacles: Obstacle[]): boolean => {
    const { passes } = filters.without(...obstacles);
    return (own.length > 0 ? own : leading).some(({ matches }) => matches.some(passes));
  };
  const [cause] =
    CAUSES.find(([, obstacles]) => isMetWithout(obstacles)) ??
    CAUSES.find((_, at) => isMetWithout(CAUSES.slice(0, at + 1).flatMap(([, obstacles]) => obstacles))) ??
    [];
  return cause ?? (isMetWithout(OBSTACLES.filter((each) => each !== "notOnSale")) ? "ruledOut" : "noneStocked");
}
