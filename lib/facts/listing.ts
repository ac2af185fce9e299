import type { Product } from "@/lib/contracts/product";
import { GOODS, isEdible } from "@/lib/taxonomy/goods";
import { splitList } from "@/lib/taxonomy/text/lists";
import { memoise } from "@/lib/taxonomy/text/memo";
import { hasOwnScript, languagesFor } from "@/lib/taxonomy/text/name-matcher";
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
/** What a word counts for of which only a part is known: "Shamrock" is no German skirt either. */
const KNOWN_PART = 5;
/** In a language that we have words for, they make up at least this much of a text. */
const KNOWN_SHARE = 0.1;
const SAMPLE_TOKENS = 60;

/** A single letter says nothing of a language. */
const articlesOf = memoise(
  200,
  (language) => new Set(splitList(grammarOf(language).articles).filter(({ length }) => length > 1)),
);

const readLabel = memoise(5000, (key) => {
  const [language = "", label = ""] = key.split("\0");
  return readTitle(apart(label), language);
});

const readStrangeLabel = memoise(5000, (label) =>
  readTitle(label, languageOfName({ title: label, category: null }, "en", "en")),
);

/** A hashtag runs its words together, and so does a list whose line breaks were lost. */
function apart(text: string): string {
  return text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
}

export function categoryPath(category: string | null): string[] {
  return (category ?? "").split(/[>»]|\s\/\s/).flatMap((step) => step.trim() || []);
}

export function readListing(
  product: ListedText,
  language: string,
  description = readText(product.description, language),
): Listing {
  const labels = (texts: string[]): Title[] => texts.map((text) => readLabel(`${language}\0${text}`));
  return {
    title: readTitle(product.title, language),
    categories: labels(categoryPath(product.category)),
    tags: labels(product.tags),
    description,
  };
}

/** Reads a row in its own language, which in a shop that buys from abroad need not be the catalog's. */
export function readRow(product: ListedText, catalogLanguage: string): Listing {
  const description = readDescription(apart(product.description), catalogLanguage);
  const listing = readListing(product, languageOfName(product, catalogLanguage, description.language), description);
  // An English title may stand on a French shelf.
  const categories = listing.categories.map((label) =>
    label.mentions.length > 0 ? label : readStrangeLabel(label.source),
  );
  return { ...listing, categories };
}

function readDescription(written: string, expected: string): Text {
  const own = readText(written, expected);
  const opening = own.tokens.slice(0, SAMPLE_TOKENS);
  // Reading it in every language would slow an import several times, so its letters and articles choose.
  const fit = (language: string): number => {
    const [{ letters }, articles] = [grammarOf(language), articlesOf(language)];
    const isOwn = hasOwnScript(language);
    return opening.filter(({ text }) => (isOwn ? letters.test(text) : articles.has(text))).length;
  };
  const fits = new Map(languagesFor(opening, expected).map((language) => [language, fit(language)]));
  const most = Math.max(...fits.values());
  if (fits.get(expected) === most) return own;
  return [...fits]
    .flatMap(([language, its]) => (its === most ? readText(written, language) : []))
    .filter(isUnderstood)
    .reduce((best, other) => (knownLetters(other) > knownLetters(best) ? other : best), own);
}

/** A foreign name, such as "Macarons", often stands over a description in the shop's own language. */
function languageOfName(
  { title, category }: Pick<ListedText, "title" | "category">,
  catalogLanguage: string,
  described: string,
): string {
  const name = `${title}, ${categoryPath(category).at(-1) ?? ""}`;
  const own = readText(name, catalogLanguage);
  const knowsIt = (text: Text): boolean => mentionsOf(text, "noun").length > 0;
  const others = languagesFor(own.tokens, catalogLanguage).slice(1);
  // Most rows are in the catalog's language, and reading them in every other would slow an import several times.
  const isPlainlyOwn = knowsIt(own) && knownLetters(own) * 2 > name.length - 2 && !others.some(hasOwnScript);
  if (isPlainlyOwn) return catalogLanguage;

  let best = { language: catalogLanguage, letters: knowsIt(own) ? knownLetters(own) + 1 : 0 };
  for (const language of others) {
    const text = readText(name, language);
    const isExpected = language === "en" || language === described || hasOwnScript(language);
    const letters = knownLetters(text) - (isExpected ? 0 : LEAST_FOREIGN_LETTERS - 1);
    const isTelling = knowsIt(text) || mentionsOf(text, "substance").length > 0;
    if (isTelling && letters > best.letters) best = { language, letters };
  }
  return best.language;
}

/** Whether a text reads like prose in the language that it was read in. */
export function isUnderstood(text: Text): boolean {
  return knownLetters(text) >= KNOWN_SHARE * text.source.length;
}

export function knownLetters({ tokens, mentions, language }: Text): number {
  const [{ letters }, articles] = [grammarOf(language), articlesOf(language)];
  const known = new Map<number, number>();
  for (const mention of mentions) {
    const isChance = mention.isPart && !(mention.is === "noun" && isEdible(GOODS[mention.group]));
    for (let at = mention.start; at < mention.end; at++)
      known.set(at, Math.max(known.get(at) ?? 0, isChance ? KNOWN_PART : Infinity));
  }
  return tokens.reduce((sum, { key, text, script }, at) => {
    const most = letters.test(key) ? (known.get(at) ?? (articles.has(text) ? Infinity : 0)) : 0;
    return sum + Math.min(most, script === "word" ? text.length : 4);
  }, 0);
}
