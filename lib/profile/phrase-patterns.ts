import type { Language } from "@/lib/contracts/language";
import { phrasesOf, readerOf } from "./lexicon";

export function escaped(phrase: string): string {
  return phrase
    .trim()
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .replace(/\s+/g, "\\s+")
    .replace(/['’]/g, "['’]");
}

/** The source of a pattern for whole words, in a language that sets its words apart. */
export function asWords(source: string, language: Language): string {
  return readerOf(language).verbLast ? `(?:${source})` : `(?<![\\p{L}\\d])(?:${source})(?![\\p{L}\\d])`;
}

/** The source of a pattern for any phrase of a word list, the longest first. */
export function anyOf(list: string, language: Language): string {
  const phrases = phrasesOf(list).sort((a, b) => b.length - a.length);
  return asWords(phrases.map(escaped).join("|"), language);
}

/** Patterns are slow to make, so each language's are made once. */
export function perLanguage<Made>(make: (language: Language) => Made): (language: Language) => Made {
  const known = new Map<Language, Made>();
  return (language) => {
    const made = known.get(language) ?? make(language);
    known.set(language, made);
    return made;
  };
}

/** Spaces keep every other word in its place. */
export function blanked(text: string, from: number, to: number): string {
  return text.slice(0, from) + " ".repeat(to - from) + text.slice(to);
}
