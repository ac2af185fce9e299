import { isJapanese, normalise, words } from "@/lib/taxonomy/text/words";

const MOST_WORDS = 3;
const MOST_CHARACTERS = 30;
const MOST_JAPANESE_CHARACTERS = 10;

const ONLY_WORDS = /^\p{L}[\p{L}\p{M} _-]*$/u;
const LIKE_A_FULL_NAME = /\p{Lu}.*[ _-]\p{Lu}/u;
const ABOUT_SOMEONE = new Set(
  `i my our he she his her him they their who is has was likes loves named called mr mrs ms dr
  je mon ma mes notre il elle son sa ses qui est aime
  я мой моя моего моей наш наша он она его ее её который которая любит
  ich mein meine meinen unser unsere er sie sein seine ihr ihre ist hat mag liebt herr frau
  yo mi mis nuestro nuestra él ella su sus que es tiene gusta`.split(/\s+/),
);
const ABOUT_SOMEONE_IN_JAPANESE = /私|僕|俺|彼|さん|ちゃん|くん|様|です|ます/;

/**
 * An interest that the taxonomy lacks, if it can be kept without describing anyone: a few plain words, such as
 * "falconry". Digits, addresses, sentences and what looks like a full name give undefined.
 */
export function plainTerm(text: string): string | undefined {
  const most = isJapanese(text) ? MOST_JAPANESE_CHARACTERS : MOST_CHARACTERS;
  if (text.length > most || !ONLY_WORDS.test(text) || LIKE_A_FULL_NAME.test(text)) return undefined;
  const parts = words(text);
  const isPersonal = parts.some((word) => ABOUT_SOMEONE.has(word)) || ABOUT_SOMEONE_IN_JAPANESE.test(text);
  return parts.length > MOST_WORDS || isPersonal ? undefined : normalise(text).replace(/[ _]+/g, " ").trim();
}
