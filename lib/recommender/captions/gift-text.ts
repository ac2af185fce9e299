import type { Language } from "@/lib/contracts/language";
import { categoryPath } from "@/lib/facts/listing";
import { readText, type Text } from "@/lib/facts/read-text";
import { readTitle, type Title } from "@/lib/facts/read-title";
import { memoise } from "@/lib/taxonomy/text/memo";
import { type Span, tokenise } from "@/lib/taxonomy/text/tokens";
import type { Postings } from "../index/postings";
import type { GiftProse, GiftRecord } from "../index/records";
import { type Term, termsOf } from "../index/terms";

/** All that a shop has written of a gift, and the kind that it was found to be. */
export interface Copy extends GiftProse, Pick<GiftRecord, "title" | "translations" | "vendor"> {
  category: string | null;
  kind: string | null;
}

/** The rest of the shop's text, which tells a name from a word, and a gift's own sentence from one that all have. */
export interface ShopText {
  language: string;
  size: number;
  postings: Postings;
}

/** A title, a label or one sentence of a description. */
export interface Passage<Source extends Text = Text> {
  field: "title" | "category" | "tag" | "description";
  text: Source;
  terms: Term[];
}

export interface Sentence extends Passage {
  /** The description as it was written, from this sentence on. */
  onward: string;
  /** Whether much of the shop has it too. */
  isBoilerplate: boolean;
}

/** Where a gift's text bears out a wish. */
export interface Sign extends Span {
  passage: Passage;
  /** How much of a phrase it holds, by the weights of the phrase and the field. */
  strength: number;
}

/** What a shopper reads of a gift: its translation, where it has one. */
export interface GiftText extends Pick<Copy, "vendor" | "kind"> {
  title: Passage<Title>;
  labels: Passage[];
  sentences: Sentence[];
}

/** A sentence whose every word is used this often says nothing of one gift. */
const [BOILERPLATE_SHARE, LEAST_REPEATS] = [0.12, 8];
/** The stop of "No. 8", "1.5" or "T. rex" ends nothing. */
export const SENTENCE = /(?:[^.!?\n。•|]|\.(?= ?\d)|(?<=\b[A-Z])\.)+[.!?\n。•|\s]*/g;
const NOTHING_DENIED = new Set<number>();

export function passageOf<Source extends Text>(field: Passage["field"], text: Source): Passage<Source> {
  return { field, text, terms: termsOf(text) };
}

/** Splits a text into words without looking them up, which is enough to find a word in it and several times quicker. */
export function skim(written: string, language: string): Text {
  const { source, tokens } = tokenise(written);
  return { source, tokens, language, mentions: [], denied: NOTHING_DENIED };
}

/** Many gifts share a category or a tag. */
const readLabel = memoise(2000, (key) => {
  const [field, language = "", label = ""] = key.split("\0");
  return passageOf(field as Passage["field"], readText(label, language));
});

export function readGift(shop: ShopText, copy: Copy, language: Language, mostSentences?: number): GiftText {
  const translated = copy.translations[language]?.title;
  return {
    vendor: copy.vendor,
    kind: copy.kind,
    title: passageOf("title", translated ? readTitle(translated, language) : readTitle(copy.title, shop.language)),
    labels: [
      ...categoryPath(copy.category).map((name) => readLabel(`category\0${shop.language}\0${name}`)),
      ...copy.tags.map((tag) => readLabel(`tag\0${shop.language}\0${tag}`)),
    ],
    sentences: readSentences(shop, copy, language, readText, mostSentences),
  };
}

/** The sentences of a gift's description, those that much of the shop has too coming last. */
export function readSentences(
  { language: own, size, postings }: ShopText,
  { description, translations }: Pick<Copy, "description" | "translations">,
  language: Language,
  read: typeof readText,
  most = Infinity,
): Sentence[] {
  const translated = translations[language]?.description;
  const often = Math.max(LEAST_REPEATS, BOILERPLATE_SHARE * size);
  const [telling, others]: [Sentence[], Sentence[]] = [[], []];
  for (const { 0: written, index, input } of (translated || description).matchAll(SENTENCE)) {
    const text = read(written, translated ? language : own);
    const terms = termsOf(text);
    const isBoilerplate = terms.every(({ term }) => postings.countOf(term) >= often);
    (isBoilerplate ? others : telling).push({
      field: "description",
      text,
      terms,
      onward: input.slice(index),
      isBoilerplate,
    });
    if (telling.length === most) break;
  }
  return [...telling, ...others];
}
