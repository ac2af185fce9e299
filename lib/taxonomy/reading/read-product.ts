import type { Language } from "@/lib/contracts/language";
import type { Product } from "@/lib/contracts/product";
import { memoise } from "../text/memo";
import { isJapanese } from "../text/words";
import { type Scan, scanText } from "./mentions";
import { readTitle, type Title } from "./read-title";

/** A product's texts, read in one language. */
export interface Listing {
  title: Title;
  /** The steps of a path such as "Home > Kitchen > Mugs", the most exact last. */
  categories: Title[];
  tags: Title[];
  description: Scan;
}

/** A shop has few types and tags, and many products with each. */
const readLabel = memoise(20_000, (key) => readTitle(key.slice(2), key.slice(0, 2) as Language));

export function categoryPath(category: string | null): string[] {
  return (category ?? "").split(/\s*(?:>|›|»|\s\/\s)\s*/).filter(Boolean);
}

export function readProduct(product: Product, language: Language): Listing {
  return {
    title: readTitle(product.title, language),
    categories: categoryPath(product.category).map((step) => readLabel(language + step)),
    tags: product.tags.map((tag) => readLabel(language + tag)),
    description: scanText(product.description, language),
  };
}

/** The catalog's language, unless the title's script shows that it is in another. */
export function titleLanguage(title: string, catalogLanguage: Language): Language {
  if (isJapanese(title)) return "ja";
  return /[а-я]{3}/i.test(title) ? "ru" : catalogLanguage;
}
