import type { Correction } from "@/lib/catalog/corrections";
import type { GiftStatus, StoredGift } from "@/lib/catalog/gift";
import type { Language } from "@/lib/contracts/language";
import type { Cut, Delivery } from "@/lib/contracts/product";
import { findCut } from "@/lib/taxonomy/classification/cut";
import { FOOD } from "@/lib/taxonomy/classification/nature";
import { sightings } from "@/lib/taxonomy/classification/substances";
import type { Audience, Classification } from "@/lib/taxonomy/classification/types";
import { interestById } from "@/lib/taxonomy/interests";
import { scanText } from "@/lib/taxonomy/reading/mentions";
import { SUBSTANCES } from "@/lib/taxonomy/substances";
import { thingById } from "@/lib/taxonomy/things";
import { toneOf } from "./tones";

export const ADULT_AGE = 18;

/** What the rules ask about a gift, apart from its words and variants. Most gifts share theirs with many others. */
export interface Facts extends Pick<Classification, "suggestedFor" | "madeFor"> {
  status: GiftStatus;
  isGift: boolean;
  delivery: Delivery;
  shipsTo: string[] | null;
  leadDays: number | null;
  /** As stated. */
  minAge: number | null;
  /** Kept from minors, whatever age is stated. */
  adultsOnly: boolean;
  audience: Audience;
  cut: Cut | null;
  isFood: boolean;
  allergens: string[] | null;
  /** Bits of `TONE`. */
  tone: number;
}

/** The choices that make one variant, such as "Flavour: Hazelnut". */
export interface Choice {
  terms: ReadonlySet<string>;
  substances: string[];
  adultsOnly: boolean;
  cut: Cut | null;
}

const ADULTS_ONLY = new Set(SUBSTANCES.filter(({ adultsOnly }) => adultsOnly).map(({ id }) => id));
const GENDER_OPTION = /^(?:gender|sexe?|genre|geschlecht|género|sexo|性別|пол)$/i;
const CUT_INITIALS = new Map<string, Cut>([
  ...[..."fwdж女"].map((initial): [string, Cut] => [initial, "female"]),
  ...[..."mhм男"].map((initial): [string, Cut] => [initial, "male"]),
]);
const COLOUR_OPTION = /colou?r|couleur|farbe|цвет|色|カラー|finish|shade|wood/i;

export function factsOf(gift: StoredGift, classification: Classification, correction: Correction = {}): Facts {
  const { traits, isGift, audience, cut, minAge, interests } = classification;
  const [best] = interests;
  const isAdultsKind = best?.basis === "kind" && interestById(best.id)?.audience === "adults";
  const isRestricted = isAdultsKind || traits.some((trait) => ADULTS_ONLY.has(trait));
  const allergens = correction.allergens ?? gift.allergens;
  return {
    status: correction.hidden && gift.status === "live" ? "hidden" : gift.status,
    isGift: isGift || Boolean(correction.interests?.length),
    delivery: gift.delivery,
    shipsTo: gift.shipsTo,
    leadDays: gift.leadDays,
    minAge: correction.minAge ?? minAge,
    // A merchant who sets an age by hand has looked at the product, which a word list has not.
    adultsOnly: isRestricted && correction.minAge === undefined,
    audience,
    suggestedFor: classification.suggestedFor,
    madeFor: classification.madeFor,
    cut,
    isFood: traits.includes(FOOD),
    allergens,
    tone: toneOf(traits),
  };
}

export function choiceOf(options: Record<string, string>, { thing }: Classification, language: Language): Choice {
  const values = Object.values(options).join(", ");
  const { terms, denied } = scanText(values, language);
  // "Wine" and "Walnut" are colours too.
  const contents = Object.entries(options).flatMap(([name, value]) => (COLOUR_OPTION.test(name) ? [] : value));
  const form = thing === null ? undefined : thingById(thing)?.goods.form;
  const substances = sightings(scanText(contents.join(", "), language), form).map(({ substance }) => substance.id);
  const initial = Object.entries(options).find(([name]) => GENDER_OPTION.test(name))?.[1];
  const cut = findCut(values, true) ?? CUT_INITIALS.get(initial?.trim().toLowerCase() ?? "");
  return {
    terms: new Set(terms.filter((_, at) => !denied.has(at))),
    substances,
    adultsOnly: substances.some((id) => ADULTS_ONLY.has(id)),
    cut: cut === "female" || cut === "male" ? cut : null,
  };
}
