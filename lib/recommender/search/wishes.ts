import type { RecommendInput } from "@/lib/contracts/recommendation";
import { GENERAL, type Interest, labelOf, splitList } from "@/lib/taxonomy/interests";
import type { Occasion } from "@/lib/taxonomy/occasions";
import { HEAD_COMES_LAST } from "@/lib/taxonomy/reading/read-title";
import { normalise } from "@/lib/taxonomy/text/words";
import type { GiftIndex } from "../index/gift-index";
import { inBoth, type Matches, NO_MATCHES } from "../index/matches";
import { conceptOf, type Languages, occasionOf, segmentOf } from "./meanings";
import { matchDescriptions, matchWords } from "./text-matches";

/** One thing that the gifts should serve. */
export type Wish = { segment: string; matches: Matches } & (
  | { type: "interest"; interest: Interest }
  | { type: "words" }
  | { type: "general" }
  | { type: "idea" }
  | { type: "similar"; source: number }
);

/** Words that raise the gifts that have them. */
export interface Lift {
  /** The model's idea; undefined for a segment's own words. */
  idea: string | undefined;
  matches: Matches;
  /** From 0 to 1. */
  strength: number;
}

export interface Search {
  wishes: Wish[];
  lifts: Lift[];
  occasion?: Occasion;
}

/** Below this many matches, an idea is also tried without its first word. */
const ENOUGH_MATCHES = 7;
const STRENGTH = { idea: 0.9, shortenedIdea: 0.5, ownWords: 0.8, occasion: 0.45 };

export function planSearch(
  index: GiftIndex,
  { segments, ideas, occasion }: RecommendInput,
  languages: Languages,
): Search {
  const search: Search = { wishes: [], lifts: [], occasion: occasion ? occasionOf(occasion, languages) : undefined };
  for (const segment of new Set(segments)) addSegment(search, index, segment, languages);
  for (const idea of new Set(ideas)) addIdea(search, index, idea, languages);
  // With no interest to go by, the occasion's usual gifts are the best guess.
  if (search.wishes.every(({ type }) => type === "general")) {
    for (const kind of splitList(search.occasion?.kinds)) {
      const matches = matchAnySpelling(index, kind, { ...languages, shopper: "en" }, false);
      search.lifts.push({ idea: undefined, matches, strength: STRENGTH.occasion });
    }
  }
  return search;
}

function addSegment({ wishes, lifts }: Search, index: GiftIndex, segment: string, languages: Languages): void {
  if (normalise(segment) === GENERAL) {
    if (!wishes.some(({ type }) => type === "general"))
      wishes.push({ type: "general", segment, matches: index.general });
    return;
  }
  const { interests, rest } = segmentOf(segment, languages);
  for (const interest of interests) {
    if (wishes.some((wish) => wish.type === "interest" && wish.interest === interest)) continue;
    wishes.push({ type: "interest", segment, interest, matches: index.interests.of(interest.id) });
  }
  // "Remote-controlled cars" names two interests, and means the gifts that serve both.
  const [first, second] = interests.map(({ id }) => index.interests.of(id));
  if (first && second) lifts.push({ idea: undefined, matches: inBoth(first, second), strength: STRENGTH.ownWords });
  const isLabel = (interest: Interest): boolean =>
    [interest.id, labelOf(interest, languages.shopper)].some((name) => normalise(name) === normalise(segment));
  if (interests.some(isLabel)) return;

  // "Mahjong" names board games, and "sourdough baking" baking, but both say more than that.
  const own = matchAnySpelling(
    index,
    rest.length > 0 && interests.length > 0 ? rest.join(" ") : segment,
    languages,
    true,
  );
  if (interests.length > 0) lifts.push({ idea: undefined, matches: own, strength: STRENGTH.ownWords });
  if (interests.length === 0) wishes.push({ type: "words", segment, matches: orLooser(own, index, rest, languages) });
  else if (rest.length > 0) {
    const whole = matchAnySpelling(index, segment, languages, true);
    if (whole.gifts.length > 0) wishes.push({ type: "words", segment, matches: whole });
  }
}

function matchAnySpelling(index: GiftIndex, text: string, languages: Languages, withRelatives: boolean): Matches {
  const { spellings, sureSpellings } = conceptOf(text, languages);
  for (const words of spellings.slice(0, sureSpellings)) {
    const matches = matchWords(index, words, withRelatives);
    if (matches.gifts.length > 0) return matches;
  }
  return NO_MATCHES;
}

/** Where no title has every word: the meaningful ones, then the rarest of those, then descriptions. */
function orLooser(matches: Matches, index: GiftIndex, rest: string[], languages: Languages): Matches {
  if (matches.gifts.length > 0 || rest.length === 0) return matches;
  const meaningful = matchAnySpelling(index, rest.join(" "), languages, true);
  if (meaningful.gifts.length > 0) return meaningful;
  const [words = []] = conceptOf(rest.join(" "), languages).spellings;
  const described = matchDescriptions(index, words);
  if (described.gifts.length > 0 || rest.length === 1) return described;
  const each = rest.map((word) => matchAnySpelling(index, word, languages, false));
  return each.reduce((rarest, next) => (next.gifts.length < rarest.gifts.length ? next : rarest));
}

function addIdea({ wishes, lifts }: Search, index: GiftIndex, idea: string, languages: Languages): void {
  const matches = matchAnySpelling(index, idea, languages, false);
  wishes.push({ type: "idea", segment: idea, matches });
  lifts.push({ idea, matches, strength: STRENGTH.idea });

  const [words = []] = conceptOf(idea, languages).spellings;
  if (matches.gifts.length >= ENOUGH_MATCHES || words.length < 2 || languages.catalog === "ja") return;
  const core = HEAD_COMES_LAST[languages.catalog] ? words.slice(1) : words.slice(0, -1);
  lifts.push({ idea: undefined, matches: matchWords(index, core, false), strength: STRENGTH.shortenedIdea });
}
