import { ANIMALS } from "./animals";
import { BEAUTY } from "./beauty";
import { CRAFTS } from "./crafts";
import { CULTURE } from "./culture";
import { DRINKS } from "./drinks";
import { EXERCISE } from "./exercise";
import { FANDOMS } from "./fandoms";
import { FASHION } from "./fashion";
import { FOOD } from "./food";
import { GAMES } from "./games";
import { HOME } from "./home";
import { MUSIC } from "./music";
import { OUTDOORS } from "./outdoors";
import { PLAY } from "./play";
import { SPORTS } from "./sports";
import { TECH } from "./tech";
import type { Interest } from "./types";
import { VEHICLES } from "./vehicles";
import { WELLBEING } from "./wellbeing";

export { labelOf, splitList } from "./lists";
export type { Interest, Lists } from "./types";

/** The segment that asks for safe picks. It is no interest, so it is not in the list. */
export const GENERAL = "general";

const FAMILIES = {
  animals: ANIMALS,
  beauty: BEAUTY,
  crafts: CRAFTS,
  culture: CULTURE,
  drinks: DRINKS,
  exercise: EXERCISE,
  fandoms: FANDOMS,
  fashion: FASHION,
  food: FOOD,
  games: GAMES,
  home: HOME,
  music: MUSIC,
  outdoors: OUTDOORS,
  play: PLAY,
  sports: SPORTS,
  tech: TECH,
  vehicles: VEHICLES,
  wellbeing: WELLBEING,
};

export type Family = keyof typeof FAMILIES;

export const INTERESTS: readonly Interest[] = Object.values(FAMILIES).flat();

const BY_ID = new Map(INTERESTS.map((interest) => [interest.id, interest]));

export function interestById(id: string): Interest | undefined {
  return BY_ID.get(id);
}

export function familyOf(interest: Interest): Family | undefined {
  return (Object.keys(FAMILIES) as Family[]).find((family) => FAMILIES[family].includes(interest));
}
