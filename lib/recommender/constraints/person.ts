import type { Recipient } from "@/lib/contracts/filters";
import type { Cut } from "@/lib/contracts/product";
import type { Closeness, Relationship } from "@/lib/taxonomy/relationships";
import { resolveRelationship } from "@/lib/taxonomy/resolve";
import { memoise } from "@/lib/taxonomy/text/memo";
import { ADULT_AGE } from "../index/facts";
import type { Nature } from "../index/aspects";
import { PERSONAL_TONES, TONE } from "../index/tones";

/** What is known of the recipient, stated or implied by the relationship. */
export interface Person {
  /** The stated age, or else the greatest that they can be. */
  oldest: number;
  /** For ordering gifts only. */
  likelyAge: number | undefined;
  isMinor: boolean;
  mayDrink: boolean;
  cut: Cut | undefined;
  relationship: Relationship | undefined;
}

const DRINKING_AGES: Record<string, number> = { US: 21, JP: 20, IS: 20, TH: 20, CA: 19, KR: 19 };
const TOO_INTIMATE: Record<Closeness, number> = {
  professional: PERSONAL_TONES,
  family: TONE.adult | TONE.lingerie,
  friend: TONE.lingerie,
  partner: 0,
};
const ELDERS = /mother|father|parent|aunt|uncle|in_law|^(?:wo)?man$/;
/** The typical and the greatest age that each word for a child implies. */
const CHILD_AGES: Record<string, [typical: number, oldest: number]> = {
  baby: [0.5, 1],
  toddler: [2, 3],
  teenager: [15, 17],
};
const ANY_CHILD = [8, 12] as const;
const TYPICAL_ADULT = 40;

const relationshipOf = memoise(2000, (text) => resolveRelationship(text) ?? null);

export function personOf({ age, gender, relationship: words, country }: Recipient = {}): Person {
  const relationship = (words && relationshipOf(words)) || undefined;
  const isMinor = age === undefined ? relationship?.child === true : age < ADULT_AGE;
  const cut = gender ?? relationship?.gender;
  return {
    oldest: age ?? (relationship?.child ? (CHILD_AGES[relationship.id] ?? ANY_CHILD)[1] : Infinity),
    likelyAge: age ?? (relationship && typicalAge(relationship)),
    isMinor,
    mayDrink: !isMinor && (age ?? Infinity) >= (DRINKING_AGES[country ?? ""] ?? ADULT_AGE),
    cut: cut === "female" || cut === "male" ? cut : undefined,
    relationship,
  };
}

function typicalAge({ id, child, closeness }: Relationship): number | undefined {
  if (child) return (CHILD_AGES[id] ?? ANY_CHILD)[0];
  return closeness === "partner" || closeness === "professional" || ELDERS.test(id) ? TYPICAL_ADULT : undefined;
}

export function isTooYoung({ oldest, isMinor, mayDrink }: Person, { minAge, adultsOnly, tone }: Nature): boolean {
  if (adultsOnly && (isMinor || (!mayDrink && tone & TONE.alcohol))) return true;
  return (minAge ?? 0) > oldest;
}

export function isWrongCut(person: Person, cut: Cut | null): boolean {
  return cut !== null && person.cut !== undefined && cut !== person.cut;
}

export function isTooIntimate({ relationship }: Person, { tone }: Nature): boolean {
  return relationship?.closeness !== undefined && (tone & TOO_INTIMATE[relationship.closeness]) !== 0;
}
