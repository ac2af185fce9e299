import { isCurrency } from "@/lib/contracts/currencies";
import type { Language } from "@/lib/contracts/language";
import { occasionNames, relationshipNames } from "@/lib/taxonomy/resolve/circumstances";
import { findInterests, kinds } from "@/lib/taxonomy/resolve/interest-names";
import { splitList } from "@/lib/taxonomy/text/lists";
import type { NameMatch } from "@/lib/taxonomy/text/name-matcher";
import { meantBy } from "@/lib/taxonomy/text/slips";
import { longestSpans, type Token, tokenise, type Tokenised, wordsAt } from "@/lib/taxonomy/text/tokens";
import { stripAccents } from "@/lib/taxonomy/text/words";
import { wordsOf } from "@/lib/taxonomy/vocabulary";
import { detectLanguage } from "./detect-language";
import { splitEndings } from "./endings";
import { settleHabits } from "./habits";
import { currencyWords, goodsNames, grammar, substanceNames } from "./lexicon";
import {
  interestMark,
  isAny,
  isContent,
  type Mark,
  type MarkedText,
  type MarkOf,
  type Meaning,
  nearest,
} from "./marks";
import { findNumbers } from "./numbers";

function marked<Value>(matches: NameMatch<Value>[], meaning: (value: Value) => Meaning): Mark[] {
  return matches.map(({ start, end, value }) => ({ start, end, ...meaning(value) }));
}

/** Currency words, and any ISO code in capitals: in lower case "all", "try" and "top" are just words. */
function currencyMarks(text: Tokenised, numbers: readonly Mark[]): Mark[] {
  const codes = text.tokens.flatMap((_, start): Mark[] => {
    const code = wordsAt(text, { start, end: start + 1 });
    return isCurrency(code) ? [{ is: "currency", codes: [code], start, end: start + 1 }] : [];
  });
  const edges = new Set(numbers.flatMap(({ start, end }) => [`<${start}`, `>${end}`, `>${end + 1}`]));
  return [...marked(currencyWords.find(text.tokens, "en", "exact"), (meaning) => meaning), ...codes].filter(
    ({ start, end }) => edges.has(`<${end}`) || edges.has(`>${start}`),
  );
}

/** What a token is when no list knows it. */
function plainMeaning(token: Token, previous: Token | undefined): Meaning {
  // Hiragana is grammar, except for the last syllable of a noun such as 鷹狩り.
  if (token.script === "hiragana")
    return { is: previous?.script === "kanji" && /[りみきちびげ]/.test(token.text) ? "word" : "filler" };
  if (token.script !== "sign") return { is: "word" };
  if (/[,、()]/.test(token.text)) return { is: "comma" };
  if (/[;!?\n。]/.test(token.text)) return { is: "stop" };
  return { is: token.text === "." ? "stop" : "filler" };
}

/** "Un", "ein" and 一 are numbers only before a unit. */
function certainNumbers(numbers: MarkOf<"number">[], others: readonly Mark[], tokens: readonly Token[]): Mark[] {
  const units = others.filter((mark) => isAny(mark, "currency", "yearsOld", "years", "monthsOld", "months", "decade"));
  const starts = new Set(units.map(({ start }) => start));
  return numbers.filter(
    ({ spelled, value, start, end }) => !spelled || starts.has(end) || (value > 1 && tokens[start]?.script === "word"),
  );
}

function nameMarks(tokens: readonly Token[], language: Language): Mark[] {
  const loanWords = language === "en" ? [] : findInterests(tokens, "en", "exact").filter(({ vague }) => !vague);
  return [
    ...marked(relationshipNames.find(tokens, language), (relationship) => ({ is: "relationship", relationship })),
    ...marked(occasionNames.find(tokens, language), (occasion) => ({ is: "occasion", occasion })),
    ...[...findInterests(tokens, language, "compound"), ...loanWords].map((match) => interestMark(match)),
  ];
}

/** Names of products that a cue would cut in two, like the "for" of "mat for yoga". */
function thingMarks(tokens: readonly Token[], cues: readonly Mark[], language: Language): Mark[] {
  const cutting = new Set(cues.filter((cue) => cue.is !== "link").map(({ start }) => start));
  return [kinds, goodsNames, substanceNames]
    .flatMap((names) => marked<unknown>(names.find(tokens, language), () => ({ is: "thing" })))
    .filter(({ start, end }) => tokens.slice(start, end).some((_, at) => cutting.has(start + at)));
}

/** Some marks mean what their neighbours make of them. */
function settle(mark: Mark, at: number, marks: readonly Mark[]): Mark {
  const [before, after] = [marks[at - 1], marks[at + 1]];
  // The full stop of "max. 50" or "ca. 30" ends nothing.
  if (
    mark.is === "stop" &&
    isAny(after, "number") &&
    isAny(before, "atMost", "atLeast", "budget", "currency", "filler", "aged")
  )
    return { ...mark, is: "filler" };
  if (mark.is === "from") return { ...mark, is: isAny(after, "currency", "number") ? "atLeast" : "aside" };
  return mark.is === "only" ? { ...mark, is: meaningOfOnly(marks, at) } : mark;
}

/** "Gold only" and "only board games" insist. "She only drinks tea" and "she hates coffee, only tea" tell of her. */
function meaningOfOnly(marks: readonly Mark[], at: number): "must" | "but" | "filler" {
  const [before, after] = [nearest(marks, at, -1, "filler"), nearest(marks, at, 1, "filler", "link")];
  const isEdge = (place: number): boolean => !marks[place] || isAny(marks[place], "comma", "stop", "but");
  if (isEdge(after) && isContent(marks[before])) return "must";
  const opened = marks.findLastIndex((_, place) => place < before && isEdge(place));
  const followsTaste = marks.slice(opened + 1, before).some((mark) => isAny(mark, "dislikes", "not", "uses", "habit"));
  const isContrast = isAny(marks[before], "comma") && followsTaste;
  if (isEdge(before) && isContent(marks[after]) && !isContrast) return "must";
  return isAny(marks[before], "comma") ? "but" : "filler";
}

/** Unread, "alergic to nuts" would be a wish for nuts. */
function respelt(tokens: Token[], language: Language): Token[] {
  const allergy = splitList(wordsOf(language).cues.allergy).map((word) => stripAccents(word.toLowerCase()));
  return tokens.map((token) => {
    const meant = meantBy(token.key, allergy);
    return meant && grammar.find([token], language, "exact").length === 0
      ? { ...token, text: meant, key: meant }
      : token;
  });
}

/** Gives every token of a description one meaning. Of two meanings for the same words, the first listed here wins. */
export function markText(description: string, expected: Language): MarkedText {
  const written = tokenise(description);
  const language = detectLanguage(written.tokens, expected);
  const tokens = respelt(splitEndings(written.tokens, language), language);
  const text = { ...written, tokens };

  const cues = marked(grammar.find(tokens, language, "exact"), (meaning) => meaning);
  const numbers = findNumbers(tokens, language);
  const currencies = currencyMarks(text, numbers);
  const marks = longestSpans<Mark>([
    ...currencies,
    ...certainNumbers(numbers, [...currencies, ...cues], tokens),
    ...cues,
    ...nameMarks(tokens, language),
    ...thingMarks(tokens, cues, language),
    ...tokens.map((token, start) => ({
      start,
      end: start + 1,
      ...plainMeaning(token, tokens[start - 1]),
    })),
  ]);
  return settleHabits({ ...text, language, marks: marks.map(settle) });
}
