import { type Language, languageOf } from "@/lib/contracts/language";
import type { ShopOverview } from "@/lib/contracts/shortlist";
import type { Guide } from "@/lib/shop/settings-schema";
import { OCCASIONS } from "@/lib/taxonomy/occasions";
import { RELATIONSHIPS } from "@/lib/taxonomy/relationships";
import { type Relationship, resolveSegment } from "@/lib/taxonomy/resolve";
import { occasionNames, relationshipNames } from "@/lib/taxonomy/resolve/circumstances";
import { topicNames } from "@/lib/taxonomy/resolve/interest-names";
import { memoise } from "@/lib/taxonomy/text/memo";
import { languagesFor } from "@/lib/taxonomy/text/name-matcher";
import { tokenise } from "@/lib/taxonomy/text/tokens";
import { singularIn } from "@/lib/taxonomy/vocabulary";
import type { GiftRequest } from "./request";

type Scored = Record<"gift" | "score", number>;

interface Meaning {
  words: string[];
  occasion?: string;
  person?: Relationship;
  interest?: string;
}

/** Only a whole name counts: a guide for "50th birthday" is not one for every birthday, nor "pandas" for all animals. */
const meanings = memoise(5000, (key): Meaning => {
  const [language, text] = [key.slice(0, 2) as Language, key.slice(2)];
  const { tokens } = tokenise(text.replaceAll("_", " "));
  const languages = languagesFor(tokens, language);
  const words = tokens.flatMap((token) => (token.script === "sign" ? [] : token.key));
  const occasion = OCCASIONS.find(({ id }) => id === text) ?? occasionNames.named(tokens, languages);
  const person = RELATIONSHIPS.find((each) => each.key === text) ?? relationshipNames.named(tokens, languages);
  if (occasion ?? person) return { words, occasion: occasion?.id, person };
  const { interests, rest } = resolveSegment(text, language);
  const isWhole = interests.length === 1 && rest.length === 0 && !topicNames.named(tokens, languages);
  return { words, interest: isWhole ? interests[0]?.id : undefined };
});

/** Whether a shopper's phrase names a merchant's word, in any language or among other words. */
export function names({ index, language }: GiftRequest, phrase: string, word: string): boolean {
  const [asked, own] = [meanings(language + phrase), meanings(languageOf(index.language) + word)];
  if (own.occasion && asked.occasion) return own.occasion === asked.occasion;
  if (own.person) return asked.person !== undefined && includes(own.person, asked.person);
  if (own.interest && own.interest === asked.interest) return true;
  const singular = singularIn(index.language);
  const spaced = ({ words }: Meaning): string => ` ${words.map((each) => singular(each)).join(" ")} `;
  return own.words.length > 0 && spaced(asked).includes(spaced(own));
}

/** A "parent" may be a mother, and a "child" a toddler. */
function includes(wide: Relationship, narrow: Relationship): boolean {
  if (wide.gender) return wide.key === narrow.key;
  const isChild = wide.key === "child" && narrow.child !== undefined && narrow.child[1] <= 12;
  return wide.bond === narrow.bond || isChild || (wide.key === "partner" && narrow.closeness === "partner");
}

/** The guides that a phrase of the request calls for. */
export function guidesFor(request: GiftRequest, phrase: string): Guide[] {
  const { guides = [] } = request.storefront.settings;
  return guides.filter(({ name, words }) => name === phrase || words.some((word) => names(request, phrase, word)));
}

/** The request's phrases that call for a guide. Someone who names a product wants that product. */
export function guidedPhrases(request: GiftRequest): string[] {
  const { input, occasion, person, storefront } = request;
  if (!storefront.settings.guides?.length || input.query || input.giftId) return [];
  const phrases = [
    ...(input.segments ?? []),
    ...(input.style ?? []),
    input.occasion,
    occasion?.id,
    input.recipient?.relationship,
    person.relationship?.key,
  ];
  return [...new Set(phrases)].flatMap((phrase) => (phrase && guidesFor(request, phrase).length > 0 ? phrase : []));
}

/** The finder asks for a guide by its name, which stands for the interests and styles among its words. */
export function interestsMeant({ index, storefront }: GiftRequest, segment: string): string[] {
  const guide = storefront.settings.guides?.find(({ name, words }) => name === segment && !words.includes(segment));
  const isInterest = (word: string): boolean => {
    const { occasion, person } = meanings(languageOf(index.language) + word);
    return !occasion && !person;
  };
  return guide ? guide.words.filter(isInterest) : [segment];
}

/** What the finder asks for with a guide. One that is for two occasions, or for "mum" and "dad", settles neither. */
export function startOf({ index }: GiftRequest, { name, words }: Guide): ShopOverview["wizard"]["guides"][number] {
  const meant = words.map((word) => meanings(languageOf(index.language) + word));
  const only = (ids: (string | undefined)[]): string | undefined => {
    const [first, ...others] = new Set(ids.filter(Boolean));
    return others.length === 0 ? first : undefined;
  };
  return {
    name,
    occasion: only(meant.map(({ occasion }) => occasion)),
    relationship: only(meant.map(({ person }) => person?.id)),
  };
}

/** Those that fit the request, the one that it names in the most ways first. */
export function fittingGuides(request: GiftRequest): Guide[] {
  const phrases = guidedPhrases(request);
  const ways = ({ words }: Guide): number =>
    words.filter((word) => phrases.some((phrase) => names(request, phrase, word))).length;
  return [...new Set(phrases.flatMap((phrase) => guidesFor(request, phrase)))].sort((a, b) => ways(b) - ways(a));
}

export function giftsOf({ index }: GiftRequest, guides: Guide[]): number[] {
  return [...new Set(guides.flatMap(({ giftIds }) => giftIds.flatMap((id) => index.numberOf(id) ?? [])))];
}

/** Whether the leading guide allows no other gifts. One that the filters have emptied leaves the answer to the ranking. */
export function isAnsweredByGuide(request: GiftRequest, passes: (gift: number) => boolean): boolean {
  return fittingGuides(request).find((guide) => giftsOf(request, [guide]).some(passes))?.only === true;
}

/** Puts the guides' gifts that pass the filters ahead of the others, in the merchant's order. */
export function leadWithGuides(
  request: GiftRequest,
  passes: (gift: number) => boolean,
  chosen: Scored[],
  limit: number,
): Scored[] {
  const guided = giftsOf(request, fittingGuides(request)).filter(passes);
  const others = (isAnsweredByGuide(request, passes) ? [] : chosen).filter(
    ({ gift }) => !guided.some((each) => request.index.areTwins(each, gift)),
  );
  return [...guided.map((gift) => ({ gift, score: 1 })), ...others].slice(0, limit);
}
