import { languageOf } from "@/lib/contracts/language";
import { glossary } from "@/lib/taxonomy/glossary";
import { lexicon } from "@/lib/facts/lexicon";
import { kinds } from "@/lib/taxonomy/resolve/interest-names";
import { resolveSegment } from "@/lib/taxonomy/resolve";
import { isOneSlipApart } from "@/lib/taxonomy/text/slips";
import { tokenise } from "@/lib/taxonomy/text/tokens";
import { isJapanese } from "@/lib/taxonomy/text/words";
import { grammarOf, knowsNounsOf } from "@/lib/taxonomy/vocabulary";
import type { GiftIndex } from "../index/gift-index";
import type { Spelling } from "../index/postings";
import { DENIED } from "../index/terms";

/** How surely a catalog's word means the one that was asked for. A filter names the least that it accepts. */
export const SURENESS = {
  same: 1,
  /** "Spider-Man" for "Spiderman". */
  rejoined: 0.9,
  /** The glossary's word for it. */
  translated: 0.86,
  /** Another form of its root, as "knitted" is of "knit" but also "training" of "train", or a typing slip. */
  nearlySame: 0.85,
  /** "Kuckucksuhr" for "Uhr". */
  endsCompound: 0.7,
  opensCompound: 0.6,
  /** They only begin alike, as "sparkle" and "sparkler" do. */
  related: 0.45,
} as const;

const SHORTEST_WITH_TYPO = 6;

/**
 * The least sureness for words that we supply ourselves. They have no slips and come in every form that matters, and
 * among dozens of them a loose spelling is soon wrong: "barbell" is no "barbecue", and a "keepsake" no "sake".
 */
export function leastForOurWords({ language }: GiftIndex, written: string): number {
  if (!knowsNounsOf(language)) return SURENESS.related;
  return grammarOf(language).compounds && written === language ? SURENESS.opensCompound : SURENESS.translated;
}

/** The catalog's own ways of writing a term. */
export function spellingsOf(index: GiftIndex, term: string, language: string): Spelling[] {
  return index.remember(["spellings", language, term], () => {
    const { vocabulary } = index.postings;
    const found = new Map<string, Spelling>();
    const add = (weight: number, ...terms: string[]): void => {
      if ((found.get(terms.join(" "))?.weight ?? 0) < weight) found.set(terms.join(" "), { terms, weight });
    };
    if (vocabulary.has(term)) add(SURENESS.same, term);
    if (/\d/.test(term)) return [...found.values()];

    const siblings = term.length > 2 ? vocabulary.startingWith(term.slice(0, term.startsWith(DENIED) ? 4 : 3)) : [];
    for (const other of siblings) add(kinship(term, other, language), other);
    if (term.startsWith(DENIED)) return [...found.values()];

    for (const other of vocabulary.containing(term)) add(compoundWeight(index, term, other), other);
    // "Spiderman" meets "Spider-Man".
    for (let cut = 3; cut <= term.length - 3; cut++) {
      const [first, last] = [term.slice(0, cut), term.slice(cut)];
      if (vocabulary.has(first) && vocabulary.has(last)) add(SURENESS.rejoined, last, first);
    }
    if (mayBeTypo(term, found)) {
      for (const other of vocabulary.startingWith(term.charAt(0)))
        if (isOneSlipApart(term, other)) add(SURENESS.nearlySame, other);
    }
    return [...found.values()];
  });
}

/** Without a grammar to say so, two words are forms of one when only short endings differ: "plienas" and "plieno". */
function kinship(term: string, other: string, language: string): number {
  const { root } = grammarOf(language);
  if (root && root(term) === root(other)) return isFalseKin(term, other, language) ? 0 : SURENESS.nearlySame;
  let shared = 0;
  while (shared < term.length && term[shared] === other[shared]) shared++;
  const ending = Math.max(term.length, other.length) - shared;
  if (!root && ending <= Math.min(3, shared / 2) && (shared > 3 || term.length === other.length))
    return SURENESS.nearlySame;
  return shared >= 5 && ending <= shared * 0.7 ? SURENESS.related : 0;
}

/** Skiing is done with skis, but a box has nothing to do with boxing, nor a train with training. */
function isFalseKin(term: string, other: string, language: string): boolean {
  const isEveryday = (word: string): boolean =>
    lexicon
      .allNamed(tokenise(word).tokens, [language])
      .some((sense) => sense.is === "noun" && sense.group !== "equipment");
  const [own, its] = [term, other].map((word) => resolveSegment(word, languageOf(language)).interests[0]);
  return own !== undefined && (its ? its.family !== own.family : isEveryday(other) && !isEveryday(term));
}

/** Where nouns are not written together as a rule, the rest has to be a word too: there is no ring in "spring". */
function compoundWeight({ language, postings }: GiftIndex, term: string, other: string): number {
  if (other === term || other.startsWith(DENIED)) return 0;
  const ends = other.endsWith(term);
  if (isJapanese(term)) return term.length > 1 || !ends ? (ends ? SURENESS.endsCompound : SURENESS.opensCompound) : 0;
  if (!ends && !other.startsWith(term)) return 0;

  const rest = ends ? other.slice(0, -term.length) : other.slice(term.length);
  const joinsFreely = grammarOf(language).compounds ?? !knowsNounsOf(language);
  const isLongEnough = joinsFreely
    ? term.length > 3
      ? rest.length >= 3
      : term.length === 3 && rest.length >= 4 && (ends || postings.vocabulary.has(rest))
    : term.length > 3 && rest.length >= 3 && (postings.vocabulary.has(rest) || (term.length > 4 && rest.length > 4));
  // An earring is no ring, and "nickelfrei" has no nickel.
  const [own, its] = [term, other].map((word) => isLongEnough && glossary.named(tokenise(word).tokens, [language]));
  const isDenial =
    isLongEnough &&
    !ends &&
    lexicon.allNamed(tokenise(rest).tokens, [language]).some((sense) => sense.is === "cue" && sense.cue === "denyLast");
  if (!isLongEnough || isDenial || (own && its && own.group === its.group && own !== its)) return 0;
  return ends ? SURENESS.endsCompound : SURENESS.opensCompound;
}

/** "Hiking" is no slip for "biking", even in a shop that has only the one. */
function mayBeTypo(term: string, found: ReadonlyMap<string, Spelling>): boolean {
  if (
    term.length < SHORTEST_WITH_TYPO ||
    [...found.values()].some(({ terms, weight }) => terms.length === 1 && weight >= SURENESS.nearlySame)
  )
    return false;
  const { tokens } = tokenise(term);
  return (
    lexicon.allNamed(tokens, ["en"]).length === 0 &&
    !kinds.named(tokens, ["en"]) &&
    resolveSegment(term, "en").interests.length === 0
  );
}
