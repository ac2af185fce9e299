import { isLanguage, languageOf } from "@/lib/contracts/language";
import { knownLetters } from "@/lib/facts/listing";
import { isCue, readText, type Text } from "@/lib/facts/read-text";
import { type Entry, glossary, namesOf } from "@/lib/taxonomy/glossary";
import { interestLabel } from "@/lib/taxonomy/interests";
import { findInterests } from "@/lib/taxonomy/resolve/interest-names";
import { memoise } from "@/lib/taxonomy/text/memo";
import { hasOwnScript, languagesFor } from "@/lib/taxonomy/text/name-matcher";
import { covers, type Span, tokenise, wordsAt } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import type { GiftIndex } from "../index/gift-index";
import type { Spelling, Word } from "../index/postings";
import { DENIED, type Term, termsOf } from "../index/terms";
import { spellingsOf, SURENESS } from "./spellings";

export interface PhraseWord extends Word {
  /** As it was written. */
  text: string;
  /** What the glossary knows it as. */
  entry: Entry | undefined;
}

const NARROWER = 0.7;
/** The "gift" and "set" of an idea say little, however rare they are in the shop. */
const FILLER = 0.15;

/** The languages that a caller's words may be in, since a model may or may not translate them. */
export function likelyLanguages(written: string, ...expected: string[]): string[] {
  const byScript = languagesFor(tokenise(written).tokens, "en").filter(hasOwnScript);
  return [...new Set([...byScript, ...expected, "en"])];
}

/** Of those, the one that knows the most of its words, or else the first. */
export function likeliestLanguage(written: string, ...expected: string[]): string {
  return likeliest([written, ...expected].join("\0"));
}

const likeliest = memoise(10_000, (key) => {
  const [written = "", ...expected] = key.split("\0");
  const scored = likelyLanguages(written, ...expected).map((language) => ({
    language,
    letters: knownLetters(readText(written, language)),
  }));
  return scored.reduce((best, next) => (next.letters > best.letters ? next : best)).language;
});

const readName = memoise(5000, (key) => {
  const [language = "", name = ""] = key.split("\0");
  const text = readText(name, language);
  return { text, entries: glossary.find(text.tokens, language) };
});

/**
 * The words of a phrase, each with every way in which the catalog may write it. The word that the others describe
 * comes first.
 * @param least the least sureness of a spelling
 * @param leastOwn the same for spellings of the very words, apart from what the glossary adds
 */
export function readPhrase(
  index: GiftIndex,
  written: string,
  language: string,
  least = 0,
  leastOwn = least,
): PhraseWord[] {
  const { text, entries } = readName(`${language}\0${written}`);
  const terms = termsOf(text);
  const inCatalog = language === index.language ? terms : termsOf(text, index.language);
  // "Rolling pin" is one word here, so that it can be translated.
  const spans = terms.flatMap((term) => entries.find((entry) => covers(entry, term)) ?? term);
  const words = [...new Set<Span & { value?: Entry }>(spans)].flatMap((span): PhraseWord[] => {
    const own = [terms, inCatalog]
      .flatMap((all) => ownSpellings(index, all, span, language))
      .filter(({ weight }) => weight >= leastOwn);
    const isDenied = text.denied.has(span.start) && text.denied.has(span.end - 1) && !span.value?.type.startsWith("f");
    const others = span.value ? entrySpellings(index, span.value, least === 0, isDenied) : [];
    const isFiller = !span.value && text.mentions.some((mention) => isCue(mention, "filler") && covers(mention, span));
    const spellings = [
      ...new Map(
        [...others, ...own].sort((a, b) => a.weight - b.weight).map((each) => [each.terms.join(" "), each]),
      ).values(),
    ];
    const translated =
      spellings.length === 0 && !span.value && language !== index.language ? translatedParts(index, text, span) : [];
    return translated.length > 0
      ? translated
      : [
          {
            text: wordsAt(text, span),
            entry: span.value,
            spellings: spellings.filter(({ weight }) => weight >= least),
            weight: isFiller ? FILLER : 1,
          },
        ];
  });
  return headFirst(words, text);
}

