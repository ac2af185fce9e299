import type { Language } from "@/lib/contracts/language";
import { fold } from "./stem";
import { isJapanese, normalise } from "./words";

/** A word, a run of one Japanese script, or punctuation that ends a part of a title. */
const TOKEN =
  /[\u30a1-\u30fa\u30fc]+|[\u3005\u3400-\u9fff]+|[\u3041-\u309f]+|[^\P{L}\u3005\u3040-\u30ff\u3400-\u9fff]+|\p{N}+|[,;:|()[\]!?、。【】「」–—•\n]|\.(?=\s|$)|\s[-/]\s/gu;
const ASCII_TOKEN = /[a-z]+|\d+|[,;:|()[\]!?\n]|\.(?=\s|$)|\s[-/]\s/g;
const ASCII = /^[\0-\x7f]*$/;
const STARTS_WORD = /^[\p{L}\p{N}]/u;

/** Stands between the parts of a text, so that no phrase is read across a comma. */
export const PAUSE = ",";

/** Words that a name may have or lack and still be the same name: "jeu de cartes", "jeu cartes". */
const FILLERS: Record<Language, ReadonlySet<string>> = {
  en: new Set("a an the of s".split(" ")),
  fr: new Set("le la les l un une de du des d à a au aux en the".split(" ")),
  ja: new Set(["の"]),
  ru: new Set(),
  de: new Set("der die das den dem des ein eine einen s".split(" ")),
  es: new Set("el la los las un una de del al".split(" ")),
};

const LONGEST_FILLER = 5;

function isAsciiLetter(token: string): boolean {
  return token.charCodeAt(0) >= 0x61 && token.charCodeAt(0) <= 0x7a;
}

/**
 * A text as the terms by which products are indexed and found: folded words, with `PAUSE` at punctuation.
 * Japanese has no spaces and no reliable segmenter, so each of its characters is a term and a word is a phrase.
 */
export function terms(text: string, language: Language): string[] {
  const plain = normalise(text);
  const isAscii = ASCII.test(plain);
  const fillers = FILLERS[language];
  const found: string[] = [];
  for (const token of plain.match(isAscii ? ASCII_TOKEN : TOKEN) ?? []) {
    if (!isAsciiLetter(token) && !STARTS_WORD.test(token)) {
      if (found.length > 0 && found.at(-1) !== PAUSE) found.push(PAUSE);
    } else if (token.length > LONGEST_FILLER || !fillers.has(token)) {
      if (!isAscii && isJapanese(token)) found.push(...token);
      else found.push(fold(token, language));
    }
  }
  if (found.at(-1) === PAUSE) found.pop();
  return found;
}

/** The terms of a name, in which punctuation means nothing. */
export function phraseTerms(text: string, language: Language): string[] {
  return terms(text, language).filter((term) => term !== PAUSE);
}
