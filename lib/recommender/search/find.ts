import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import type { Matches } from "../index/matches";
import type { Query } from "../index/postings";
import { type PhraseWord, readPhrase } from "./phrase";
import { leastForOurWords } from "./spellings";

/** One phrase to look for on behalf of a wish. */
export interface Search {
  text: string;
  language: string;
  /** The caller's own words name a `subject` or a `product`. Those that the taxonomy adds are a `theme` or a `kind`. */
  as: keyof typeof QUERIES;
  /** From 0 to 1. */
  weight: number;
  /** The least sureness of a spelling. Above zero, a style is not found by its signs, as "gothic" is by a spider. */
  least?: number;
  /** Whether the taxonomy knows the words, so that they are spelt as strictly as its own. */
  isKnown?: boolean;
  /** Whether the shopper's language is not the catalog's, so that a word that we do not know may be theirs. */
  mayBeForeign?: boolean;
}

export interface Phrase extends Search {
  words: PhraseWord[];
}

const OWN_WORDS = { title: 3, aside: 1, category: 2, tag: 1.2, option: 0.6, lead: 1.2, description: 0.7, note: 2 };

// What the taxonomy adds must stand whole, and in a description it is too little by itself: a snowboard may be "stable".
const QUERIES = {
  subject: { fields: OWN_WORDS },
  product: { fields: OWN_WORDS, asModifier: 0.5 },
  theme: { fields: { title: 3, aside: 0.5, category: 2, tag: 1, lead: 0.6, description: 0.2, note: 2 }, whole: true },
  kind: {
    fields: { title: 3, aside: 0.2, category: 1.5, tag: 0.6, lead: 0.4, note: 1 },
    asModifier: 0.25,
    whole: true,
  },
} satisfies Record<string, Omit<Query, "words" | "inTranslations">>;

/** A gift that scores less does not match. */
const LEAST_SCORE = 0.17;
const LEAST_SIGN = 0.08;
/** How much each further sign adds to the best one. */
const SUPPORT = 0.35;

/** Reads each search, and keeps one of each that the catalog has the words for. */
export function phrasesOf(index: GiftIndex, searches: readonly Search[]): Phrase[] {
  const phrases = new Map<string, Phrase>();
  const isSpelled = ({ spellings }: PhraseWord): boolean => spellings.length > 0;
  for (const search of searches) {
    const { text, language, least = 0, isKnown = !isOwn(search) } = search;
    const words = readPhrase(index, text, language, least, isKnown ? leastForOurWords(index, language) : least);
    const key = words.map(({ entry, spellings }) => entry?.id ?? spellings.at(-1)?.terms.join(" ")).join();
    const isFindable = words.some(isSpelled) && (isOwn(search) || words.every(isSpelled));
    if (isFindable && !phrases.has(key)) phrases.set(key, { ...search, words });
  }
  return [...phrases.values()];
}

export function isOwn({ as }: Search): boolean {
  return as === "subject" || as === "product";
}

/** The gifts that meet any of the phrases. One that meets several scores higher. */
export function findMatches(
  index: GiftIndex,
  phrases: readonly Phrase[],
  isOverruled?: (gift: number) => boolean,
): Matches {
  // A sign that is too weak to count alone is of use only beside others.
  const least = phrases.length > 1 ? LEAST_SIGN : LEAST_SCORE;
  const found = phrases.map((phrase) => {
    const { as, words, weight, language, mayBeForeign = false } = phrase;
    const query = { ...QUERIES[as], words, inTranslations: mayBeForeign || language !== index.language };
    return { matches: index.postings.search({ ...query, except: namesakes(index, phrase) }, least), weight };
  });
  const [only, ...others] = found;
  return only?.weight === 1 && others.length === 0 && !isOverruled ? only.matches : combine(index, found, isOverruled);
}

/** The gifts that are known to be another thing than a kind that we look for: reading glasses are no glass. */
function namesakes(index: GiftIndex, { as, words: [word, ...others] }: Phrase): GiftSet | undefined {
  const entry = (as === "kind" || as === "product") && others.length === 0 ? word?.entry : undefined;
  if (entry?.type !== "kind") return undefined;
  // A hamper may well hold it.
  return index.remember(["namesakes", entry.group], () =>
    index.giftsWhere(
      index.facts,
      ({ kind, group, contains }) =>
        kind !== null && kind !== "hamper" && group !== entry.group && !contains.includes(entry.group),
    ),
  );
}

export function combine(
  { tallies: { first: best, second: sum } }: GiftIndex,
  found: readonly { matches: Matches; weight: number }[],
  isOverruled?: (gift: number) => boolean,
): Matches {
  for (const { matches, weight } of found) {
    matches.forEach((gift, score) => best.add(gift, score * weight - best.of(gift)));
    matches.addTo(sum, weight);
  }
  const matches = best.toMatches((gift, top) => {
    const score = top + (1 - top) * Math.min(0.6, SUPPORT * (sum.of(gift) - top));
    return score >= LEAST_SCORE && !isOverruled?.(gift) ? score : 0;
  });
  sum.clear();
  return matches;
}
