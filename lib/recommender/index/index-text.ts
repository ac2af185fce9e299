import type { StoredGift } from "@/lib/catalog/gift";
import { type Listing, readListing } from "@/lib/facts/listing";
import { following, isCue, mentionsOf, readText, sentencesOf, type Text } from "@/lib/facts/read-text";
import { type Noun, nounsOf, type Part, readTitle, type Title } from "@/lib/facts/read-title";
import { CONTAINERS } from "@/lib/taxonomy/goods";
import { covers, type Span } from "@/lib/taxonomy/text/tokens";
import { grammarOf, knowsNounsOf } from "@/lib/taxonomy/vocabulary";
import type { Field, Postings } from "./postings";
import { type Term, termsOf } from "./terms";

/** Keeps two tags, or two options, from reading as one phrase. */
const APART = 4;
/** Goods that are bought for what they do, and not for what they show. */
const FUNCTIONAL = ["equipment", "electronics", "outerwear"];

export interface TextSummary {
  /** The numbers of its title's terms. */
  titleTerms: number[];
  /** The same for gifts whose texts differ only in a colour or a size. */
  family: number;
}

/** An option as it is searched: "Ring size 7". */
export function optionTexts(options: Record<string, string>): string[] {
  return Object.entries(options).map(([name, value]) => `${name} ${value}`);
}

/** Adds every word of a gift to the postings. */
export function indexText(postings: Postings, gift: StoredGift, language: string): TextSummary {
  const listing = readListing(gift, language);
  const { title, categories, tags, description } = listing;
  const head = title.head?.group === CONTAINERS ? undefined : title.head;
  const vendor = readText(gift.vendor ?? "", language);
  const brand = spanOf(vendor, title);
  const fancies = fancyWords(listing);
  let offset = 0;
  const add = (text: Text, placeOf: (term: Term) => [Field, namesIt: boolean]): number[] => {
    const terms = termsOf(text);
    const numbers = terms.map((term) => {
      const [field, namesIt] = placeOf(term);
      const number = postings.add(term.term, field, offset + term.position, namesIt);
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

  const isPurpose = following(description, "for");
  const leadEnd = sentencesOf(description).find(({ start, end }) => end - start > 2)?.end ?? 0;
  // Where a title is only a name, the description opens with what the product is.
  const opens =
    !head && knowsNounsOf(language)
      ? nounsOf(description)
          .filter((noun) => noun.start < leadEnd && !isPurpose(noun))
          .slice(0, title.head ? 3 : 1)
      : [];
  const { length } = add(description, (term) => [
    term.start < leadEnd ? "lead" : "description",
    opens.some((noun) => covers(noun, term)),
  ]);
  postings.endGift(titleTerms.length, length);
  return { titleTerms, family: familyOf(listing) };
}

/** Where a title repeats its maker's name, whose words say nothing of it: "Bicycle" sells cards. */
function spanOf({ tokens: name }: Text, { tokens, head }: Title): Span | undefined {
  const start = tokens.findIndex(
    (_, from) => name.length > 0 && name.every(({ key }, at) => tokens[from + at]?.key === key),
  );
  const span = { start, end: start + name.length };
  return start < 0 || (head && covers(span, head)) ? undefined : span;
}

/** The motifs that only name a model: a snowboard called "Trick Pony" shows no pony, and its description mentions none. */
function fancyWords({ title, categories, description }: Listing): Span[] {
  const filed = categories.at(-1);
  const group = (title.head ?? filed?.head)?.group;
  const isGear = group ? FUNCTIONAL.includes(group) : filed !== undefined && mentionsOf(filed, "gear").length > 0;
  const repeated = [description, ...categories].flatMap((text) => (isGear ? mentionsOf(text, "quality") : []));
  return (isGear ? mentionsOf(title, "quality") : []).filter(
    (motif) =>
      motif.entry.type === "motif" &&
      !mentionsOf(title, "gear").some((gear) => covers(gear, motif)) &&
      !repeated.some(({ entry }) => entry === motif.entry),
  );
}

function partOf({ parts }: Title, term: Span): Part | undefined {
  return parts.find((part) => covers(part, term));
}

/** Whether a word says what the product is, and not what it is for, comes with, or is named after. */
function namesProduct(text: Title, term: Span, product: Noun | undefined, isTitle = false): boolean {
  const { role, head } = partOf(text, term) ?? {};
  if (role === "for" || role === "with") return false;
  if (!head) return true;
  const describesHead = grammarOf(text.language).headLast ? term.end <= head.start : term.start >= head.end;
  if (describesHead) return head.group === CONTAINERS && !nounsOf(text).some((noun) => covers(noun, term));
  // A "ring dish" is no ring.
  const isLast = grammarOf(text.language).headLast ? term.end === head.end : term.start === head.start;
  const isOtherNoun = (noun: Noun): boolean => covers(noun, term) && noun.group !== head.group;
  if (covers(head, term) && !isLast && mentionsOf(text, "noun").some(isOtherNoun)) return false;
  // A necklace that is tagged "earrings" is still a necklace.
  const isAnother =
    product !== undefined &&
    (head.group !== product.group ||
      (head.kind !== product.kind && (isTitle || (head.kind !== undefined && product.kind !== undefined))));
  return !covers(head, term) || !isAnother || (isTitle && role === "main");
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
