import type { Recipient } from "@/lib/contracts/filters";
import type { Cut } from "@/lib/contracts/product";
import { ADULT_AGE } from "@/lib/facts/settle";
import type { Relationship } from "@/lib/taxonomy/relationships";
import { resolveRelationship } from "@/lib/taxonomy/resolve";
import { memoise } from "@/lib/taxonomy/text/memo";

/** What is known of the recipient, stated or implied by the relationship. */
export interface Person {
  age: number | undefined;
  /** The stated age, or else the greatest that they can be. */
  oldest: number;
  /** For ordering gifts only. */
  likelyAge: number | undefined;
  isMinor: boolean;
  mayDrink: boolean;
  gender: Cut | undefined;
  relationship: Relationship | undefined;
}

const DRINKING_AGES: Record<string, number> = { US: 21, JP: 20, IS: 20, TH: 20, CA: 19, KR: 19 };
const ELDERS = /mother|father|parent|aunt|uncle|in_law|^(?:wo)?man$/;
const TYPICAL_ADULT = 40;

const relationshipOf = memoise(2000, (text) => resolveRelationship(text) ?? null);

export function personOf({ age, gender: stated, relationship: words, country }: Recipient = {}): Person {
  const relationship = (words && relationshipOf(words)) || undefined;
  const oldest = age ?? relationship?.child?.[1] ?? Infinity;
  const gender = stated ?? relationship?.gender;
  return {
    age,
    oldest,
    likelyAge: age ?? (relationship && typicalAge(relationship)),
    isMinor: oldest < ADULT_AGE,
    mayDrink: oldest >= (DRINKING_AGES[country ?? ""] ?? ADULT_AGE),
    gender: gender === "other" ? undefined : gender,
    relationship,
  };
}

function typicalAge({ id, child, closeness }: Relationship): number | undefined {
  if (child) return child[0];
  return closeness === "partner" || closeness === "professional" || ELDERS.test(id) ? TYPICAL_ADULT : undefined;
}
