import { stemmer } from "@orama/stemmers/french";
import type { Grammar } from "../../words";

export const grammar: Grammar = {
  letters: /[a-z]/,
  singular: (word) => (word.length < 4 ? word : word.replace(/(?<=[^e])aux$/, "al").replace(/[sx]$/, "")),
  stem: stemmer,
  root: (word) => word.replace(/(?<=..)e+$/, "").replace(/([lnt])\1$/, "$1"),
  headLast: false,
  articles: "le, la, les, l, un, une, de, du, des, d, à, au, aux, en",
  ages: [
    /(?<![\d.,])(\d{1,2})\s*(?:-|–|à)\s*(\d{1,2})\s*ans\b/,
    /(?:\bdès|à partir de) (\d{1,2})\s*ans/,
    /(?<![\d.,])(\d{1,2})\s*ans (?:\+|et plus)/,
    /(?:ne convient pas|déconseillé)\D{0,20}enfants de moins de (\d{1,2}(?= ?ans)|3(?=6 ?mois))/,
  ],
  birthday: /anniversaire (\d{1,3}) ans/,
};
