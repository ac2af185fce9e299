/** The locale in the form that `Intl` accepts, or undefined if it is no locale at all. */
export function canonicalLocale(value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  try {
    return Intl.getCanonicalLocales(value.trim().replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

/** "fr" for "fr-CA". */
export function primaryLanguage(locale: string): string {
  return locale.toLowerCase().split(/[-_]/)[0] ?? "";
}
