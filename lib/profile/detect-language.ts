import type { Language } from "@/lib/contracts/language";
import { occasionNames, relationshipNames } from "@/lib/taxonomy/resolve/circumstances";
import { findInterests } from "@/lib/taxonomy/resolve/interest-names";
import { languagesFor } from "@/lib/taxonomy/text/name-matcher";
import { longestSpans, type Script, type Span, type Token } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { splitEndings } from "./endings";
import { currencyWords, goodsNames, grammar, numberWords, substanceNames } from "./lexicon";

const UNSPACED: Script[] = ["kanji", "katakana", "hiragana"];

/** The sign of a currency is used in every language. */
function isOwnCharacter(token: Token, language: Language): boolean {
  return grammarOf(language).letters.test(token.text) && !currencyWords.exactly([token], language);
}

/** How many letters of the text are words that we know in a language. */
function knownLetters(written: readonly Token[], language: Language): number {
  const tokens = splitEndings(written, language);
  const known = longestSpans([
    ...[grammar, numberWords].flatMap((words): Span[] => words.find(tokens, language, "exact")),
    ...findInterests(tokens, language, "plural"),
    ...[relationshipNames, occasionNames, substanceNames, goodsNames].flatMap((names): Span[] =>
      names.find(tokens, language),
    ),
  ]);
  const words = known.flatMap(({ start, end }) => tokens.slice(start, end)).filter(({ script }) => script === "word");
  return words.reduce((sum, { text }) => sum + text.length, 0);
}

/**
 * The language that a description is written in, which a browser's locale often is not. It has to be settled first:
 * "son", "hat" and "pain" each mean two things.
 */
export function detectLanguage(tokens: readonly Token[], expected: Language): Language {
  const candidates = languagesFor(tokens, expected);
  // A language that is written without spaces shows itself by its characters alone.
  const characters = tokens.filter(({ script }) => UNSPACED.includes(script));
  const scores = candidates.map((language) => {
    const own = characters.filter((token) => isOwnCharacter(token, language));
    if (own.some(({ script }) => script === "hiragana")) return { language, score: Infinity };
    return { language, score: own.length > 0 ? own.length * 3 : knownLetters(tokens, language) };
  });
  return scores.sort((a, b) => b.score - a.score)[0]?.language ?? expected;
}
