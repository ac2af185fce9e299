import { clip } from "@/lib/contracts/text";
import { wordsAt } from "@/lib/taxonomy/text/tokens";
import type { GiftText, Sign } from "./gift-text";

export const LONGEST_ABOUT = 160;
/** Shorter than this, a line is a heading. */
const SHORTEST_SENTENCE = 12;
/** Words that stand before the ones that matter, where a sentence has to be cut. */
const LEAD_IN = 4;
const MOST_PASSAGES = 6;

/** A gift's sentences as a card would quote them, those that bear most on the request first. */
export function passagesAbout(text: GiftText, signs: Sign[]): string[] {
  return text.sentences
    .filter(
      (sentence) => wordsAt(sentence.text, sentence).trim().length >= SHORTEST_SENTENCE || text.sentences.length === 1,
    )
    .map((sentence, at) => {
      const own = signs.filter(({ passage }) => passage === sentence);
      const isLate =
        own[0] && wordsAt(sentence.text, { start: sentence.start, end: own[0].end }).length >= LONGEST_ABOUT;
      const start = isLate ? Math.max(sentence.start, (own[0]?.start ?? 0) - LEAD_IN) : sentence.start;
      // The opening says what a product is, so it wins unless a later sentence bears clearly more.
      const bearing = own.slice(0, 3).reduce((sum, { strength }) => sum + strength, at === 0 ? 0.3 : 0);
      return { start, bearing };
    })
    .sort((a, b) => b.bearing - a.bearing)
    .slice(0, MOST_PASSAGES)
    .map(({ start }) => quoteFrom(text, start));
}

/** As many whole sentences as fit, or else the start of one. */
function quoteFrom({ sentences }: GiftText, start: number): string {
  let quote = "";
  for (const { text, end } of sentences.filter((sentence) => sentence.end > start)) {
    const longer = wordsAt(text, { start, end }).trim();
    if (longer.length > LONGEST_ABOUT) return quote.length >= SHORTEST_SENTENCE ? quote : clip(longer, LONGEST_ABOUT);
    quote = longer;
  }
  return quote;
}

/** For each card its best passage that no other card has, so that near twins show what differs. */
export function distinctAbouts(passages: string[][]): string[] {
  return passages.map((own) => {
    const isOwn = (passage: string): boolean => !passages.some((other) => other !== own && other.includes(passage));
    return own.find(isOwn) ?? own[0] ?? "";
  });
}
