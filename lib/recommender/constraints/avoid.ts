import { LANGUAGES } from "@/lib/contracts/language";
import { sightings } from "@/lib/taxonomy/classification/substances";
import type { Concept } from "@/lib/taxonomy/concept";
import { type Interest, labelOf } from "@/lib/taxonomy/interests";
import { lexiconOf } from "@/lib/taxonomy/reading/lexicon";
import { scanText } from "@/lib/taxonomy/reading/mentions";
import { SUBSTANCES } from "@/lib/taxonomy/substances";
import { memoise } from "@/lib/taxonomy/text/memo";
import { thingById } from "@/lib/taxonomy/things";
import type { Marks } from "../index/columns";
import type { Choice } from "../index/facts";
import type { GiftIndex } from "../index/gift-index";
import { traitTerm } from "../index/index-text";
import { ALL_FIELDS, FIELD, FIELD_BITS } from "../index/postings";
import type { Nature } from "../index/aspects";
import { forEachWith, phraseOf } from "../search/find-words";
import { conceptOf, type Languages, segmentOf } from "../search/meanings";
import { forEachOfKind } from "./owned";

const ALLERGEN_IDS = new Set(SUBSTANCES.filter(({ allergen }) => allergen).map(({ id }) => id));
const LIST_SEPARATOR = /[,;/、]| (?:and|or|et|ou|und|oder|y|и|или) /;

/** A shop may state its allergens in any language, whatever that of its titles. */
const readAllergen = memoise(2000, (stated) => {
  const scans = LANGUAGES.map((language) => scanText(stated, language));
  const named = scans.flatMap(({ mentions }) =>
    mentions.flatMap(({ entry }) => entry.substances.filter(({ as }) => as === "names")),
  );
  const seen = [...named, ...scans.flatMap((scan) => sightings(scan, "food"))];
  return { substances: seen.map(({ substance }) => substance.id), terms: new Set(scans.flatMap(({ terms }) => terms)) };
});

/** What the shopper has ruled out: substances, goods, interests or any words. */
export class Avoidance {
  readonly gifts: Marks;
  /** Unknown allergens rule food out. */
  readonly isAllergic: boolean;
  private readonly traits: Set<string>;
  private readonly spellings: string[][];

  constructor(index: GiftIndex, avoid: readonly string[], languages: Languages) {
    const texts = [
      ...new Set(avoid.flatMap((text) => [text, ...text.split(LIST_SEPARATOR).map((part) => part.trim())])),
    ];
    const concepts = texts.map((text) => conceptOf(text, languages));
    this.traits = new Set(concepts.flatMap(({ traits }) => traits));
    this.spellings = concepts.flatMap(({ spellings }) => spellings);
    this.isAllergic = concepts.some(({ isAllergy, traits }) => isAllergy || traits.some((id) => ALLERGEN_IDS.has(id)));
    this.gifts = index.scratch.avoided.clear();
    for (const text of texts) markAvoided(index, text, languages, this.gifts);
  }

  /** By what the shop states, or fails to state, of its allergens. */
  rulesOutAllergens({ isFood, allergens }: Nature): boolean {
    if (allergens === null) return isFood && this.isAllergic;
    return this.spellings.length > 0 && allergens.some((stated) => this.rulesOut(readAllergen(stated)));
  }

  rulesOut({ substances, terms }: Pick<Choice, "substances" | "terms">): boolean {
    return (
      substances.some((id) => this.traits.has(id)) ||
      this.spellings.some((words) => words.every((word) => terms.has(word)))
    );
  }
}

function markAvoided(index: GiftIndex, text: string, languages: Languages, marks: Marks): void {
  const { postings } = index;
  const concept = conceptOf(text, languages);
  for (const trait of concept.traits) {
    for (const entry of postings.of(postings.numberOf(traitTerm(trait)))) marks.add(entry >>> FIELD_BITS);
  }
  // The classifier has read every text for substances, and knows a walnut table from a walnut cake.
  if (concept.isSubstance) return;

  for (const interest of interestsNamed(text, concept, languages)) {
    for (const gift of index.interests.of(interest.id).gifts) marks.add(gift);
  }
  forEachOfKind(index, concept, (gift) => marks.add(gift));
  // A description gives materials and ingredients, but names other products only in passing.
  const isInedibleProduct = concept.isProduct && !concept.traits.some((id) => thingById(id)?.goods.form === "food");
  const fields = isInedibleProduct ? ALL_FIELDS & ~FIELD.description : ALL_FIELDS;
  for (const words of concept.spellings) {
    forEachWith(phraseOf(index, words, true), fields, (gift, shared) => shared !== 0 && marks.add(gift));
  }
}

/** "Football" rules out an interest. "Cookbook" rules out one kind of product, though it points to an interest. */
function interestsNamed(text: string, concept: Concept, languages: Languages): readonly Interest[] {
  const { interests, rest } = segmentOf(text, languages);
  if (rest.length > 0) return [];
  const isLabel = (interest: Interest): boolean =>
    [languages.shopper, "en" as const].some((language) => {
      const { phraseTerms } = lexiconOf(language);
      return phraseTerms(labelOf(interest, language)).join() === phraseTerms(text).join();
    });
  return concept.isProduct || concept.traits.length > 0 ? interests.filter(isLabel) : interests;
}
