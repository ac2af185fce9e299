import { isCurrency } from "@/lib/contracts/currencies";
import type { Language } from "@/lib/contracts/language";
import { occasionNames, relationshipNames } from "@/lib/taxonomy/resolve/circumstances";
import { findInterests, kinds } from "@/lib/taxonomy/resolve/interest-names";
import type { NameMatch } from "@/lib/taxonomy/resolve/name-matcher";
import { covers, longestSpans, type Token, tokenise, type Tokenised, wordsAt } from "@/lib/taxonomy/resolve/tokens";
import { detectLanguage } from "./detect-language";
import { splitEndings } from "./endings";
import { currencyWords, grammar, substanceNames } from "./lexicon";
import { interestMark, isAny, isContent, type Mark, type MarkedText, type Meaning } from "./marks";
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

function holdsCue(name: Mark, cues: readonly Mark[]): boolean {
  return cues.some((cue) => covers(name, cue) && cue.is !== "link");
}

/** What a token is when no list knows it. */
function plainMeaning(token: Token, previous: Token | undefined, next: Token | undefined): Meaning {
  // Hiragana is grammar, except for the last syllable of a noun such as 鷹狩り.
  if (token.script === "hiragana")
    return { is: previous?.script === "kanji" && /[りみきちびげ]/.test(token.text) ? "word" : "filler" };
  if (token.script !== "sign") return { is: "word" };
  if (/[,、()]/.test(token.text)) return { is: "comma" };
  if (/[;!?\n。]/.test(token.text)) return { is: "stop" };
  // The full stop of "max. 50" or "ca. 30" ends nothing.
  return { is: token.text === "." && next?.script !== "number" ? "stop" : "filler" };
}

/** "Doesn't drink" rules out alcohol, but "doesn't drink coffee" only coffee, and "not vegan" nothing. */
function settleHabits(marks: Mark[], tokens: readonly Token[], language: Language): Mark[] {
  return marks.map((mark, at): Mark => {
    if (mark.is !== "habit") return mark;
    const { start, end } = mark;
    const denial = grammar.exactly(tokens.slice(end - 1, end), language)?.is;
    const verbal = end - start > 1 && (denial === "uses" || denial === "not");
    const object = marks.slice(at + 1, at + 4).find((next) => !isAny(next, "filler", "link"));
    if (verbal && isContent(object)) return { is: "dislikes", start, end };
    const before = marks.slice(Math.max(at - 2, 0), at).findLast((last) => last.is !== "filler");
    return before?.is === "not" ? { is: "unsure", start, end } : mark;
  });
}

/** Gives every token of a description one meaning. Of two meanings for the same words, the first listed here wins. */
export function markText(description: string, expected: Language): MarkedText {
  const written = tokenise(description);
  const language = detectLanguage(written.tokens, expected);
  const tokens = splitEndings(written.tokens, language);
  const text = { ...written, tokens };

  const cues = marked(grammar.find(tokens, language, "exact"), (meaning) => meaning);
  const numbers = findNumbers(tokens, language);
  const currencies = currencyMarks(text, numbers);
  const units = new Set(
    [...currencies, ...cues.filter((cue) => isAny(cue, "yearsOld", "years", "months", "decade"))].map(
      ({ start }) => start,
    ),
  );
  const interests = findInterests(tokens, language, "compound").map((match) => interestMark(match));
  const loanWords = language === "en" ? [] : findInterests(tokens, "en", "exact").filter(({ vague }) => !vague);

  const marks = longestSpans<Mark>([
    ...currencies,
    // "Un", "ein" and 一 are numbers only before a unit.
    ...numbers.filter(({ spelled, value, end }) => !spelled || units.has(end) || (value > 1 && language !== "ja")),
    ...cues,
    ...marked(relationshipNames.find(tokens, language), (relationship) => ({ is: "relationship", relationship })),
    ...marked(occasionNames.find(tokens, language), (occasion) => ({ is: "occasion", occasion })),
    ...interests,
    ...loanWords.map((match) => interestMark(match)),
    // These keep a cue that is part of a name, like the "for" of "коврик для йоги", from cutting it in two.
    ...[kinds, substanceNames]
      .flatMap((names) => marked<unknown>(names.find(tokens, language), () => ({ is: "thing" })))
      .filter((name) => holdsCue(name, cues)),
    ...tokens.map((token, start) => ({
      start,
      end: start + 1,
      ...plainMeaning(token, tokens[start - 1], tokens[start + 1]),
    })),
  ]);
  return { ...text, language, marks: settleHabits(marks, tokens, language) };
}
