import type { Language } from "@/lib/contracts/language";
import type { Form } from "./goods";
import { firstOf, splitList } from "./text/lists";
import { matcherOf } from "./text/name-matcher";
import { wordsOf } from "./vocabulary";

/** Something in or about a product that a shopper may rule out, or that the law keeps from children. */
export interface Substance {
  id: string;
  /** The forms in which its hints count: a "walnut" table holds no nuts. */
  hintedIn: Form[];
  /** The forms whose whole description counts. A cheese board's may well mention wine. */
  describedIn: Form[];
  /** Someone's health or the law is at stake, so a product that may hold it is treated as one that does. */
  hazard?: "adultsOnly" | "allergen" | "contact";
}

const EATEN: Form[] = ["food", "drink"];
const MADE: Form[] = ["care", "wear", "toy", "object"];

const allergens = ["nuts", "gluten", "dairy", "egg", "soy", "sesame", "seafood", "mustard", "celery", "sulphites"];

export const SUBSTANCES: readonly Substance[] = [
  {
    id: "alcohol",
    hazard: "adultsOnly",
    hintedIn: [...EATEN, "object", "service"],
    describedIn: [...EATEN, "service"],
  },
  { id: "blade", hazard: "adultsOnly", hintedIn: ["object", "supply"], describedIn: ["object", "supply"] },
  { id: "weapon", hazard: "adultsOnly", hintedIn: ["object", "supply"], describedIn: [] },
  { id: "tobacco", hazard: "adultsOnly", hintedIn: ["object", "supply"], describedIn: [...EATEN, "object", "supply"] },
  { id: "adult", hazard: "adultsOnly", hintedIn: [], describedIn: ["food", "book", "toy", "object"] },
  { id: "swearing", hazard: "adultsOnly", hintedIn: [], describedIn: [] },
  { id: "gambling", hazard: "adultsOnly", hintedIn: [], describedIn: [] },
  ...allergens.map((id): Substance => ({
    id,
    hazard: "allergen",
    hintedIn: [...EATEN, "care"],
    describedIn: [...EATEN, "care"],
  })),
  { id: "fragrance", hazard: "contact", hintedIn: ["care"], describedIn: MADE },
  { id: "nickel", hazard: "contact", hintedIn: [], describedIn: MADE },
  ...["pork", "meat", "caffeine"].map((id) => ({ id, hintedIn: EATEN, describedIn: EATEN })),
  ...["leather", "wool", "animal_materials"].map((id) => ({ id, hintedIn: [], describedIn: MADE })),
  { id: "fur", hintedIn: [], describedIn: ["wear"] },
  { id: "intimate", hintedIn: [], describedIn: [] },
];

function idsOf(...hazards: Substance["hazard"][]): string[] {
  return SUBSTANCES.filter(({ hazard }) => hazards.includes(hazard)).map(({ id }) => id);
}

export const ADULTS_ONLY = idsOf("adultsOnly");
/** Not for a colleague, a client or a funeral. */
export const PERSONAL = ["adult", "swearing", "intimate", "underwear", "perfume"];
export const ALLERGENS = idsOf("allergen");
export const HAZARDS = idsOf("adultsOnly", "allergen", "contact");

/** What one word rules out: substances, groups of goods or kinds. */
export const EXCLUSIONS: Record<string, string[]> = {
  food: ["sweets", "groceries", "drinks", "bottled", "produce", "flavours"],
  meat: ["meat", "pork"],
  weapons: ["weapon", "blade"],
  vegetarian: ["meat", "pork", "seafood"],
  vegan: ["meat", "pork", "seafood", "dairy", "egg", "leather", "wool", "fur", "honey", "animal_materials"],
  halal: ["pork", "alcohol"],
  kosher: ["pork", "seafood"],
};

export const exclusionNames = matcherOf(Object.keys(EXCLUSIONS), (id, language) =>
  splitList(wordsOf(language).exclusions[id]),
);

export function substanceLabel(id: string, language: Language): string {
  return firstOf((wordsOf(language).substances[id] ?? wordsOf("en").substances[id])?.names);
}

/** What a shopper may call the things on which someone's health or the law rests. */
export function hazardWords(language: Language): string[] {
  const { substances } = wordsOf(language);
  const lists = [...HAZARDS.map((id) => substances[id]?.names), substances.nuts?.hints, substances.seafood?.hints];
  return lists.flatMap(splitList).map((name) => name.toLowerCase());
}
