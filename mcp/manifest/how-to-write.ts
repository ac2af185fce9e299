import type { Storefront } from "@/lib/catalog/storefront";

const languageNames = new Intl.DisplayNames("en", { type: "language" });

/** What a model has to know of this shop to fill a search in. */
export function howToWrite({ catalog, currency }: Storefront): string {
  const language = languageNames.of(catalog?.language ?? "en");
  return `Write ideas, style, kinds and mustHave in ${language}; prices are in ${currency}.`;
}
