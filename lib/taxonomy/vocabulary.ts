import { isLanguage, type Language } from "@/lib/contracts/language";
import * as languages from "@/lib/languages";
import type { Grammar, ProductWords, Words } from "@/lib/languages/words";
import { memoise } from "./text/memo";
import { stripAccents } from "./text/words";

const { root, withArticle, titleCase, ...plainGrammar } = languages.en.words.grammar;

/** Shops everywhere borrow English words, so those serve for a language that has no folder. */
const ANY_LANGUAGE: ProductWords = { ...languages.en.words, grammar: plainGrammar };

export function wordsOf(language: Language): Words {
  return languages[language].words;
}

/** Whether we know the nouns of this language, and so can tell a product that names none. */
export function knowsNounsOf(language: string): boolean {
  return productWordsOf(language) !== ANY_LANGUAGE;
}

/** A catalog may be in any language. */
export const productWordsOf = memoise(200, (language): ProductWords =>
  isLanguage(language) ? wordsOf(language) : ANY_LANGUAGE,
);

export function grammarOf(language: string): Grammar {
  return productWordsOf(language).grammar;
}

/** For each language, the function that brings a word without accents to the form that it shares with its plural. */
export const singularIn = memoise(200, (language) => memoise(30_000, grammarOf(language).singular));

export function stemOf(word: string, language: string): string {
  return stripAccents(grammarOf(language).stem?.(word) ?? word);
}
