import type { Audience } from "@/lib/taxonomy/classification/types";
import { type Occasion, OCCASIONS } from "@/lib/taxonomy/occasions";
import { RELATIONSHIPS } from "@/lib/taxonomy/relationships";
import type { PriceRange } from "../constraints/budget";
import type { Person } from "../constraints/person";
import type { Facts } from "../index/facts";
import type { GiftIndex } from "../index/gift-index";

/** How well goods made for each audience suit someone under each age. */
const BY_AGE: [under: number, fit: Record<Audience, number>][] = [
  [3, { baby: 1, child: 0.75, anyone: 0.5, adult: 0.25 }],
  [5, { baby: 0.75, child: 1, anyone: 0.6, adult: 0.25 }],
  [13, { baby: 0.3, child: 1, anyone: 0.7, adult: 0.45 }],
  [18, { baby: 0.2, child: 0.72, anyone: 1, adult: 0.85 }],
  [Infinity, { baby: 0.35, child: 0.55, anyone: 1, adult: 1 }],
];
const AGE_UNKNOWN: Record<Audience, number> = { baby: 0.7, child: 0.88, anyone: 1, adult: 1 };
const OCCASION_IDS = new Set(OCCASIONS.map(({ id }) => id));
const RELATIONSHIP_IDS = new Set(RELATIONSHIPS.map(({ id }) => id));
const ELDERS = /mother|father|parent|aunt|uncle|in_law|^(?:wo)?man$/;
const TYPICAL_CHILD = 8;
const TYPICAL_ADULT = 40;
/** A price below this share of the budget begins to look like a trinket. */
const GENEROUS_SHARE = 0.35;
const TRINKET_FIT = 0.82;

/** How well a relevant gift suits the person, the occasion and the budget, from 0 to 1. It orders gifts, and never rules one out. */
export class Fit {
  private readonly byFacts: Float32Array;
  private readonly generousPrice: number;

  constructor(
    private readonly index: GiftIndex,
    private readonly person: Person,
    range: PriceRange,
    private readonly occasion: Occasion | undefined,
  ) {
    this.byFacts = new Float32Array(index.facts.values.length);
    this.generousPrice = range.max === Infinity ? 0 : range.max * GENEROUS_SHARE;
  }

  of(gift: number, variant: number): number {
    const { index, generousPrice } = this;
    const facts = index.factsOf[gift] as number;
    const fit = (this.byFacts[facts] ||= this.ofFacts(index.facts.at(facts)));
    const price = index.prices[variant] as number;
    return price >= generousPrice ? fit : fit * (TRINKET_FIT + ((1 - TRINKET_FIT) * price) / generousPrice);
  }

  private ofFacts(facts: Facts): number {
    return Math.fround(
      audienceFit(this.person, facts) *
        toneFit(this.person, facts) *
        dedicationFit(OCCASION_IDS, this.occasion?.id, facts) *
        dedicationFit(RELATIONSHIP_IDS, this.person.relationship?.id, facts),
    );
  }
}

function audienceFit({ age, isMinor, relationship }: Person, { audience, minAge }: Facts): number {
  const isGrownUp =
    relationship?.closeness === "partner" ||
    relationship?.closeness === "professional" ||
    ELDERS.test(relationship?.id ?? "");
  const likelyAge = age ?? (isMinor ? TYPICAL_CHILD : isGrownUp ? TYPICAL_ADULT : undefined);
  if (likelyAge === undefined) return AGE_UNKNOWN[audience];
  // A stated age that the child has not long passed is the best sign that it was made for them.
  if (likelyAge < 13 && minAge !== null && audience !== "baby" && likelyAge - minAge <= 5) return 1;
  return (BY_AGE.find(([under]) => likelyAge < under)?.[1] ?? AGE_UNKNOWN)[audience];
}

function toneFit({ relationship, cut, isMinor }: Person, facts: Facts): number {
  const has = (...traits: string[]): boolean => traits.some((trait) => facts.tone.includes(trait));
  const closeness = relationship?.closeness;
  if (closeness === "partner") return has("adult") ? 0.8 : has("intimate", "jewellery", "perfume") ? 1 : 0.96;
  if (has("adult") || (isMinor && has("caffeine"))) return 0.5;
  if (has("intimate")) return closeness ? 0.5 : 0.85;
  if (closeness === "professional" && has("jewellery", "clothes", "womenswear", "cosmetics")) return 0.7;
  return facts.cut && !cut ? 0.92 : 1;
}

/** A Christmas jumper is a poor birthday present, and a "Best Dad" mug a poor one for a sister. */
function dedicationFit(ids: ReadonlySet<string>, wanted: string | undefined, { suggestedFor, madeFor }: Facts): number {
  if (wanted && suggestedFor.includes(wanted)) return 1;
  if (madeFor.some((id) => ids.has(id))) return wanted ? 0.5 : 0.85;
  return wanted ? 0.94 : 1;
}
