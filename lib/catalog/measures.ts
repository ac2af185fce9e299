import { phrasesOf } from "@/lib/i18n/phrases";
import { entriesIn } from "@/lib/taxonomy/glossary";
import { NameMatcher } from "@/lib/taxonomy/text/name-matcher";
import { longestSpans, tokenise, wordsAt } from "@/lib/taxonomy/text/tokens";

const MOST_NAMED = 4;
const WORDS = phrasesOf("measures");
const anyOf = (list: string): string => list.replaceAll(", ", "|").replaceAll("*", "\\w*");
const NUMBER = String.raw`(?:(?:\d+ )?\d/\d\d?|\d+(?:[.,]\d+)?)`;
const UNIT = String.raw`(?:mm|cm|m|inch(?:es)?|["″”]|ft|ml|cl|l|lit(?:re|er)s?|fl\.? ?oz|oz|lbs?|${anyOf(WORDS.units)})`;
const MEASURE = new RegExp(
  String.raw`(?<![\p{sc=Latin}\d.,/])(?:${NUMBER} ?${UNIT}? ?(?:${anyOf(WORDS.times)}) ?){0,2}${NUMBER} ?${UNIT}(?![\p{sc=Latin}\p{sc=Cyrillic}\d])`,
  "giu",
);
/** "Looks like leather" and "plastic-free" name what it is not made of. */
const DENIED_BEFORE = new RegExp(String.raw`(?<![a-z])(?:${anyOf(WORDS.denied)})[\s-]+$`, "iu");
const DENIED_AFTER = /^[\s-]?(?:free|frei|look|effect|tone|colou?r|不使用|風|調)/iu;

// "Gold" and "silver" alone are colours at least as often, unlike "sterling silver".
const materials = new NameMatcher((language: string) =>
  [...entriesIn(language, "same"), ...entriesIn(language, "narrower")]
    .flatMap(([name, { type }]) => (type === "material" ? name : []))
    .concat(WORDS.materials.split(", "))
    .map((name) => [name, name] as const),
);

function listed(phrases: string[]): string {
  return [...new Set(phrases)].slice(0, MOST_NAMED).join(", ");
}

/** The sizes, volumes and weights that a product's text gives, in its own words. */
export function measuresIn(text: string): string {
  return listed(text.match(MEASURE) ?? []);
}

/** The materials that it names, in its own words. */
export function materialsIn(written: string, language: string): string {
  const text = tokenise(written);
  const named = longestSpans(materials.find(text.tokens, language)).filter(({ start, end }) => {
    const [from = 0, to = 0] = [text.tokens[start]?.from, text.tokens[end - 1]?.to];
    const isDenied =
      DENIED_BEFORE.test(text.source.slice(Math.max(0, from - 20), from)) || DENIED_AFTER.test(text.source.slice(to));
    return !isDenied;
  });
  const once = named.filter(({ value }, at) => named.findIndex((other) => other.value === value) === at);
  return listed(once.map((span) => wordsAt(text, span).toLowerCase()));
}
