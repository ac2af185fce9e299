import { stemmer } from "@orama/stemmers/italian";
import type { Grammar } from "../../words";

/** Feminine nouns whose twin in -o means something else: "pizza" is not "pizzo", nor "nonna" "nonno". */
const FEMININE =
  /^(amic|bambin|bimb|cas|cognat|coll|cugin|fidanzat|figli|fogli|mod|nonn|pann|past|pizz|port|ragazz|razz|suocer|tavol|vel)(?:a|h?e)$/;
/** These would meet "pesce", "latte", "sale", "grano", "calice" and "atlante". */
const UNCHANGED = new Set(["pesca", "pesche", "latta", "sala", "grana", "calico", "atlanta"]);

/** A last vowel does not show whether a noun is singular, so all forms meet in -i: "gioco" and "giochi" in "gioci". */
function singular(word: string): string {
  if (word.length < 4 || UNCHANGED.has(word)) return word;
  if (FEMININE.test(word)) return word.replace(FEMININE, "$1a");
  return word.replace(/(?:(?<=[cg])h)?i?[aeio]$/, "i");
}

export const grammar: Grammar = {
  letters: /[a-z]/,
  singular,
  stem: stemmer,
  root: (word) => word,
  headLast: false,
  articles: "il, lo, la, i, gli, le, l, un, una, di, d, da, del, dello, della, dell, dei, degli, delle, a, al, alla",
  ages: [
    /(?<![\d.,])(\d{1,2})\s*(?:-|–|a|ai)\s*(\d{1,2})\s*anni\b/,
    /\b(?:dai|dagli|a partire da) (\d{1,2})\s*anni/,
    /(?<![\d.,])(\d{1,2})\s*anni (?:\+|in su)/,
    /(?<![\d.,])(\d{1,2})\+\s*anni/,
    /non (?:è )?adatto\D{0,30}(?:inferiore ai?|sotto i) (\d{1,2}(?= ?anni)|3(?=6 ?mesi))/,
  ],
  birthday: /\b(\d{1,3})[°º] compleanno|compleanno (\d{1,3}) anni/,
};
