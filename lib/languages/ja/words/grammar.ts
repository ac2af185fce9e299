import { grammar as english } from "../../en/words/grammar";
import type { Grammar } from "../../words";

export const grammar: Grammar = {
  letters: /[\u3005\u3040-\u30ff\u3400-\u9fff]/,
  // Japanese has no plurals, but its shops use many English words.
  singular: english.singular,
  root: (word) => word,
  headLast: true,
  compounds: true,
  articles: "の",
  ages: [
    /(?<![\d.,])(\d{1,2})\s*[-~〜]\s*(\d{1,2})\s*[歳才]/,
    /(?<![\d.,])(\d{1,2})\s*[歳才]\s*(?:以上|から)/,
    /(\d{1,2})[歳才]未満の(?:お子|子供|子ども)/,
  ],
  birthday: /(\d{1,3})[歳才]の?お?誕生日/,
};
