import type { Audience } from "@/lib/taxonomy/classification/types";
import { type Occasion, OCCASIONS } from "@/lib/taxonomy/occasions";
import { RELATIONSHIPS } from "@/lib/taxonomy/relationships";
import type { PriceRange } from "../constraints/budget";
import type { Person } from "../constraints/person";
import type { GiftIndex } from "../index/gift-index";
import type { Style } from "../index/aspects";
import { TONE } from "../index/tones";

const TEEN = 13;
/** How well goods made for each audience suit someone under each age. */
const BY_AGE: [under: number, fit: Record<Audience, number>][] = [
  [3, { baby: 1, child: 0.7, anyone: 0.5, adult: 0.25 }],
  [5, { baby: 0.75, child: 1, anyone: 0.6, adult: 0.25 }],
  [TEEN, { baby: 0.3, child: 1, anyone: 0.7, adult: 0.45 }],
  [18, { baby: 0.2, child: 0.72, anyone: 1, adult: 0.85 }],
  [Infinity, { baby: 0.35, child: 0.55, anyone: 1, adult: 1 }],
];
const AGE_UNKNOWN: Record<Audience, number> = { baby: 0.7, child: 0.88, anyone: 1, adult: 1 };
/** A minimum age that a child passed no longer ago than this is a sign that a gift was made for them. */
const RECENT = { years: 5, lift: 1.12 };

const YOUNG = { under: 10, leastFit: 0.74 };

const OCCASION_IDS = new Set(OCCASIONS.map(({ id }) => id));
const RELATIONSHIP_IDS = new Set(RELATIONSHIPS.map(({ id }) => id));
const ROMANTIC = TONE.intimate | TONE.jewellery | TONE.perfume;
const CLOSE_TO_THE_SKIN = TONE.jewellery | TONE.clothes | TONE.womenswear | TONE.cosmetics;

/** A price below this share of the budget begins to look like a trinket. */
const GENEROUS_SHARE = 0.35;
const TRINKET_FIT = 0.82;

/** How well a relevant gift suits the person, the occasion and the budget, from 0 to 1. It orders gifts, and never rules one out. */
export class Fit {
  private readonly byStyle: Float32Array;
  private readonly byAudience: Record<Audience, number>;
  private readonly generousPrice: number;

  constructor(
    private readonly index: GiftIndex,
    private readonly person: Person,
    range: PriceRange,
    private readonly occasion: Occasion | undefined,
  ) {
    const { likelyAge } = person;
    this.byStyle = index.scratch.fits.of(index.aspects.styles.values.length);
    this.byAudience = BY_AGE.find(([under]) => likelyAge !== undefined && likelyAge < under)?.[1] ?? AGE_UNKNOWN;
    this.generousPrice = range.max === Infinity ? 0 : range.max * GENEROUS_SHARE;
  }

  of(gift: number, variant: number): number {
    return this.ofStyle(this.index.aspects.of(gift).style, this.index.prices[variant] as number);
  }

  ofStyle(style: number, price: number): number {
    const { byStyle, generousPrice } = this;
    if (byStyle[style] === 0) this.weigh(style);
    const fit = byStyle[style] as number;
    return price >= generousPrice ? fit : fit * (TRINKET_FIT + ((1 - TRINKET_FIT) * price) / generousPrice);
  }

  /** The least age fits to insist on, strictest first: for a baby, baby goods and then any child's. None from the age of ten. */
  get ageFloors(): number[] {
    const { likelyAge = Infinity } = this.person;
    return likelyAge < YOUNG.under ? [YOUNG.leastFit, Math.min(YOUNG.leastFit, this.byAudience.child)] : [];
  }

  ofAge(gift: number): number {
    const { aspects } = this.index;
    return this.ageFit(aspects.styles.at(aspects.of(gift).style));
  }

  private ageFit({ audience, minAge }: Style): number {
    const { likelyAge = Infinity } = this.person;
    const isRecent = likelyAge < TEEN && minAge !== null && audience !== "baby" && likelyAge - minAge <= RECENT.years;
    return Math.min(1, this.byAudience[audience] * (isRecent ? RECENT.lift : 1));
  }

  private weigh(number: number): void {
    const { relationship } = this.person;
    const style = this.index.aspects.styles.at(number);
    this.byStyle[number] =
      this.ageFit(style) *
      toneFit(this.person, style) *
      dedicationFit(OCCASION_IDS, this.occasion?.id, style) *
      dedicationFit(RELATIONSHIP_IDS, relationship?.id, style);
  }
}

function toneFit({ relationship, cut, isMinor }: Person, style: Style): number {
  const { tone } = style;
  const closeness = relationship?.closeness;
  if (closeness === "partner") return tone & TONE.adult ? 0.8 : tone & ROMANTIC ? 1 : 0.96;
  if (tone & TONE.adult || (isMinor && tone & TONE.caffeine)) return 0.5;
  if (tone & TONE.intimate) return closeness ? 0.6 : 0.9;
  if (closeness === "professional" && tone & CLOSE_TO_THE_SKIN) return 0.7;
  return style.cut && !cut ? 0.92 : 1;
}

/** A Christmas jumper is a poor birthday present, and a "Best Dad" mug a poor one for a sister. */
function dedicationFit(ids: ReadonlySet<string>, wanted: string | undefined, { suggestedFor, madeFor }: Style): number {
  if (wanted && suggestedFor.includes(wanted)) return 1;
  for (const id of madeFor) if (ids.has(id)) return wanted ? 0.5 : 0.85;
  return wanted ? 0.91 : 1;
}