/** A foreign word by the interest and the kind of product in it: "Yogamatte" is a yoga mat. */
function translatedParts(index: GiftIndex, text: Text, span: Span): PhraseWord[] {
  const { language } = text;
  if (!isLanguage(language) || language === "en") return [];
  const tokens = text.tokens.slice(span.start, span.end);
  // A Japanese token is one letter, so there the word is cut before its longest known ending.
  const cut = Math.max(
    0,
    tokens.findIndex((_, at) => at > 1 && glossary.named(tokens.slice(at), [language])),
  );
  const [interest] = findInterests(tokens.slice(0, cut || undefined), language, "compound");
  const [kind] = glossary.find(tokens.slice(cut), language, "compound");
  const label = interest && !interest.narrow ? interestLabel(interest.value, languageOf(index.language)) : undefined;
  const subject = label ? readPhrase(index, label, index.language, SURENESS.nearlySame) : [];
  const spellings = label && kind ? entrySpellings(index, kind.value, false, false) : undefined;
  return [...subject, ...(spellings ? [{ text: wordsAt(text, span), entry: kind?.value, spellings, weight: 1 }] : [])];
}

/** Without the words that say nothing, like those around the nuts of "anything with nuts". */
export function withoutFillers(words: PhraseWord[]): PhraseWord[] {
  const telling = words.filter(({ weight }) => weight === 1);
  return telling.length > 0 ? telling : words;
}

function headFirst<Item extends object | string>(items: Item[], { language }: Text): Item[] {
  const ordered = grammarOf(language).headLast ? items.toReversed() : items;
  return ordered.toSorted((a, b) => (typeof a === "string" ? 0 : (b as Word).weight - (a as Word).weight));
}

function ownSpellings(index: GiftIndex, terms: Term[], span: Span, language: string): Spelling[] {
  const inside = terms.filter((term) => covers(span, term));
  const [first] = inside;
  if (!first) return [];
  const at = terms.indexOf(first);
  // "Spider-Man" meets "Spiderman".
  const joined = [at - 1, at].flatMap((start) => {
    const term = `${terms[start]?.term}${terms[start + 1]?.term}`;
    return index.postings.vocabulary.has(term) ? { terms: [term], weight: SURENESS.rejoined } : [];
  });
  const plain =
    inside.length > 1
      ? [{ terms: inside.map(({ term }) => term), weight: 1 }]
      : spellingsOf(index, first.term, language);
  return [
    ...plain.map((each) =>
      inside.length > 1 && grammarOf(language).headLast ? { ...each, terms: each.terms.toReversed() } : each,
    ),
    ...joined,
  ];
}

/** The entry's words in the catalog's language. Those that are only signs of a style bear nothing out. */
function entrySpellings(index: GiftIndex, entry: Entry, withSigns: boolean, isDenied: boolean): Spelling[] {
  return index.remember(["entry", entry.id, withSigns, isDenied], () => {
    const { same, narrower } = namesOf(entry, index.language);
    // A quality has many forms, but a "brownie" is not "brown".
    const least = entry.type === "kind" ? SURENESS.rejoined : SURENESS.nearlySame;
    const spell = (name: string, weight: number): Spelling[] => {
      const { text } = readName(`${index.language}\0${name}`);
      const terms = termsOf(text).map(({ term }) => (isDenied ? DENIED + term : term));
      if (terms.length > 1)
        return terms.every((term) => index.postings.vocabulary.has(term))
          ? [{ terms: headFirst(terms, text), weight }]
          : [];
      return spellingsOf(index, terms[0] ?? "", index.language).flatMap((each) =>
        each.weight >= least ? { ...each, weight } : [],
      );
    };
    return [
      ...same.flatMap((name) => spell(name, SURENESS.translated)),
      ...(withSigns || entry.type !== "style" ? narrower.flatMap((name) => spell(name, NARROWER)) : []),
    ];
  });
}
