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

interface Census {
  size: number;
  known: number;
  /** How many of the known products are of each group, and how many hold or may hold each hazard. */
  groups: Map<string, number>;
  hazards: Map<string, number>;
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
      for (const id of [...contains, ...(group ? mayContain : [])])
        census.hazards.set(id, (census.hazards.get(id) ?? 0) + 1);
      if (!group) continue;
      census.known++;
      census.groups.set(group, (census.groups.get(group) ?? 0) + 1);
    }
  }

  /** The product's doubts, less those that its neighbours dispel. */
  doubtsOf({ group, mayContain }: Inference, category: string | null): string[] {
    // An unknown product that has only this doubt looks like a bottle, wherever it stands.
    if (group || mayContain.every((id) => id === "alcohol" || ALLERGENS.includes(id))) return mayContain;
    const census = [this.categories.get(category ?? ""), this.shop].find((each) => each && isTelling(each));
    return census ? mayContain.filter((id) => (census.hazards.get(id) ?? 0) > RARE * census.known) : mayContain;
  }
}

function emptyCensus(): Census {
  return { size: 0, known: 0, groups: new Map(), hazards: new Map() };
}

function isTelling({ size, known, groups }: Census): boolean {
  const isAlike = known >= LEAST_ALIKE && Math.max(...groups.values()) >= ALIKE_SHARE * known;
  return known >= KNOWN_SHARE * size && (isAlike || known >= LEAST_MIXED);
}
