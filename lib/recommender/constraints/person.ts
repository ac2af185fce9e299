import type { Recipient } from "@/lib/contracts/filters";
import type { Cut } from "@/lib/contracts/product";
import type { Closeness, Relationship } from "@/lib/taxonomy/relationships";
import { resolveRelationship } from "@/lib/taxonomy/resolve";
import { memoise } from "@/lib/taxonomy/text/memo";
import { ADULT_AGE, type Facts } from "../index/facts";

/** What is known of the recipient, stated or implied by the relationship. */
export interface Person {
  age: number | undefined;
  isMinor: boolean;
  mayDrink: boolean;
  cut: Cut | undefined;
  relationship: Relationship | undefined;
}

const DRINKING_AGES: Record<string, number> = { US: 21, JP: 20, IS: 20, TH: 20, CA: 19, KR: 19 };
const TOO_INTIMATE: Record<Closeness, string[]> = {
  professional: ["adult", "intimate", "underwear", "perfume"],
  family: ["adult", "lingerie"],
  friend: ["lingerie"],
  partner: [],
};

const relationshipOf = memoise(2000, (text) => resolveRelationship(text) ?? null);

export function personOf({ age, gender, relationship: words, country }: Recipient = {}): Person {
  const relationship = (words && relationshipOf(words)) || undefined;
  const isMinor = age === undefined ? relationship?.child === true : age < ADULT_AGE;
  const cut = gender ?? relationship?.gender;
  return {
    age,
    isMinor,
    mayDrink: !isMinor && (age ?? Infinity) >= (DRINKING_AGES[country ?? ""] ?? ADULT_AGE),
    cut: cut === "female" || cut === "male" ? cut : undefined,
    relationship,
  };
}

export function isTooYoung({ age, isMinor, mayDrink }: Person, { minAge, adultsOnly, tone }: Facts): boolean {
  if (adultsOnly && (isMinor || (!mayDrink && tone.includes("alcohol")))) return true;
  return (minAge ?? 0) > (age ?? (isMinor ? ADULT_AGE - 1 : Infinity));
}

export function isWrongCut(person: Person, cut: Cut | null): boolean {
  return cut !== null && person.cut !== undefined && cut !== person.cut;
}

export function isTooIntimate({ relationship }: Person, { tone }: Facts): boolean {
  return (
    relationship?.closeness !== undefined && TOO_INTIMATE[relationship.closeness].some((trait) => tone.includes(trait))
  );
}
