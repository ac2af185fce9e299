import type { Language } from "@/lib/contracts/language";

/** Each in itself, so that anyone can find their own from a page that they cannot read. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  fr: "Français",
  ja: "日本語",
  ru: "Русский",
  de: "Deutsch",
  es: "Español",
};
