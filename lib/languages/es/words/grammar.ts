import { stemmer } from "@orama/stemmers/spanish";
import type { Grammar } from "../../words";

export const grammar: Grammar = {
  letters: /[a-z]/,
  singular: (word) => (word.length < 4 ? word : word.replace(/ces?$/, "z").replace(/(?<=..[dlnrjyo])es?$|s$/, "")),
  stem: stemmer,
  root: (word) => word.replace(/(?<=.{5})[ao]$/, ""),
  headLast: false,
  articles: "el, la, los, las, un, una, de, del, al",
  ages: [
    /(?<![\d.,])(\d{1,2})\s*(?:-|–|a)\s*(\d{1,2})\s*años/,
    /a partir de (\d{1,2})\s*años/,
    /no (?:es )?(?:apto|recomendado|conviene)\D{0,20}menores de (\d{1,2}(?= ?años)|3(?=6 ?meses))/,
  ],
  birthday: /\b(\d{1,3})º? cumpleaños/,
};
