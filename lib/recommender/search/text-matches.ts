import { RELEVANCE_FLOOR } from "@/lib/taxonomy/classification/interests";
import { memoise } from "@/lib/taxonomy/text/memo";
import type { GiftIndex } from "../index/gift-index";
import { type Matches, MatchesBuilder } from "../index/matches";
import { FIELD } from "../index/postings";
import { forEachWith, phraseOf, placeIn, type Placing } from "./find-words";

/** In the order of `ZONES` and of `DESCRIBES`. */
const IN_ZONE = [1, 0.62, 0.66, 0.76];
const DESCRIBING = [1, 0.72, 0.76, 0.42];
const RELEVANCE = {
  adjacent: 0.88,
  apart: 0.74,
  byStem: 0.8,
  translation: 0.7,
  label: 0.58,
  scattered: 0.5,
  described: 0.4,
};
const NAMING_FIELDS = FIELD.title | FIELD.translation | FIELD.label;

/** A gift's words never change within an index, and many shoppers ask for the same few things. */
const REMEMBERED_BYTES = 20_000_000;
/** With the shelf that a search may be given. */
const BYTES = { search: 1000, match: 38 };
const searches = new WeakMap<GiftIndex, (key: string) => Matches>();

/** The gifts whose title, type or tags hold all the words. */
export function matchWords(index: GiftIndex, words: readonly string[], withRelatives: boolean): Matches {
  const search =
    searches.get(index) ??
    memoise(
      REMEMBERED_BYTES,
      (key) => searchNames(index, ...(JSON.parse(key) as [string[], boolean])),
      ({ gifts }) => BYTES.search + gifts.length * BYTES.match,
    );
  searches.set(index, search);
  return search(JSON.stringify([words, withRelatives]));
}

function searchNames(index: GiftIndex, words: readonly string[], withRelatives: boolean): Matches {
  const phrase = phraseOf(index, words, withRelatives);
  const matches = new MatchesBuilder();
  forEachWith(phrase, NAMING_FIELDS, (gift, shared) => {
    const named =
      shared & FIELD.title
        ? inTitle(placeIn(index, gift, phrase))
        : shared & FIELD.translation
          ? RELEVANCE.translation
          : 0;
    const labelled = shared & FIELD.label ? RELEVANCE.label : shared === 0 ? RELEVANCE.scattered : 0;
    const relevance = named > 0 ? named + (1 - named) * labelled : labelled;
    if (relevance >= RELEVANCE_FLOOR) matches.add(gift, relevance, index.categoryOf[gift] as number);
  });
  return matches.finish();
}

/** The gifts whose description holds the very words. Descriptions mention everything, so this is a last resort. */
export function matchDescriptions(index: GiftIndex, words: readonly string[]): Matches {
  const matches = new MatchesBuilder();
  forEachWith(phraseOf(index, words, false), FIELD.contents | FIELD.description, (gift) => {
    matches.add(gift, RELEVANCE.described, index.categoryOf[gift] as number);
  });
  return matches.finish();
}

function inTitle({ role, isAdjacent, isExact }: Placing): number {
  const base = (isAdjacent ? RELEVANCE.adjacent : RELEVANCE.apart) * (isExact ? 1 : RELEVANCE.byStem);
  return base * (IN_ZONE[role >>> 2] as number) * (DESCRIBING[role & 3] as number);
}
