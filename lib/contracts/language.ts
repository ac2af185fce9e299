import * as languages from "@/lib/languages";
import { primaryLanguage } from "./locale";

export type Language = keyof typeof languages;

const others = (Object.keys(languages) as Language[]).filter((code) => code !== "en").sort();

/** English first, since every other language falls back to it. */
export const LANGUAGES: readonly [Language, ...Language[]] = ["en", ...others];

export function isLanguage(value: string): value is Language {
  return (LANGUAGES as readonly string[]).includes(value);
}

/** The language that we speak to someone with this BCP 47 locale. */
export function languageOf(locale: string): Language {
  const primary = primaryLanguage(locale);
  return isLanguage(primary) ? primary : "en";
}

/** In the language itself, so that anyone can find their own from a page that they cannot read. */
export function languageName(language: Language): string {
  return languages[language].name;
}
