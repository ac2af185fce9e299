import { ALLERGENS } from "@/lib/taxonomy/substances";
import type { Inference } from "./facts";

/** Fewer known products than this say nothing of their category, or of a shop that sells one sort of thing. */
const LEAST_ALIKE = 4;
const ALIKE_SHARE = 0.8;
/** The same for a shop that sells many sorts. */
const LEAST_MIXED = 30;
const KNOWN_SHARE = 0.5;
/** A hazard that fewer of them have is no reason to doubt the rest. */
const RARE = 0.02;
/**
 * Where this share of a category or a shop holds a hazard, a single word does not show that a product lacks it. Many
 * shops have a few bottles and candles, but few have a knife or a vape without having their like too.
 */
const USUAL_SHARES: Record<string, number> = {
  alcohol: 0.5,
  fragrance: 0.5,
  tobacco: 0.04,
  blade: 0.04,
  weapon: 0.04,
  adult: 0.04,
};

interface Census {
  size: number;
  known: number;
  /** How many of the known products are of each group, and how many hold or may hold each hazard. */
  groups: Map<string, number>;
  hazards: Map<string, number>;
  /** How many of all the products are known to hold each. */
  holding: Map<string, number>;
}

/** What the rest of a shop says of a product whose own text does not say what it is: a jeweller's "Aurora" is no bottle. */
export class Neighbours {
  private readonly shop = emptyCensus();
  private readonly categories = new Map<string, Census>();

  add({ group, contains, mayContain }: Inference, category: string | null): void {
    const own = category === null ? emptyCensus() : (this.categories.get(category) ?? emptyCensus());
    if (category !== null) this.categories.set(category, own);
    for (const census of [this.shop, own]) {
      census.size++;
      for (const id of contains) count(census.holding, id);
      for (const id of [...contains, ...(group ? mayContain : [])]) count(census.hazards, id);
      if (!group) continue;
      census.known++;
      count(census.groups, group);
    }
  }

  /** The product's doubts, with those that its neighbours raise and without those that they dispel. */
  doubtsOf({ group, contains, mayContain, freeOf, isSlight, audience }: Inference, category: string | null): string[] {
    const around = [this.categories.get(category ?? "") ?? [], this.shop].flat();
    const isUsual = (id: string): boolean =>
      around.some(
        ({ size, holding }) => (holding.get(id) ?? 0) >= Math.max(LEAST_ALIKE, (USUAL_SHARES[id] ?? 1) * size),
      );
    // The "Store Pick" of a whisky shop is no pick for a guitar.
    const raised =
      isSlight && audience !== "child"
        ? Object.keys(USUAL_SHARES).filter((id) => isUsual(id) && ![...contains, ...freeOf].includes(id))
        : [];
    const census = around.find(isTelling);
    // An unknown product that has only this doubt looks like a bottle, wherever it stands.
    const stands = group || !census || mayContain.every((id) => id === "alcohol" || ALLERGENS.includes(id));
    const kept = mayContain.filter((id) => stands || (census.hazards.get(id) ?? 0) > RARE * census.known);
    return [...new Set([...kept, ...raised])];
  }
}

function count(counts: Map<string, number>, id: string): void {
  counts.set(id, (counts.get(id) ?? 0) + 1);
}

function emptyCensus(): Census {
  return { size: 0, known: 0, groups: new Map(), hazards: new Map(), holding: new Map() };
}

function isTelling({ size, known, groups }: Census): boolean {
  const isAlike = known >= LEAST_ALIKE && Math.max(...groups.values()) >= ALIKE_SHARE * known;
  return known >= KNOWN_SHARE * size && (isAlike || known >= LEAST_MIXED);
}
