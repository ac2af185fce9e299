import type { Cut } from "@/lib/contracts/product";

export type Closeness = "partner" | "family" | "friend" | "professional";

export interface Relationship {
  id: string;
  /** Under which its names stand in a language's folder. Many languages have a word for a "female_friend". */
  key: string;
  /** The same for a mother, a father and a parent. */
  bond: string;
  /** Absent for a word such as "woman", which says nothing of the bond. */
  closeness?: Closeness;
  gender?: Cut;
  /** The word itself means a minor, as "toddler" does. These are the typical and the greatest age. */
  child?: [typical: number, oldest: number];
  /** Of a younger generation, and so of any age: worth asking. */
  younger?: true;
}

type Traits = Pick<Relationship, "closeness" | "child" | "younger">;

/** One bond, by its keys for either gender, for a woman or girl, and for a man or boy. */
function bond(traits: Traits, ...keys: (string | undefined)[]): Relationship[] {
  return keys.flatMap((key, at) => {
    if (!key) return [];
    const gender = ([undefined, "female", "male"] as const)[at];
    return { id: key.replace(/^(?:fe)?male_/, ""), key, bond: keys.join(), ...traits, ...(gender && { gender }) };
  });
}

const PARTNER: Traits = { closeness: "partner" };
const FAMILY: Traits = { closeness: "family" };
const YOUNGER: Traits = { closeness: "family", younger: true };
const FRIEND: Traits = { closeness: "friend" };
const PROFESSIONAL: Traits = { closeness: "professional" };

export const RELATIONSHIPS: readonly Relationship[] = [
  bond(PARTNER, "partner", "wife", "husband"),
  bond(PARTNER, undefined, "girlfriend", "boyfriend"),
  bond(FAMILY, "parent", "mother", "father"),
  bond(FAMILY, "sibling", "sister", "brother"),
  bond(FAMILY, "grandparent", "grandmother", "grandfather"),
  bond(FAMILY, "relative", "aunt", "uncle"),
  bond(FAMILY, "in_laws", "mother_in_law", "father_in_law"),
  bond(FAMILY, undefined, "sister_in_law", "brother_in_law"),
  bond(FAMILY, undefined, "daughter_in_law", "son_in_law"),
  bond(FAMILY, "cousin", "female_cousin", "male_cousin"),
  bond(YOUNGER, undefined, "daughter", "son"),
  bond(YOUNGER, "grandchild", "granddaughter", "grandson"),
  bond(YOUNGER, undefined, "niece", "nephew"),
  bond({ child: [8, 12] }, "child", "girl", "boy"),
  bond({ child: [0.5, 1] }, "baby"),
  bond({ child: [2, 3] }, "toddler"),
  bond({ child: [15, 17] }, "teenager"),
  bond(FRIEND, "friend", "female_friend", "male_friend"),
  bond(FRIEND, "roommate"),
  bond(PROFESSIONAL, "colleague", "female_colleague"),
  bond(PROFESSIONAL, "boss", "female_boss"),
  bond(PROFESSIONAL, "client"),
  bond(PROFESSIONAL, "teacher"),
  bond(PROFESSIONAL, "neighbour"),
  bond({}, undefined, "woman", "man"),
].flat();

/** Glossary entries that suit a bond when little else is known, best first. */
export const THEMES_BY_CLOSENESS: Record<Closeness, string[]> = {
  partner: ["romantic", "heart", "personalised"],
  family: ["family", "personalised", "photo_frame"],
  friend: [],
  professional: ["mug", "chocolates", "candle", "notebook", "tea"],
};
