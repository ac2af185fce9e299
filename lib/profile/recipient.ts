import type { Relationship } from "@/lib/taxonomy/resolve";
import { grammar, readerOf } from "./lexicon";
import { isAny, type Mark, type MarkedText, nearest } from "./marks";

export interface Person {
  relationship?: Relationship;
  gender?: "female" | "male";
  /** Whether the gift is said to be for someone who cannot be a child. */
  isGrownUp?: boolean;
}

interface Mention {
  at: number;
  relationship: Relationship;
}

/** What may stand between "for" and the person: "for my 7-year-old dog-loving son". */
const DESCRIBING: Mark["is"][] = ["filler", "number", "yearsOld", "to", "interest", "likes", "word", "habit"];

/** Of the two people in "my brother's wife" or "la femme de mon frère", the one who is meant. */
function possessed(text: MarkedText, first: Mention | undefined, second: Mention | undefined): Mention | undefined {
  if (!first || !second) return undefined;
  const between = text.marks.slice(first.at + 1, second.at);
  if (!between.every((mark) => isAny(mark, "link", "filler"))) return undefined;
  const link = between.find((mark) => mark.is === "link");
  const { ownerByCase, ownerFirst } = readerOf(text.language);
  if (!link) return ownerByCase ? first : undefined;
  return text.tokens[link.start]?.key === ownerFirst ? second : first;
}

function isAddressed({ marks, language }: MarkedText, { at }: Mention): boolean {
  return isAny(marks[readerOf(language).verbLast ? at + 1 : nearest(marks, at, -1, ...DESCRIBING)], "for");
}

function isAdultBond({ id, closeness }: Relationship): boolean {
  return closeness === "professional" ? id !== "neighbour" : /mother|father|parent|wife|husband/.test(id);
}

function pronounGender({ marks, tokens, language }: MarkedText): Person["gender"] {
  // The pronoun of "il a" is part of a longer cue.
  const cues = marks.flatMap(({ is, start, end }) =>
    is === "has" ? tokens.slice(start, end).map((token) => grammar.exactly([token], language)?.is) : is,
  );
  if (cues.includes("she") === cues.includes("he")) return undefined;
  return cues.includes("she") ? "female" : "male";
}

/** Of "teenage daughter" the first word matters more, until an age says the same. */
function describedChild(text: MarkedText, near: readonly Mention[], ageKnown: boolean): Person | undefined {
  const child = near.find(({ relationship }) => relationship.child);
  const relative = near.find(({ relationship }) => relationship.younger);
  if (!child || !relative || Math.abs(child.at - relative.at) > (readerOf(text.language).verbLast ? 2 : 1))
    return undefined;
  return { relationship: (ageKnown ? relative : child).relationship, gender: relative.relationship.gender };
}

/** The shopper in "I'm his aunt", and the children of "he has 3 kids". */
function isBystander(text: MarkedText, at: number): boolean {
  const lead = nearest(text.marks, at, -1, "filler", "number");
  const clause = { ...text, marks: text.marks.slice(Math.max(0, lead - 1), at) };
  return isAny(text.marks[lead], "self") || (isAny(text.marks[lead], "has") && pronounGender(clause) !== undefined);
}

/** Who the gift is for: the person after "for", else the first one named who is not the shopper. */
export function readPerson(text: MarkedText, ageKnown: boolean): Person {
  const mentions = text.marks.flatMap((mark, at) =>
    mark.is === "relationship" && !isBystander(text, at) ? { at, relationship: mark.relationship } : [],
  );
  const named =
    mentions.find((mention) => isAddressed(text, mention)) ??
    mentions.find(({ relationship }) => relationship.closeness) ??
    mentions[0];
  if (!named) return { gender: pronounGender(text) };

  const [previous, next] = [mentions[mentions.indexOf(named) - 1], mentions[mentions.indexOf(named) + 1]];
  const child = describedChild(text, [named, previous ?? named, next ?? named], ageKnown);
  if (child) return child;

  const anothers = possessed(text, named, next) ?? possessed(text, previous, named);
  const { relationship } = anothers ?? named;
  const described = mentions.find(
    (other) =>
      other.relationship.gender && !other.relationship.closeness && !other.relationship.child === !relationship.child,
  );
  const gender = relationship.gender ?? described?.relationship.gender ?? pronounGender(text);
  // Someone else's wife is not the shopper's partner, and must not get a partner's gifts.
  if (anothers && relationship.closeness === "partner") return { gender };
  // "For my boss's 6-year-old" is not for the boss.
  const isOwner = isAny(text.marks[named.at + 1], "link") && readerOf(text.language).ownerFirst !== undefined;
  return { relationship, gender, isGrownUp: isAddressed(text, named) && !isOwner && isAdultBond(relationship) };
}
