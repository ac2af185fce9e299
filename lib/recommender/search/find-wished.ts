import type { Correction } from "@/lib/catalog/corrections";
import { languageOf } from "@/lib/contracts/language";
import { type Interest, interestById } from "@/lib/taxonomy/interests";
import type { Occasion } from "@/lib/taxonomy/occasions";
import { resolveSegment } from "@/lib/taxonomy/resolve";
import { topicNames } from "@/lib/taxonomy/resolve/interest-names";
import { tokenise } from "@/lib/taxonomy/text/tokens";
import { giftsOfKind } from "../filters/kinds";
import { giftsWith } from "../filters/must-have";
import { giftsOf, guidesFor, names } from "../guides";
import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import type { Matches } from "../index/matches";
import type { GiftRequest } from "../request";
import { alternatives, type Wish, type Wishes, type WishType } from "../wishes";
import { combine, findMatches, type Phrase, phrasesOf, type Search } from "./find";
import { likeliestLanguage, readPhrase } from "./phrase";
import { stageOf, safePicks } from "./safe-picks";
import { similarMatches } from "./similar";
import { falseMatches, interestMatches, interestPhrases, occasionSearches, relationshipSearches } from "./widen";

/** A wish, and the gifts that meet it. */
export interface Found extends Wish {
  /** The interests that it names. */
  interests: Interest[];
  /** The same for wishes that only name one interest in different words. */
  subject: string;
  /** What was looked for, the caller's own words first. */
  phrases: Phrase[];
  matches: Matches;
  /** Whether it calls for a joke. */
  isFunny: boolean;
}

type Finder = (request: GiftRequest, text: string) => Pick<Found, "matches"> & Partial<Found>;

/** What an interest is worth to a wish that says more, such as "sourdough baking". */
const BROADER = 0.65;
/** The name of an interest also stands in titles that only mention it. */
const BARE_NAME = 0.85;
/** The least score of a gift that a filter knows to meet the wish, as a ring does "jewellery". */
const BORNE_OUT = 0.3;
const MADE_FOR_IT = 0.9;

const FINDERS: Record<WishType, Finder> = {
  query: (request, text) => search(request, ownWords(request, text, "subject")),
  interest: findInterest,
  idea: (request, text) => search(request, ownWords(request, text, "product")),
  style: (request, text) =>
    corrected(request, search(request, ownWords(request, text, "subject")), ({ style }) =>
      style?.some((word) => names(request, text, word)),
    ),
  kind: (request, text) => findFiltered(request, text, "product", giftsOfKind),
  mustHave: (request, text) => findFiltered(request, text, "subject", giftsWith),
  form(request, idea) {
    const language = likeliestLanguage(idea, request.index.language, request.language);
    const [head, ...others] = readPhrase(request.index, idea, language);
    // Any necklace is something like a moon necklace, but boxing gloves are nothing like garden gloves.
    const isForPurpose = others.some(
      ({ text, entry }) => !entry && resolveSegment(text, languageOf(language)).interests.length > 0,
    );
    return search(request, head && !isForPurpose ? [{ text: head.text, language, as: "kind", weight: 1 }] : []);
  },
  occasion(request, text) {
    const { index, occasion } = request;
    const found = search(request, occasion ? occasionSearches(index, occasion) : ownWords(request, text, "subject"));
    if (occasion) found.matches = withGoodsFor(index, occasion, found.matches);
    return corrected(request, found, ({ occasions }) => occasions?.includes(occasion?.id ?? ""));
  },
  recipient(request, text) {
    const { relationship } = request.person;
    return search(
      request,
      relationship ? relationshipSearches(request.index, relationship) : ownWords(request, text, "subject"),
    );
  },
  general: ({ index, person }) => ({ matches: safePicks(index, stageOf(person)) }),
  guide(request, phrase) {
    const { first: tally } = request.index.tallies;
    for (const gift of giftsOf(request, guidesFor(request, phrase))) tally.add(gift, 1);
    return { matches: tally.toMatches() };
  },
  similar: ({ index }, giftId) => ({ matches: similarMatches(index, giftId) }),
};

