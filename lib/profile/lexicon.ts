import { type Language, LANGUAGES } from "@/lib/contracts/language";
import type { Reader } from "@/lib/languages/reader";
import { CONTAINERS } from "@/lib/taxonomy/goods";
import { SUBSTANCES } from "@/lib/taxonomy/substances";
import { splitList } from "@/lib/taxonomy/text/lists";
import { matcherOf, NameMatcher } from "@/lib/taxonomy/text/name-matcher";
import { wordsOf } from "@/lib/taxonomy/vocabulary";
import { CURRENCY_FAMILIES, CURRENCY_SIGNS } from "./currencies";
import type { Cue, Meaning } from "./marks";

type Entry = [phrase: string, meaning: Meaning];

export function readerOf(language: Language): Reader {
  return wordsOf(language).reader;
}

function spellings(phrase: string): string[] {
  const choice = /\(([^()]*)\)/.exec(phrase);
  if (!choice) return [phrase];
  return (choice[1] ?? "").split("/").flatMap((option) => spellings(phrase.replace(choice[0], () => option)));
}

/** Every phrase of a word list, with its choices written out. */
export function phrasesOf(list = ""): string[] {
  return splitList(list).flatMap(spellings);
}

function entries(list: string, meaning: Meaning): Entry[] {
  return phrasesOf(list).map((phrase) => [phrase, meaning]);
}

/** Cues and habits. */
export const grammar = new NameMatcher((language): Entry[] => {
  const { cues, habits, pupils } = readerOf(language);
  return [
    ...Object.entries(habits).flatMap(([ruledOut, list]) =>
      entries(list, { is: "habit", rulesOut: splitList(ruledOut) }),
    ),
    ...pupils.flatMap(([list, years]) => entries(list, { is: "pupil", years })),
    ...Object.entries(cues).flatMap(([cue, list]) => entries(list, { is: cue as Cue })),
  ];
});

export const activityVerbs = new NameMatcher((language) =>
  phrasesOf(readerOf(language).activities).map((verb) => [verb, true]),
);

export const numberWords = new NameMatcher((language) =>
  splitList(readerOf(language).numbers).map((pair): [string, number] => {
    const [word = "", value] = pair.split(" ");
    return [word, Number(value)];
  }),
);

/** Money is named in any language, whatever that of the sentence. */
export const currencyWords = new NameMatcher(() =>
  [CURRENCY_SIGNS, ...LANGUAGES.map((language) => readerOf(language).currencies)]
    .flatMap((lists) => Object.entries(lists))
    .flatMap(([name, list]) => entries(list, { is: "currency", codes: CURRENCY_FAMILIES[name] ?? [name] })),
);

export const substanceNames = matcherOf(SUBSTANCES, ({ id }, language) =>
  splitList(wordsOf(language).substances[id]?.names),
);

/** Everyday products and their groups, which belong to no interest. */
export const goodsNames = new NameMatcher<true>((language) =>
  Object.values(wordsOf(language).goods)
    .flatMap(({ names, kinds = {}, others }) => [names, ...Object.values(kinds), others].flatMap(splitList))
    .map((name) => [name, true]),
);

export const containerNames = new NameMatcher<true>((language) => {
  const { kinds = {}, others } = wordsOf(language).goods[CONTAINERS] ?? {};
  return [...Object.values(kinds), others].flatMap(splitList).map((name) => [name, true]);
});
