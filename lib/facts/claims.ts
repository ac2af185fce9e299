import { languagesFor } from "@/lib/taxonomy/text/name-matcher";
import {
  coveringSpans,
  readText,
  isCue,
  isDenied,
  type Mention,
  mentionsOf,
  sentencesOf,
  type Text,
} from "./read-text";

const NO_STRENGTH = /(?<![\d.,])0(?:[.,][0-5])? ?%/;
/** In a longer text, "0%" is as likely to be of sugar or interest. */
const LONGEST_LABEL = 30;

/** The substances that a text says it has none of, other than as something to be had on request or elsewhere. */
export function claims(text: Text): string[] {
  const made = mentionsOf(text, "substance").filter((each) =>
    each.as === "names" ? isDenied(text, each) : each.as === "absent" && !isDenied(text, each),
  );
  const ids = made.length === 0 ? [] : firmClaims(text, made).map(({ substance }) => substance.id);
  return NO_STRENGTH.test(text.source) && text.tokens.length < LONGEST_LABEL ? [...ids, "alcohol"] : ids;
}

/** The same for a title in any language, since a "Brownie, glutenfrei" is as much English as German. */
export function claimsInAnyLanguage({ source, tokens, language }: Text): string[] {
  return languagesFor(tokens, language).flatMap((each) => claims(readText(source, each)));
}

function firmClaims(text: Text, made: Mention<"substance">[]): Mention<"substance">[] {
  const sentenceAround = coveringSpans(sentencesOf(text));
  const offers = new Set(text.mentions.filter((each) => isCue(each, "optional")).flatMap(sentenceAround));
  const narrowerAround = coveringSpans(made.filter(({ isNarrower }) => isNarrower));
  const afterNot = new Set(text.mentions.flatMap((each) => (isCue(each, "denyNext") ? each.end : [])));
  const beforeFree = new Set(text.mentions.flatMap((each) => (isCue(each, "denyLast") ? each.start : [])));
  return made.filter(
    (claim) =>
      !sentenceAround(claim).some((sentence) => offers.has(sentence)) &&
      // "Peanut-free" says nothing of almonds, nor "wheat-free" of rye.
      narrowerAround(claim).length === 0 &&
      // "Not gluten free".
      !(afterNot.has(claim.start) && beforeFree.has(claim.end)),
  );
}
