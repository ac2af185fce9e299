import type { Interest } from "../interests";
import type { Listing } from "../reading/read-product";
import type { Nature } from "./nature";
import { descriptionSigns, labelSigns, type Sign, titleSigns } from "./signs";
import type { InterestMatch } from "./types";

/** A weaker match is a coincidence of words. */
export const RELEVANCE_FLOOR = 0.36;

/** Each further sign in the same field adds this share of its own weight. */
const FURTHER_SIGN = 0.35;
const MOST_SIGNS = 3;
const USUAL_TAG_COUNT = 8;
/** A clear match for a neighbouring interest bears out a weak sign: the "garden" of a "garden terrarium". */
const NEIGHBOUR = { from: 0.5, weight: 0.2 };
/** What is plainly something else keeps this share of a lesser, unrelated interest. */
const OUTRANKED = { by: 0.12, share: 0.82 };
/** What is left of an interest whose one word the other signs give to another: the "football" of a soccer ball. */
const OTHER_SENSE = 0.42;

interface Case {
  interest: Interest;
  /** The chance that every sign so far misleads. */
  doubt: number;
  /** What a reason should name: the title's own words where they are enough, else the strongest sign. */
  telling: Sign;
  phrases: Set<string>;
}

/** Agreement between signs is safer than any one of them, so every field adds to the others. */
export function findInterests(listing: Listing, nature: Nature): InterestMatch[] {
  const { title, categories, tags, description } = listing;
  // The shop files its sofas under "Garden" too.
  const trust = nature.form === "furnishing" ? 0.55 : 1;
  const tagTrust = trust * Math.min(1, Math.sqrt(USUAL_TAG_COUNT / tags.length));
  const cases = new Map<Interest, Case>();
  weigh(cases, titleSigns(title));
  weigh(
    cases,
    categories.flatMap((step, at) => labelSigns(step, "category", at === categories.length - 1 ? trust : trust * 0.7)),
  );
  weigh(
    cases,
    tags.flatMap((tag) => labelSigns(tag, "tag", tagTrust)),
  );
  const isUnexplained = !title.head && [...cases.values()].every(({ doubt }) => 1 - doubt < NEIGHBOUR.from);
  weigh(cases, descriptionSigns(description, cases, isUnexplained));

  const all = [...cases.values()].filter(({ interest }) => !isVetoed(interest, listing));
  return all
    .map((each) => ({ each, score: Math.round(scoreAmong(each, all) * 100) / 100 }))
    .filter(({ score }) => score >= RELEVANCE_FLOOR)
    .sort((a, b) => b.score - a.score)
    .map(({ each: { interest, telling }, score }) => ({
      id: interest.id,
      score,
      basis: telling.basis,
      phrase: { [title.language]: telling.phrase },
    }));
}

/** Adds one field's strongest few signs, each phrase once. */
function weigh(cases: Map<Interest, Case>, signs: Sign[]): void {
  const counted: Sign[] = [];
  for (const sign of signs.sort((a, b) => b.weight - a.weight)) {
    const earlier = counted.filter(({ interest }) => interest === sign.interest);
    if (earlier.length === MOST_SIGNS || earlier.some(({ phrase }) => phrase === sign.phrase)) continue;
    counted.push(sign);
    const found = cases.get(sign.interest) ?? { interest: sign.interest, doubt: 1, telling: sign, phrases: new Set() };
    cases.set(sign.interest, found);
    found.phrases.add(sign.phrase);
    found.doubt *= 1 - sign.weight * (earlier.length > 0 ? FURTHER_SIGN : 1);
    if (found.telling.weight < Math.min(RELEVANCE_FLOOR, sign.weight)) found.telling = sign;
  }
}

function isVetoed(interest: Interest, { title, categories }: Listing): boolean {
  return [title, ...categories].some(({ mentions }) => mentions.some(({ entry }) => entry.not.includes(interest)));
}

function scoreAmong({ interest, doubt, telling, phrases }: Case, all: Case[]): number {
  const isNeighbour = (other: Case): boolean => interest.related?.includes(other.interest.id) === true;
  const claimsIt = (other: Case): boolean =>
    other.doubt < doubt &&
    other.phrases.size > phrases.size &&
    [...phrases].every((phrase) => other.phrases.has(phrase) && !phrase.includes(" ")) &&
    !isNeighbour(other) &&
    !other.interest.related?.includes(interest.id);
  if (all.some(claimsIt)) return (1 - doubt) * OTHER_SENSE;

  const rivals = all.filter((other) => other.telling.phrase !== telling.phrase);
  if (
    telling.basis !== "description" &&
    rivals.some((other) => isNeighbour(other) && 1 - other.doubt >= NEIGHBOUR.from)
  ) {
    return 1 - doubt * (1 - NEIGHBOUR.weight);
  }
  const isOutranked = rivals.some((other) => other.telling.basis === "kind" && other.doubt < doubt - OUTRANKED.by);
  return (1 - doubt) * (isOutranked ? OUTRANKED.share : 1);
}
