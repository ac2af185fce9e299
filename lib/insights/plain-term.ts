import { phraseTest } from "@/lib/i18n/phrases";
import { isJapanese, normalise, words } from "@/lib/taxonomy/text/words";

const MOST_WORDS = 3;
const MOST_CHARACTERS = 30;
const MOST_JAPANESE_CHARACTERS = 10;

const ONLY_WORDS = /^\p{L}[\p{L}\p{M} _-]*$/u;
const LIKE_A_FULL_NAME = /\p{Lu}.*[ _-]\p{Lu}/u;
const isAboutSomeone = phraseTest("insights", "aboutSomeone");

/**
 * An interest that the taxonomy lacks, if it can be kept without describing anyone: a few plain words, such as
 * "falconry". Digits, addresses, sentences and what looks like a full name give undefined.
 */
export function plainTerm(text: string): string | undefined {
  const most = isJapanese(text) ? MOST_JAPANESE_CHARACTERS : MOST_CHARACTERS;
  if (text.length > most || !ONLY_WORDS.test(text) || LIKE_A_FULL_NAME.test(text)) return undefined;
  if (words(text).length > MOST_WORDS || isAboutSomeone(text)) return undefined;
  return normalise(text).replace(/[ _]+/g, " ").trim();
}
