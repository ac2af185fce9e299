import type { Product } from "@/lib/contracts/product";
import { memoise } from "@/lib/taxonomy/text/memo";
import { hasOwnScript, languagesFor } from "@/lib/taxonomy/text/name-matcher";
import { longestSpans, tokenise } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { mentionsOf, readText, type Text } from "./read-text";
import { readTitle, type Title } from "./read-title";

/** All of a product's text, read in its own language. */
export interface Listing {
  title: Title;
  /** The steps of its category's path, the narrowest last. */
  categories: Title[];
  tags: Title[];
  description: Text;
}

export type ListedText = Pick<Product, "title" | "category" | "tags" | "description">;

/** A single short word in another language is more likely a name: "Rock" is a skirt in German. */
const LEAST_FOREIGN_LETTERS = 6;
/** Enough of a description to tell its language. */
const SAMPLE_LENGTH = 600;

const readLabel = memoise(5000, (key) => {
  const [language = "", label = ""] = key.split("\0");
  // A hashtag runs its words together.
  return readTitle(label.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "), language);
});

export function categoryPath(category: string | null): string[] {
  return (category ?? "").split(/[>»]|\s\/\s/).flatMap((step) => step.trim() || []);
}

export function readListing(product: ListedText, language: string, catalogLanguage = language): Listing {
  const labels = (texts: string[]): Title[] => texts.map((text) => readLabel(`${language}\0${text}`));
  return {
    title: readTitle(product.title, language),
    categories: labels(categoryPath(product.category)),
    tags: labels(product.tags),
    description: readText(product.description, languageOfDescription(product.description, language, catalogLanguage)),
  };
}

/** A foreign name, such as "Macarons", often stands over a description in the shop's own language. */
function languageOfDescription(description: string, rowLanguage: string, catalogLanguage: string): string {
  if (rowLanguage === catalogLanguage) return rowLanguage;
  const known = (language: string): number => knownLetters(readText(description.slice(0, SAMPLE_LENGTH), language));
  return known(rowLanguage) > known(catalogLanguage) ? rowLanguage : catalogLanguage;
}

/** The language of one row, which in a shop that buys from abroad need not be the catalog's. */
export function languageOfRow({ title, category }: ListedText, catalogLanguage: string): string {
  const name = `${title}, ${categoryPath(category).at(-1) ?? ""}`;
  const own = readText(name, catalogLanguage);
  const knowsIt = (text: Text): boolean => mentionsOf(text, "noun").length > 0;
  const others = languagesFor(tokenise(name).tokens, catalogLanguage).slice(1);
  // Most rows are in the catalog's language, and reading them in every other would slow an import several times.
  const isPlainlyOwn = knowsIt(own) && knownLetters(own) * 2 > name.length - 2 && !others.some(hasOwnScript);
  if (isPlainlyOwn) return catalogLanguage;

  let best = { language: catalogLanguage, letters: knowsIt(own) ? knownLetters(own) + 1 : 0 };
  for (const language of others) {
    const text = readText(name, language);
    const letters = knownLetters(text) - (language === "en" ? 0 : LEAST_FOREIGN_LETTERS - 1);
    const isTelling = knowsIt(text) || mentionsOf(text, "substance").length > 0;
    if (isTelling && letters > best.letters) best = { language, letters };
  }
  return best.language;
}

export function knownLetters({ tokens, mentions, language }: Text): number {
  const { letters, articles } = grammarOf(language);
  const known = longestSpans(mentions).flatMap(({ start, end }) => tokens.slice(start, end));
  const isArticle = (text: string): boolean => text.length > 1 && ` ${articles},`.includes(` ${text},`);
  return tokens
    .filter((token) => letters.test(token.key) && (known.includes(token) || isArticle(token.text)))
    .reduce((sum, { text, script }) => sum + (script === "word" ? text.length : 4), 0);
}
