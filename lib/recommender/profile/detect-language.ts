import type { Language } from "@/lib/contracts/language";
import { occasionNames, relationshipNames } from "@/lib/taxonomy/resolve/circumstances";
import { findInterests } from "@/lib/taxonomy/resolve/interest-names";
import { languagesFor } from "@/lib/taxonomy/resolve/name-matcher";
import { longestSpans, type Span, type Token } from "@/lib/taxonomy/resolve/tokens";
import { splitEndings } from "./endings";
import { goodsNames, grammar, numberWords, substanceNames } from "./lexicon";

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
  if (tokens.some(({ script }) => script === "hiragana")) return "ja";
  const scores = candidates.map((language) => ({
    language,
    score:
      language === "ja"
        ? tokens.filter(({ script, text }) => script === "katakana" || (script === "kanji" && text !== "円")).length * 3
        : knownLetters(tokens, language),
  }));
  return scores.sort((a, b) => b.score - a.score)[0]?.language ?? expected;
}
