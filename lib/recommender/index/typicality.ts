import type { GiftIndex } from "./gift-index";
import type { Matches } from "./matches";
import { ROLE_BITS } from "./title-terms";

/** With fewer gifts, an interest has no usual words to speak of. */
const FEWEST_GIFTS = 10;
/** The share of its relevance that the least typical gift loses. */
const MOST_LOST = 0.12;
/** As if each word had been seen this many more times, on other gifts. */
const CAUTION = 3;

/**
 * Lowers the gifts whose other words are strangers to an interest. Among this shop's aprons and pans, "nonstick" and
 * "kitchen" are at home and "artist" is not. It learns from the catalog alone, so it knows brands that no list does.
 */
export function weighTypicality(
  { gifts, scores }: Matches,
  index: Pick<GiftIndex, "words" | "firstWord">,
  titleCounts: Uint32Array,
): void {
  if (gifts.length < FEWEST_GIFTS) return;
  const termsOf = (gift: number): Uint32Array =>
    index.words.slice(index.firstWord[gift], index.firstWord[gift + 1]).map((word) => word >>> ROLE_BITS);
  const counts = new Map<number, number>();
  for (const gift of gifts) for (const term of termsOf(gift)) counts.set(term, (counts.get(term) ?? 0) + 1);

  const typicality = Float64Array.from(gifts, (gift) => {
    const terms = termsOf(gift);
    let sum = 0;
    for (const term of terms) sum += ((counts.get(term) as number) - 1) / ((titleCounts[term] as number) - 1 + CAUTION);
    return sum / Math.sqrt(terms.length + 1);
  });
  const usual = typicality.toSorted()[Math.floor(gifts.length * 0.6)] as number;
  if (usual === 0) return;
  typicality.forEach((value, at) => {
    scores[at] = Math.round((scores[at] as number) * (1 - MOST_LOST * Math.max(0, 1 - value / usual)));
  });
}

/** How often each term occurs in titles. */
export function countTitleTerms(words: Uint32Array, termCount: number): Uint32Array {
  const counts = new Uint32Array(termCount);
  for (const word of words) (counts[word >>> ROLE_BITS] as number)++;
  return counts;
}
