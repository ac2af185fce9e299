import { BEAUTY } from "./beauty";
import { DRINKS } from "./drinks";
import { EXERCISE } from "./exercise";
import { FASHION } from "./fashion";
import { FOOD } from "./food";
import { GAMES } from "./games";
import { HOME } from "./home";
import { OUTDOORS } from "./outdoors";
import { SPORTS } from "./sports";
import { TECH } from "./tech";
import type { Interest } from "./types";
import { WELLBEING } from "./wellbeing";

export { labelOf, splitList } from "./lists";
export type { Interest, Lists } from "./types";

/** The segment that asks for safe picks. It is no interest, so it is not in the list. */
export const GENERAL = "general";

export const INTERESTS: readonly Interest[] = [
  ...BEAUTY,
  ...DRINKS,
  ...EXERCISE,
  ...FASHION,
  ...FOOD,
  ...GAMES,
  ...HOME,
  ...OUTDOORS,
  ...SPORTS,
  ...TECH,
  ...WELLBEING,
];

const BY_ID = new Map(INTERESTS.map((interest) => [interest.id, interest]));

export function interestById(id: string): Interest | undefined {
  return BY_ID.get(id);
}