export function findWished(request: GiftRequest, { leading, supporting }: Wishes): Wishes<Found> {
  const { index, language, person } = request;
  const find = (wish: Wish): Found =>
    index.remember(
      [
        wish.type,
        language,
        wish.text,
        wish.type === "general" && stageOf(person),
        wish.type === "guide" && request.storefront.changes.settings,
      ],
      () => {
        const found = FINDERS[wish.type](request, wish.text);
        const isFunny = found.phrases?.some(({ words }) => words.some(({ entry }) => entry?.id === "funny")) ?? false;
        return {
          ...wish,
          subject: wish.text,
          interests: [],
          phrases: [],
          isFunny,
          ...found,
          bytes: found.matches.bytes + 500,
        };
      },
    );
  return { leading: leading.map(find), supporting: supporting.map(find) };
}

function ownWords({ index, language }: GiftRequest, text: string, as: Search["as"]): Search[] {
  return alternatives(text).map((each) => ({
    text: each,
    language: likeliestLanguage(each, index.language, language),
    as,
    weight: 1,
    mayBeForeign: language !== index.language,
  }));
}

function search({ index }: GiftRequest, searches: Search[]): Pick<Found, "phrases" | "matches"> {
  const phrases = phrasesOf(index, searches);
  return { phrases, matches: findMatches(index, phrases) };
}

/** Where the merchant has said whether a gift meets the wish, that stands in place of the gift's words. */
function corrected(
  { index }: GiftRequest,
  found: ReturnType<Finder>,
  meets: (correction: Correction) => boolean | undefined,
): ReturnType<Finder> {
  const said = new Map([...index.corrections].map(([gift, correction]) => [gift, meets(correction)]));
  if (said.size === 0) return found;
  const { first: tally } = index.tallies;
  found.matches.forEach((gift, score) => said.get(gift) === undefined && tally.add(gift, score));
  for (const [gift, isMet] of said) if (isMet) tally.add(gift, 1);
  return { ...found, matches: tally.toMatches() };
}

/** Adds what was made for the occasion: a rattle suits a birth, though it never says so. */
function withGoodsFor(index: GiftIndex, { id, isForBaby }: Occasion, matches: Matches): Matches {
  const { first: tally } = index.tallies;
  matches.addTo(tally, 1);
  index.facts.forEachWhere(
    ({ audience, madeFor }) => madeFor.occasions.includes(id) || (isForBaby === true && audience === "baby"),
    (gift) => tally.add(gift, Math.max(0, MADE_FOR_IT - tally.of(gift))),
  );
  return tally.toMatches();
}

function findFiltered(
  request: GiftRequest,
  text: string,
  as: Search["as"],
  passing: (request: GiftRequest, text: string) => GiftSet,
): ReturnType<Finder> {
  const { phrases, matches } = search(request, ownWords(request, text, as));
  const { first: tally } = request.index.tallies;
  const gifts = request.index.noGifts().addAll(...alternatives(text).map((each) => passing(request, each)));
  gifts.forEach((gift) => tally.add(gift, Math.max(BORNE_OUT, matches.scoreOf(gift))));
  return { phrases, matches: tally.toMatches() };
}

/** The segment's own words, widened by the interests that they name. */
function findInterest({ index, language }: GiftRequest, segment: string): ReturnType<Finder> {
  const { interests, rest } = resolveSegment(segment, language);
  const saysMore = rest.length > 0;
  // Someone who loves pandas has not asked for lions.
  const isTopic =
    topicNames.named(tokenise(segment).tokens, [language, languageOf(index.language), "en"]) !== undefined;
  const widened = isTopic ? [] : interests;
  const own = interestById(segment.toLowerCase())
    ? []
    : phrasesOf(index, [
        {
          text: segment,
          language: likeliestLanguage(segment, language, index.language),
          as: "subject",
          weight: 1,
          isKnown: widened.length > 0 && !saysMore,
          mayBeForeign: language !== index.language,
        },
      ]);
  const mistaken = index.noGifts().addAll(...interests.map((interest) => falseMatches(index, interest)));
  const isOverruled = (gift: number): boolean =>
    mistaken.has(gift) || (!saysMore && index.correctedInterests.has(gift));
  const matches = combine(index, [
    { matches: findMatches(index, own, isOverruled), weight: saysMore || widened.length === 0 ? 1 : BARE_NAME },
    ...widened.map((interest) => ({ matches: interestMatches(index, interest), weight: saysMore ? BROADER : 1 })),
  ]);
  const subject = saysMore || widened.length === 0 ? segment : widened.map(({ id }) => id).join();
  return { subject, interests, phrases: [...own, ...widened.flatMap((each) => interestPhrases(index, each))], matches };
}
