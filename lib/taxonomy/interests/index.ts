import { GAMES } from "./games";
import { TECH } from "./tech";
import type { Interest } from "./types";

export { labelOf, splitList } from "./lists";
export type { Interest, Lists } from "./types";

/** The segment that asks for safe picks. It is no interest, so it is not in the list. */
export const GENERAL = "general";

export const INTERESTS: readonly Interest[] = [...GAMES, ...TECH];

const BY_ID = new Map(INTERESTS.map((interest) => [interest.id, interest]));

export function interestById(id: string): Interest | undefined {
  return BY_ID.get(id);
}
