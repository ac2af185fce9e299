import { stemmer } from "@orama/stemmers/german";
import type { Grammar } from "../../words";

/** "Muetzen" meets "Mütze", whose umlaut has gone by now. */
function singular(word: string): string {
  // Without their endings these would be other words: "Schal", "Buch", and each other.
  if (/(?:schalen?|^buche|kuchen?)$/.test(word)) return word.replace(/schalen$/, "schale");
  return word
    .replace(/(?<=[^aeq]u|^u|[ao])e(?=.)/g, "")
    .replace(/(?<=buch|glas|bild|kind|rad|band|tuch)ern?$/, "")
    .replace(/(?<=.{3})(?:en|e|(?<!gla|s)s|(?<=e[lr])n)$/, "");
}

export const grammar: Grammar = {
  letters: /[a-z]/,
  singular,
  stem: stemmer,
  root: (word) => word.replace(/(?<=.{4})e[mr]?$/, ""),
  headLast: true,
  compounds: true,
  capitalNouns: true,
  articles: "der, die, das, den, dem, des, ein, eine, einen, s",
  ages: [
    /(?<![\d.,])(\d{1,2})\s*(?:-|–|bis)\s*(\d{1,2})\s*jahren?\b/,
    /\bab (\d{1,2})\s*jahre/,
    /nicht\D{0,20}kinder unter (\d{1,2}(?= ?jahren)|3(?=6 ?monaten))/,
  ],
  birthday: /\b(\d{1,3})\.? geburtstag/,
};
