export const LANGUAGES = ["en", "fr", "ja", "ru", "de", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

export function isLanguage(value: string): value is Language {
  return (LANGUAGES as readonly string[]).includes(value);
}

/** The language that we speak to someone with this BCP 47 locale. */
export function languageOf(locale: string): Language {
  const primary = locale.toLowerCase().split(/[-_]/)[0] ?? "";
  return isLanguage(primary) ? primary : "en";
}

/** The locale in the form that `Intl` accepts, or undefined if it is no locale at all. */
export function canonicalLocale(value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  try {
    return Intl.getCanonicalLocales(value.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}
