import type { Cause } from "@/lib/insights/insights";
import { Filters } from "../filters";
import { type Obstacle, OBSTACLES } from "../filters/rule";
import type { GiftRequest } from "../request";
import { findWished, type Found } from "../search/find-wished";
import { readWishes } from "../wishes";

const CAUSES: [Cause, Obstacle[]][] = [
  ["price", ["budgetMin", "budgetMax"]],
  ["soldOut", ["soldOut", "quantity"]],
  ["country", ["country"]],
  ["date", ["neededBy"]],
];

/** Tells why nothing was shown for a wish of this request. */
export function causesOfUnmet(request: GiftRequest): (wish: string) => Cause {
  const { leading } = findWished(request, readWishes(request));
  const filters = new Filters(request);
  return (text) => {
    const own = leading.filter((wish) => wish.text === text);
    return causeOf(own.length > 0 ? own : leading, filters);
  };
}

/** Filters are lifted one by one, and the last that it took is the cause. */
function causeOf(wishes: Found[], filters: Filters): Cause {
  const isMetWithout = (obstacles: Obstacle[]): boolean => {
    const { passes } = filters.without(...obstacles);
    return wishes.some(({ matches }) => matches.some(passes));
  };
  const [cause] =
    CAUSES.find(([, obstacles]) => isMetWithout(obstacles)) ??
    CAUSES.find((_, at) => isMetWithout(CAUSES.slice(0, at + 1).flatMap(([, obstacles]) => obstacles))) ??
    [];
  return cause ?? (isMetWithout(OBSTACLES.filter((each) => each !== "notOnSale")) ? "ruledOut" : "noneStocked");
}
