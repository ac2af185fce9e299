import { stemmer } from "@orama/stemmers/english";
import type { Grammar } from "../../words";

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

/** Without their "s" these are other words. */
const ONLY_PLURAL = new Set(["sweets", "shorts", "briefs", "trunks"]);

/** British and American spellings meet too, so "cookies" is "cooky" and "personalised" is "personalized". */
function singular(word: string): string {
  if (word.length < 4 || ONLY_PLURAL.has(word)) return word;
  const one = IRREGULAR_PLURALS.get(word) ?? word.replace(/(?<=ss|sh|ch|x|[^h]o)es$|(?<![su])s$/, "");
  if (one.length < 4) return one;
  return one
    .replace(/ie$/, "y")
    .replace(/(?<=ch|[^h]o)e$/, "")
    .replace(/(?<=.{4}[iy])s(?=e[dr]?$|ing$|ation$|able$)/, "z")
    .replace(/(?<=.{3})our(?=$|ed$|ful$|ing$|ite$|y$)/, "or")
    .replace(/(?<=.{2}[tb])re$/, "er");
}

/** Porter's stems join too much, such as "organ" and "organic", so only these endings go. */
function root(word: string): string {
  const bare = word.replace(/(?<=[aeiou].+)(?:ing|ed)$|(?<=.{5})y$/, "");
  if (bare === word) return /^[^aeiou]*[aeiou][^aeiou]e$/.test(word) ? word : word.replace(/e$/, "");
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(bare) ? `${bare}e` : bare.replace(/([^ls])\1$/, "$1");
}

export const grammar: Grammar = {
  letters: /[a-z]/,
  singular,
  stem: (word) => (/(?:ing|ers?)$/.test(word) ? stemmer(word) : singular(word)),
  root,
  headLast: true,
  titleCase: true,
  articles: "a, an, the, of, s",
  ages: [
    /\bages?:?\s*(\d{1,2})\s*(?:-|–|to)\s*(\d{1,2})(?!\d|\s*m)/,
    /(?<![\d.,])(\d{1,2})\s*(?:-|–|to)\s*(\d{1,2})\s*years?[ -]old/,
    /\b(?:kids|children|boys|girls|toddlers),? (?:aged? )?(\d{1,2})\s*(?:-|–|to)\s*(\d{1,2})(?![\d"']|\s*(?:m|in|lb|kg|cm))/,
    /\bage[sd]?:?\s*(\d{1,2})\s*(?:years?|yrs?)?\s*(?:\+|(?:and|&|or) (?:up|over|older))/,
    /(?<![\d.,])(\d{1,2})\s*(?:years?|yrs?)(?: old)?\s*(?:\+|(?:and|&|or) (?:up|over|older))/,
    /(?<![\d.,])(\d{1,2})\+\s*(?:years?|yrs?)(?! of)/,
    /not (?:suitable )?for children under (\d{1,2}(?=\s*(?:years?|yrs?))|3(?=6\s*months))/,
    /[([](\d{1,2})\+[)\]]/,
    /\b(?:game|toy|puzzle|kit),? (\d{1,2})\+(?:$|\n)/,
    /(?:^|[\s(])(18|21)\+(?:$|[).,\n]| only)/,
  ],
  birthday: /\b(\d{1,3})(?:st|nd|rd|th) (?:birthday|bday)|birthday.*\b(\d{1,3})(?:st|nd|rd|th)\b|\b(\d{1,3}) today\b/,
  asTopic: (words) =>
    words.replace(/^(?:moon|sun|stars|ocean|sea|seaside|beach|coast|countryside|outdoors|gym)$/, "the $&"),
  withArticle(name, isProper) {
    if (isProper) return /^\S+['’]s /.test(name) ? name : `the ${name}`;
    if (/[^su]s$/.test(name)) return name;
    return `${/^(?:[aei]|o(?!ne)|u(?!ni[cfq]|k|s[be]|t)|8|1[18](?!\d)|hour)/i.test(name) ? "an" : "a"} ${name}`;
  },
};
