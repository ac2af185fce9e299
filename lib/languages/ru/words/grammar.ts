import { stemmer } from "@orama/stemmers/russian";
import { grammar as english } from "../../en/words/grammar";
import type { Grammar } from "../../words";

const LETTERS = /[а-я]/;

export const grammar: Grammar = {
  letters: LETTERS,
  // Nouns have a dozen endings, so only the stemmer joins them. It leaves the vowel of "кошек", which "кошка" lacks.
  singular: (word) =>
    LETTERS.test(word) ? stemmer(word).replace(/(?<=..[чшжнлс])[ео]к$/, "к") : english.singular(word),
  stem: stemmer,
  root: (word) => word,
  headLast: false,
  articles: "",
  ages: [
    /(?<![\d.,])(\d{1,2})\s*(?:-|–|до)\s*(\d{1,2})\s*лет/,
    /(?<!\p{L})(?:от|с) (\d{1,2})(?:-?х)?\s*(?:лет|года?)/u,
    /не (?:рекомендуется|предназначен\p{L}*|подходит)\D{0,20}до (\d{1,2})(?:-?х)? лет/u,
  ],
  birthday: /юбилей (\d{1,3})/,
};
