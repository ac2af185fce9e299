import { isCue, isDenied, mentionsOf, type Text } from "@/lib/facts/read-text";
import { nounsOf } from "@/lib/facts/read-title";
import { covers, type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import type { GiftRequest } from "../request";
import type { GiftText, Passage, Sign } from "./gift-text";
import { inSentence } from "./name";

const [LONGEST_FEATURE, LONGEST_QUOTE] = [50, 90];
/** After a comma, no more words than this are the next item of a list. */
const LIST_ITEM = 4;

/** What a gift comes with, in its own words: "with weighted pieces". The one that holds `sign` is preferred. */
export function featureOf(
  request: GiftRequest,
  gift: GiftText,
  sign: Sign | undefined,
): { words: string; holdsSign: boolean } | undefined {
  const { title, sentences } = gift;
  const features = [title, ...sentences.slice(0, 1)].flatMap((passage) => {
    const { text } = passage;
    if (text.language !== request.language) return [];
    // "Serve it with wine" is no feature, so in a description the link has to follow the gift's own noun.
    const nouns = nounsOf(text).filter(({ group }) => group === title.text.head?.group);
    const links = text.mentions.filter(
      (link) =>
        isCue(link, "feature") &&
        covers(passage, link) &&
        !isDenied(text, link) &&
        (passage === title || nouns.some(({ end }) => end === link.start)),
    );
    return links.flatMap(({ start, end: linkEnd }) => {
      const span = { start, end: clauseEnd(passage, linkEnd, true) };
      return span.end > linkEnd &&
        !nouns.some((noun) => covers(span, noun)) &&
        wordsAt(text, span).length <= LONGEST_FEATURE
        ? {
            words: passage === title ? inSentence(request, gift, span) : wordsAt(text, span),
            holdsSign: sign?.passage === passage && covers(span, sign),
          }
        : [];
    });
  });
  return features.find(({ holdsSign }) => holdsSign) ?? features[0];
}

/** The colour or material that a title adds after its name: the "black resin" of "Pill Box: Black Resin". */
export function finishOf(request: GiftRequest, gift: GiftText): string | undefined {
  const { title } = gift;
  const { text } = title;
  const qualities = mentionsOf(text, "quality").filter(({ entry }) =>
    ["colour", "metal", "material"].includes(entry.type),
  );
  const isFinish = (part: Span): boolean =>
    title.terms.every((term) => !covers(part, term) || qualities.some((each) => covers(each, term)));
  const part = text.parts.find(
    (each) =>
      each.role === "tail" &&
      isPause(text, each.start - 1) &&
      qualities.some((quality) => covers(each, quality)) &&
      isFinish(each),
  );
  return part && text.language === request.language ? inSentence(request, gift, part) : undefined;
}

/** Some words of a description in their sentence, else their clause, else with their noun: the first that is short. */
export function quoteOf(passage: Passage, around?: Span): string | undefined {
  const { text, terms } = passage;
  const nouns = nounsOf(text).filter((noun) => covers(passage, noun));
  let start = around?.start ?? passage.start;
  while (start > passage.start && !isPause(text, start - 1)) start--;
  while (text.mentions.some((each) => each.start === start && isCue(each, "and"))) start++;
  const clause = { start, end: clauseEnd(passage, around?.end ?? start) };
  const isListing =
    text.tokens[clause.end]?.text === "," && clauseEnd(passage, clause.end + 1) - clause.end <= LIST_ITEM;
  const noun =
    around && nouns.find((each) => covers(clause, each) && each.end >= around.start && each.start <= around.end + 1);
  const spans = [
    { start: passage.start, end: clauseEnd(passage, passage.end - 1) },
    ...(!isListing && (around || nouns.some((each) => covers(clause, each))) ? [clause] : []),
    ...(noun ? [{ start: Math.min(noun.start, around.start), end: Math.max(noun.end, around.end) }] : []),
  ];
  return spans
    .filter((span) => terms.filter((term) => covers(span, term)).length > 1)
    .map((span) => wordsAt(text, span))
    .find((words) => words.length <= LONGEST_QUOTE && !/["“”„«»()]/.test(words));
}

function clauseEnd({ text, end }: Passage, from: number, stopsAtPurpose = false): number {
  let at = from;
  const isPurpose = (): boolean =>
    stopsAtPurpose && text.mentions.some((each) => each.start === at && isCue(each, "for"));
  while (at < end && !isPause(text, at) && !isPurpose()) at++;
  return at;
}

function isPause({ tokens }: Text, at: number): boolean {
  return tokens[at]?.script === "sign" && !/^(?:and|[+/]|\p{Sc})$/u.test(tokens[at]?.key ?? "");
}
