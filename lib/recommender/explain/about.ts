import { clip } from "@/lib/contracts/text";
import { SENTENCE, type Sentence, type Sign } from "../captions/gift-text";

const LONGEST_ABOUT = 160;
const LONGEST_HEADING = 12;
/** Words that stand before the ones that matter, where a sentence has to be cut. */
const LEAD_IN = 4;
const [MOST_PASSAGES, MOST_SIGNS] = [6, 3];
const OPENING = 0.3;
const HEADING = /^\P{Ll}*\p{Lu}{4}\P{Ll}*$|:\s*$/u;

/** A gift's sentences as a card would quote them, those that bear most on the request first. */
export function passagesAbout(sentences: Sentence[], signs: Sign[]): string[] {
  return sentences
    .filter(({ text }) => text.source.length > LONGEST_HEADING || sentences.length === 1)
    .map((sentence, at) => {
      const own = signs.filter(({ passage }) => passage === sentence).slice(0, MOST_SIGNS);
      // The opening says what a product is, so it wins unless a later sentence bears clearly more.
      const bearing = own.reduce((sum, { strength }) => sum + strength, at === 0 ? OPENING : 0);
      return { sentence, sign: own[0], bearing };
    })
    .sort((a, b) => b.bearing - a.bearing)
    .slice(0, MOST_PASSAGES)
    .map(({ sentence, sign }) => clip(tidied(quoteFrom(sentence, sign)), LONGEST_ABOUT));
}

/** As many whole sentences as fit, or else the part of the first that holds the sign. */
function quoteFrom({ text: { source, tokens }, onward }: Sentence, sign: Sign | undefined): string {
  if (sign && (tokens[sign.end - 1]?.to ?? 0) >= LONGEST_ABOUT) return source.slice(tokens[sign.start - LEAD_IN]?.from);
  let end = 0;
  for (const { 0: sentence, index } of onward.slice(0, 2 * LONGEST_ABOUT).matchAll(SENTENCE)) {
    if (end > 0 && (index + sentence.trimEnd().length > LONGEST_ABOUT || HEADING.test(sentence))) break;
    end = index + sentence.length;
  }
  return onward.slice(0, end);
}

/** On one line, and without a bullet or a tick before it. */
function tidied(quote: string): string {
  return quote
    .replace(/^[\s\p{So}\p{M}\p{Pd}*]+/u, "")
    .replace(/\s\s+|[^\S ]/g, " ")
    .trim();
}

/** For each card its best passage that no other card has, so that near twins show what differs. */
export function distinctAbouts(passages: string[][]): string[] {
  return passages.map((own) => {
    const isOwn = (passage: string): boolean => !passages.some((other) => other !== own && other.includes(passage));
    return own.find(isOwn) ?? own[0] ?? "";
  });
}
