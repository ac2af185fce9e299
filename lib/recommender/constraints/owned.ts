import type { Concept } from "@/lib/taxonomy/concept";
import type { Marks } from "../index/columns";
import type { GiftIndex } from "../index/gift-index";
import { thingTerm, traitTerm } from "../index/index-text";
import { relevanceIn } from "../index/matches";
import { FIELD, FIELD_BITS } from "../index/postings";
import { DESCRIBES, ZONES } from "../index/title-terms";
import { forEachWith, hasGift, phraseOf, placeIn, type Placing } from "../search/find-words";
import { conceptOf, type Languages } from "../search/meanings";

/** The gifts that are something that the recipient has. Its accessories are not. */
export function markOwned(index: GiftIndex, alreadyHas: readonly string[], languages: Languages): Marks {
  const marks = index.scratch.owned.clear();
  for (const concept of alreadyHas.map((text) => conceptOf(text, languages))) {
    forEachOfKind(index, concept, (gift) => marks.add(gift));
    for (const words of concept.spellings) {
      const phrase = phraseOf(index, words, false);
      forEachWith(phrase, FIELD.title | FIELD.translation | FIELD.label, (gift, shared) => {
        const isIt =
          shared & FIELD.title
            ? namesIt(placeIn(index, gift, phrase), concept)
            : shared !== 0 && isUnnamed(index, gift);
        if (isIt) marks.add(gift);
      });
    }
  }
  return marks;
}

/** "Guitar picks" are no guitar, but the "Catan board game" is Catan. */
function namesIt({ role }: Placing, { isProduct }: Concept): boolean {
  const describes = role & 3;
  if (ZONES[role >>> 2] === "for") return false;
  return describes === DESCRIBES.nothing || (describes === DESCRIBES.product && !isProduct);
}

/** A title such as "The Wanderer" leaves it to the type and tags to say what the product is. */
function isUnnamed(index: GiftIndex, gift: number): boolean {
  return index.namesNoThing[gift] === 1;
}

/** Visits the gifts of a kind in whatever words or language they are named: the mats that serve yoga, for "tapis de yoga". */
export function forEachOfKind(
  index: GiftIndex,
  { thing, interests, traits, qualities }: Concept,
  visit: (gift: number) => void,
): void {
  if (!thing) return;
  const isAnyOfThem = traits.includes(thing.id);
  const holds = (gift: number, trait: string): boolean =>
    hasGift(index.postings.of(index.postings.numberOf(traitTerm(trait))), gift);
  const lists = interests.map(({ id }) => index.interests.of(id));
  for (const entry of index.postings.of(index.postings.numberOf(thingTerm(thing.id)))) {
    const gift = entry >>> FIELD_BITS;
    const isOfKind =
      qualities.length > 0
        ? qualities.every((trait) => holds(gift, trait))
        : isAnyOfThem || lists.some((matches) => relevanceIn(matches, gift) > 0);
    if (isOfKind) visit(gift);
  }
}
