import type { StoredGift } from "@/lib/catalog/gift";
import type { Note } from "@/lib/contracts/note";
import { type Listing, readListing } from "@/lib/facts/listing";
import { following, isCue, mentionsOf, readText, sentencesOf, type Text } from "@/lib/facts/read-text";
import { nounsOf, readTitle, type Title } from "@/lib/facts/read-title";
import { CONTAINERS } from "@/lib/taxonomy/goods";
import { covers } from "@/lib/taxonomy/text/tokens";
import { knowsNounsOf } from "@/lib/taxonomy/vocabulary";
import type { Field, Postings } from "./postings";
import { type Term, termsOf } from "./terms";
import { fancyWords, makerIn, namesProduct, othersShades, partOf, titleSortOf } from "./word-roles";

/** Keeps two tags, or two options, from reading as one phrase. */
const APART = 4;

export interface TextSummary {
  /** The numbers of its title's terms. */
  titleTerms: number[];
  /** The same for gifts whose texts differ only in a colour or a size. */
  family: number;
}

/** An option as it is searched: "Ring size 7". */
function optionTexts(options: Record<string, string>): string[] {
  return Object.entries(options).map(([name, value]) => `${name} ${value}`);
}

/** Adds every word of a gift to the postings. */
export function indexText(postings: Postings, gift: StoredGift, language: string, note?: Note): TextSummary {
  const listing = readListing(gift, language);
  const { title, categories, tags, description } = listing;
  const head = title.head?.group === CONTAINERS ? undefined : title.head;
  const vendor = readText(gift.vendor ?? "", language);
  const brand = makerIn(vendor, title);
  const fancies = fancyWords(listing);
  const passing = othersShades(listing);
  let offset = 0;
  const add = (text: Text, placeOf: (term: Term) => [Field, namesIt: boolean]): number[] => {
    const terms = termsOf(text).filter(({ start }) => text !== description || !passing.has(start));
    const numbers = terms.map((term) => {
      const [field, namesIt] = placeOf(term);
      const number = postings.add(term.term, field, offset + term.position, namesIt, text.language !== language);
      const token = text.tokens[term.start];
      if (text === description && token && text.source.startsWith(token.text, token.from))
        postings.vocabulary.common.add(number);
      return number;
    });
    offset += (terms.at(-1)?.position ?? 0) + APART;
    return numbers;
  };
  const addTitle = (text: Title): number[] =>
    add(text, (term) => {
      const part = partOf(text, term);
      // The "espresso" of "Bunk bed, espresso" is a colour.
      const isTail = part?.role === "tail" && part.end - part.start === 1;
      const isFancy =
        (isTail && !mentionsOf(text, "quality").some((each) => covers(each, term))) ||
        (text === title && fancies.some((span) => covers(span, term)));
      const isAside = isTail || part?.role === "for" || (text === title && brand !== undefined && covers(brand, term));
      return [isFancy ? "description" : isAside ? "aside" : "title", namesProduct(text, term, text.head, true)];
    });

  const titleTerms = addTitle(title);
  for (const [other, translated] of Object.entries(gift.translations)) {
    if (translated.title) addTitle(readTitle(translated.title, other));
    if (translated.description) add(readText(translated.description, other), () => ["description", false]);
  }
  for (const label of categories) add(label, (term) => ["category", namesProduct(label, term, head)]);
  for (const label of tags) add(label, (term) => ["tag", namesProduct(label, term, head)]);
  for (const option of new Set(gift.variants.flatMap(({ options }) => optionTexts(options)))) {
    add(readText(option, language), () => ["option", false]);
  }
  add(vendor, () => ["description", false]);
  for (const kind of (note?.kind ?? []).map((text) => readTitle(text, language)))
    add(kind, (term) => ["note", namesProduct(kind, term, kind.head)]);
  for (const entry of note ? [...note.kind, ...note.interests, ...note.occasions, ...note.suits, ...note.style] : [])
    add(readText(entry, language), () => ["note", false]);

  const isPurpose = following(description, "for");
  const leadEnd = sentencesOf(description).find(({ start, end }) => end - start > 2)?.end ?? 0;
  // Where a title is only a name, the description opens with what the product is.
  const opens =
    !head && knowsNounsOf(language)
      ? nounsOf(description)
          .filter((noun) => noun.start < leadEnd && !isPurpose(noun))
          .slice(0, 1)
      : [];
  const { length } = add(description, (term) => [
    term.start < leadEnd ? "lead" : "description",
    opens.some((noun) => covers(noun, term)),
  ]);
  postings.endGift(titleTerms.length, length, titleSortOf(listing, titleTerms.length));
  return { titleTerms, family: familyOf(listing) };
}

function familyOf({ title, description }: Listing): number {
  let hash = 0;
  for (const text of [title, description]) {
    const variable = [
      ...mentionsOf(text, "quality").filter(({ entry }) => entry.type === "colour"),
      ...text.mentions.filter((each) => isCue(each, "measure")),
    ];
    text.tokens.forEach(({ key, script }, start) => {
      if (script === "sign" || variable.some((span) => covers(span, { start, end: start + 1 }))) return;
      for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 31) + key.charCodeAt(at)) | 0;
    });
  }
  return hash;
}
