import { isLanguage, type Language } from "@/lib/contracts/language";
import { entryById, namesOf } from "@/lib/taxonomy/glossary";
import { type Interest, interestWords } from "@/lib/taxonomy/interests";
import { type Occasion, occasionWords } from "@/lib/taxonomy/occasions";
import { type Relationship, THEMES_BY_CLOSENESS } from "@/lib/taxonomy/relationships";
import { splitList } from "@/lib/taxonomy/text/lists";
import { grammarOf, wordsOf } from "@/lib/taxonomy/vocabulary";
import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import type { Matches } from "../index/matches";
import { findMatches, type Phrase, phrasesOf, type Search } from "./find";
import { readPhrase } from "./phrase";
import { SURENESS } from "./spellings";

/** What an English word is worth in a catalog of another language. */
const LOAN = 0.6;
/** Among an interest's dozens of words, a long description holds one or two by chance. */
const LEAST_SERVED = 0.21;

/** The catalog's language, and English for its loan words and for what the glossary can translate. */
function languagesOf({ language }: GiftIndex): Language[] {
  return isLanguage(language) && language !== "en" ? [language, "en"] : ["en"];
}

/** The later a phrase stands in its list, the less it counts. */
function searches(index: GiftIndex, texts: string[], language: string, as: Search["as"], weight: number): Search[] {
  const isLoan = language !== index.language;
  return texts.map((text, at) => ({
    text,
    language,
    as,
    least: SURENESS.related,
    weight: (isLoan ? LOAN : 1) * weight * (0.85 + 0.15 / (1 + at / 8)),
  }));
}

function themeSearches(ids: readonly string[], weight: number): Search[] {
  return ids.flatMap((id, at) => {
    const entry = entryById(id);
    const [text] = entry ? namesOf(entry, "en").same : [];
    return text
      ? { text, language: "en", as: entry?.type === "kind" ? "kind" : "theme", weight: weight * (1 - 0.03 * at) }
      : [];
  });
}

/** What a title may say of a gift that suits an interest: "telescope", for astronomy. */
export function interestPhrases(index: GiftIndex, interest: Interest): Phrase[] {
  return index.remember(["phrases", interest.id], () =>
    phrasesOf(index, [
      ...languagesOf(index).flatMap((language) => {
        const { names, kinds, topics } = interestWords(interest, language);
        const vague = splitList(wordsOf(language).vagueNames.toLowerCase());
        const [label = "", ...others] = splitList(names);
        return [
          ...searches(index, vague.includes(label.toLowerCase()) ? [] : [label], language, "theme", 0.9),
          ...searches(index, splitList(kinds), language, "kind", 1),
          ...searches(
            index,
            [...others, ...splitList(topics)].filter((name) => !vague.includes(name.toLowerCase())),
            language,
            "theme",
            0.8,
          ),
        ];
      }),
      ...themeSearches(interest.themes ?? [], 0.75),
    ]),
  );
}

/** The gifts that only sound like an interest, as a coffee table does. */
export function falseMatches(index: GiftIndex, interest: Interest): GiftSet {
  return index.remember(["false matches", interest.id], () => {
    const phrases = languagesOf(index).flatMap((language) =>
      splitList(interestWords(interest, language).not).map((text) =>
        readPhrase(index, text, language, language === index.language ? SURENESS.same : SURENESS.translated),
      ),
    );
    // "Wine red" is a colour, and "red wine" is not.
    const side = grammarOf(index.language).headLast ? "before" : "after";
    return index
      .noGifts()
      .addAll(...phrases.map((words) => index.postings.holding(words, ["title", "aside", "category"], { side })));
  });
}

/** Where the merchant has given a gift its interests, they stand in place of what its words suggest. */
export function interestMatches(index: GiftIndex, interest: Interest): Matches {
  return index.remember(["served", interest.id], () => {
    const mistaken = falseMatches(index, interest);
    const { correctedInterests: corrected, tallies } = index;
    const found = findMatches(
      index,
      interestPhrases(index, interest),
      (gift) => mistaken.has(gift) || corrected.has(gift),
    );
    found.forEach((gift, score) => score >= LEAST_SERVED && tallies.first.add(gift, score));
    for (const [gift, ids] of corrected) if (ids.includes(interest.id)) tallies.first.add(gift, 1);
    return tallies.first.toMatches();
  });
}

export function occasionSearches(index: GiftIndex, occasion: Occasion): Search[] {
  const names = languagesOf(index).flatMap((language) =>
    searches(index, splitList(occasionWords(occasion, language).names), language, "theme", 1),
  );
  return [...names, ...themeSearches(occasion.themes, 0.7)];
}

export function relationshipSearches(index: GiftIndex, { key, closeness }: Relationship): Search[] {
  const names = languagesOf(index).flatMap((language) =>
    searches(index, splitList(wordsOf(language).relationships[key]), language, "theme", 1),
  );
  return [...names, ...themeSearches(closeness ? THEMES_BY_CLOSENESS[closeness] : [], 0.6)];
}
