import type { Language } from "@/lib/contracts/language";
import { GOODS } from "@/lib/taxonomy/goods";
import { splitList } from "@/lib/taxonomy/interests";
import { matcherOf, NameMatcher } from "@/lib/taxonomy/resolve/name-matcher";
import { parseRow } from "@/lib/taxonomy/row";
import { SUBSTANCES } from "@/lib/taxonomy/substances";
import { THINGS } from "@/lib/taxonomy/things";
import type { Cue, Meaning } from "./marks";
import { phrasesOf, WORDS } from "./words";
import { CURRENCY_WORDS } from "./words/currencies";
import { PUPILS } from "./words/pupils";

type Entry = [phrase: string, meaning: Meaning];

function entries(list: string, meaning: Meaning): Entry[] {
  return phrasesOf(list).map((phrase) => [phrase, meaning]);
}

function grammarOf(language: Language): Entry[] {
  const { cues, habits } = WORDS[language];
  return [
    ...Object.entries(habits).flatMap(([ruledOut, list]) =>
      entries(list, { is: "habit", rulesOut: splitList(ruledOut) }),
    ),
    ...PUPILS[language].flatMap(([list, years]) => entries(list, { is: "pupil", years })),
    ...Object.entries(cues).flatMap(([cue, list]) => entries(list, { is: cue as Cue })),
  ];
}

/** Cues and habits. */
export const grammar = new NameMatcher(grammarOf);

export const activityVerbs = new NameMatcher((language) =>
  phrasesOf(WORDS[language].activities ?? "").map((verb) => [verb, true]),
);

export const numberWords = new NameMatcher((language) =>
  splitList(WORDS[language].numbers).map((pair): [string, number] => {
    const [word = "", value] = pair.split(" ");
    return [word, Number(value)];
  }),
);

export const currencyWords = new NameMatcher(() =>
  CURRENCY_WORDS.flatMap(([list, codes]) => entries(list, { is: "currency", codes })),
);

export const substanceNames = matcherOf(SUBSTANCES, ({ names }, language) => parseRow(names)[language]);

/** Everyday products and their groups, which belong to no interest. */
export const goodsNames = new NameMatcher<true>((language) =>
  [
    ...THINGS.flatMap(({ phrases }) => phrases[language]),
    ...GOODS.flatMap(({ names }) => (names ? parseRow(names)[language] : [])),
  ].map((name) => [name, true]),
);
