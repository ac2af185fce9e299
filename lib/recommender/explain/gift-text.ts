import type { Language } from "@/lib/contracts/language";
import { categoryPath } from "@/lib/facts/listing";
import { readText, sentencesOf, type Text } from "@/lib/facts/read-text";
import { readTitle, type Title } from "@/lib/facts/read-title";
import { memoise } from "@/lib/taxonomy/text/memo";
import { covers, type Span } from "@/lib/taxonomy/text/tokens";
import type { GiftIndex } from "../index/gift-index";
import { type Term, termsOf } from "../index/terms";
import { isOwn, type Phrase } from "../search/find";

/** A title, a label or one sentence of a description. */
export interface Passage<Source extends Text = Text> extends Span {
  field: "title" | "category" | "tag" | "description";
  text: Source;
  terms: Term[];
}

/** What a shopper reads of a gift: its translation, where it has one. */
export interface GiftText {
  title: Passage<Title>;
  labels: Passage[];
  sentences: Passage[];
}

/** Where a gift's text bears out a phrase. */
export interface Sign extends Span {
  passage: Passage;
  /** How much of the phrase it holds, by the phrase's weight. */
  strength: number;
}

/** A sentence whose every word is used this often says nothing of one gift. */
const [BOILERPLATE_SHARE, LEAST_REPEATS] = [0.4, 20];
const PLACES = { title: 1, category: 0.7, tag: 0.5, description: 0.6 };

function whole<Source extends Text>(field: Passage["field"], text: Source): Passage<Source> {
  return { field, text, start: 0, end: text.tokens.length, terms: termsOf(text) };
}

/** Many gifts share a category or a tag. */
const readLabel = memoise(2000, (key) => {
  const [field, language = "", label = ""] = key.split("\0");
  return whole(field as Passage["field"], readText(label, language));
});

export function readGift(index: GiftIndex, gift: number, language?: Language): GiftText {
  const record = { ...index.records.get(gift), ...index.prose.get(gift) };
  const translated = language && record.translations[language];
  const title = translated?.title
    ? readTitle(translated.title, language ?? "")
    : readTitle(record.title, index.language);
  const description = translated?.description
    ? readText(translated.description, language ?? "")
    : readText(record.description, index.language);
  const { terms } = whole("description", description);
  const sentences = sentencesOf(description).map((span): Passage => ({
    field: "description",
    text: description,
    ...span,
    terms: terms.filter((term) => covers(span, term)),
  }));
  const often = Math.max(LEAST_REPEATS, BOILERPLATE_SHARE * index.size);
  const telling = sentences.filter((sentence) =>
    sentence.terms.some(({ term }) => index.postings.countOf(term) < often),
  );
  return {
    title: whole("title", title),
    labels: [
      ...categoryPath(index.category.at(gift)).map((name) => readLabel(`category\0${index.language}\0${name}`)),
      ...record.tags.map((tag) => readLabel(`tag\0${index.language}\0${tag}`)),
    ],
    sentences: telling.length > 0 ? telling : sentences,
  };
}

const readPhrases = new WeakMap<readonly Phrase[], Map<string, number[]>>();

/** For each term, the places of the phrases that use it. An interest has dozens, and a text meets few of them. */
function phrasesByTerm(phrases: readonly Phrase[]): Map<string, number[]> {
  const known = readPhrases.get(phrases);
  if (known) return known;
  const byTerm = new Map<string, number[]>();
  phrases.forEach(({ words }, place) => {
    for (const term of words.flatMap(({ spellings }) => spellings.flatMap(({ terms }) => terms)))
      if (!byTerm.get(term)?.push(place)) byTerm.set(term, [place]);
  });
  readPhrases.set(phrases, byTerm);
  return byTerm;
}

/** The places that bear out any of the phrases, the most telling first. */
export function signsIn({ title, labels, sentences }: GiftText, phrases: readonly Phrase[]): Sign[] {
  const passages = [title, ...labels, ...sentences];
  const byTerm = phrasesByTerm(phrases);
  return passages
    .flatMap((passage) => {
      const known = passage.terms.filter(({ term }) => byTerm.has(term));
      if (known.length === 0) return [];
      const terms = new Map(known.toReversed().map((term) => [term.term, term]));
      const likely = [...new Set(known.flatMap(({ term }) => byTerm.get(term) ?? []))].sort((a, b) => a - b);
      return likely.flatMap((place): Sign[] => {
        const phrase = phrases[place] as Phrase;
        const words = phrase.words.filter(({ weight }) => weight === 1);
        const held = words.flatMap(
          ({ spellings }) => spellings.findLast((each) => each.terms.every((term) => terms.has(term))) ?? [],
        );
        if (held.length === 0 || (held.length < words.length && !isOwn(phrase))) return [];
        const places = held.flatMap((spelling) => spelling.terms.flatMap((term) => terms.get(term) ?? []));
        const share = held.reduce((sum, { weight }) => sum + weight, 0) / words.length;
        const [start, end] = [
          Math.min(...places.map((each) => each.start)),
          Math.max(...places.map((each) => each.end)),
        ];
        return [{ passage, start, end, strength: share * phrase.weight * PLACES[passage.field] }];
      });
    })
    .sort((a, b) => b.strength - a.strength);
}
