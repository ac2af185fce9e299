import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";
import { stemmer as german } from "@orama/stemmers/german";
import { stemmer as russian } from "@orama/stemmers/russian";
import { stemmer as spanish } from "@orama/stemmers/spanish";
import type { Language } from "@/lib/contracts/language";
import { memoise } from "./memo";
import { stripAccents } from "./words";

type Reduce = (word: string) => string;

const MOST_CACHED = 20_000;
const CYRILLIC = /[а-я]/;

const IRREGULAR_PLURALS = new Map(
  Object.entries({
    children: "child",
    feet: "foot",
    geese: "goose",
    knives: "knife",
    leaves: "leaf",
    men: "man",
    mice: "mouse",
    scarves: "scarf",
    shelves: "shelf",
    teeth: "tooth",
    wolves: "wolf",
    women: "woman",
  }),
);

/** Singular and plural meet in one form, which need not be a word: "cookie" and "cookies" are both "cooky". */
function foldEnglish(word: string): string {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return irregular;
  if (word.length < 4) return word;
  const singular = word.replace(/(?<=ss|sh|ch|x|[^h]o)es$|(?<![su])s$/, "");
  return singular.length > 3 ? singular.replace(/ie$/, "y").replace(/(?<=ch|[^h]o)e$/, "") : singular;
}

function foldFrench(word: string): string {
  return word.length < 4 ? word : word.replace(/(?<=[^e])aux$/, "al").replace(/[sx]$/, "");
}

function foldSpanish(word: string): string {
  return word.length < 4 ? word : word.replace(/ces?$/, "z").replace(/(?<=..[dlnrjyo])es?$|s$/, "");
}

function foldGerman(word: string): string {
  const singular = word.replace(/(?<=buch|glas|bild|kind|rad|band|tuch)ern?$/, "");
  return singular.replace(/(?<=.{3})(?:en|e|(?<!gla|s)s|(?<=e[lr])n)$/, "");
}

/** Russian nouns have a dozen endings, so only the stemmer joins them. It drops the vowel of "кошек" no further. */
function foldRussian(word: string): string {
  return CYRILLIC.test(word) ? russian(word).replace(/(?<=..[чшжнлс])[ео]к$/, "к") : foldEnglish(word);
}

function cached(reduce: Reduce): Reduce {
  return memoise(MOST_CACHED, reduce);
}

const STEMMERS: Record<Language, Reduce> = {
  en: cached((word) => english(stripAccents(word))),
  fr: cached((word) => stripAccents(french(word))),
  ja: (word) => word,
  ru: cached((word) => russian(stripAccents(word))),
  de: cached((word) => stripAccents(german(word))),
  es: cached((word) => stripAccents(spanish(word))),
};

const foldEnglishCached = cached((word) => foldEnglish(stripAccents(word)));
const MAY_FOLD = /(?:s|[eiho]e|[cs]e|en|eet|eth)$|[^a-z]/;

const FOLDERS: Record<Language, Reduce> = {
  // Most English words are their own singular, and seeing that is quicker than looking them up.
  en: (word) => (MAY_FOLD.test(word) ? foldEnglishCached(word) : word),
  fr: cached((word) => foldFrench(stripAccents(word))),
  ja: foldEnglishCached,
  ru: cached((word) => foldRussian(stripAccents(word))),
  de: cached((word) => foldGerman(stripAccents(word))),
  es: cached((word) => foldSpanish(stripAccents(word))),
};

/** Joins a normalised word with its relatives, "garden" with "gardening", at the risk of joining "organ" with "organic". */
export function stem(word: string, language: Language): string {
  return STEMMERS[language](word);
}

/** Joins a normalised word only with its plural, which is safe for the names of things. */
export function fold(word: string, language: Language): string {
  return FOLDERS[language](word);
}
