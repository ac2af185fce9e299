import type { Item, Piece } from "./items";

export type Kind = Piece["is"];
export type Opener = "stop" | "comma" | "and" | "or";

/** Items with the cues that govern them. */
export interface Group {
  /** What parts its phrase from the one before. */
  opener: Opener;
  cues: Kind[];
  /** An item is direct unless a word such as "with" stands between it and the cue. */
  members: { item: Item; direct: boolean }[];
  /** Whether its last cue came after its items, as in "mag Fußball nicht". */
  trailing: boolean;
  /** Whether it opens a statement of its own, and so carries on no list. */
  fresh: boolean;
}

interface Phrase {
  opener: Opener;
  pieces: Piece[];
}

const OPENERS: Partial<Record<Kind, Opener>> = { stop: "stop", but: "stop", comma: "comma", and: "and", or: "or" };
const TRAILING_CUES = new Set<Kind>(["fan", "ruledOut"]);
const CUES = new Set<Kind>([
  ...TRAILING_CUES,
  "likes",
  "aspires",
  "uses",
  "dislikes",
  "without",
  "not",
  "owns",
  "has",
  "already",
  "unsure",
]);
const SUBJECTS = new Set<Kind>([
  "subject",
  "self",
  "she",
  "he",
  "relationship",
  "habit",
  "occasion",
  "budget",
  "atMost",
  "must",
]);
const ASIDES = new Set<Kind>(["aside", "for", "subject", "relationship", "occasion", "atMost", "atLeast"]);

/** The pieces between commas and conjunctions. */
function splitPhrases(pieces: readonly Piece[]): Phrase[] {
  let phrase: Phrase = { opener: "stop", pieces: [] };
  const phrases = [phrase];
  for (const piece of pieces) {
    const opener = OPENERS[piece.is];
    if (!opener) phrase.pieces.push(piece);
    else if (phrase.pieces.length > 0) phrases.push((phrase = { opener, pieces: [] }));
    else if (phrase.opener !== "stop") phrase.opener = opener;
  }
  return phrases;
}

/** The "who" of "a mug for my dad who has everything", after which nothing is about the mug. */
function opensClauseOnRecipient(pieces: readonly Piece[], at: number): boolean {
  return pieces[at]?.is === "subject" && pieces[at - 1]?.is === "relationship" && pieces[at - 2]?.is === "for";
}

/** A cue governs the items after it or, if none follows, those before it. */
function groupPhrase({ opener, pieces }: Phrase, verbLast: boolean): Group[] {
  const blank = (fresh: boolean): Group => ({ opener, cues: [], members: [], trailing: false, fresh });
  const lastItem = pieces.findLastIndex((piece) => piece.is === "item");
  let group = blank(false);
  let direct = true;
  const groups = [group];
  for (const [at, piece] of pieces.entries()) {
    const last = group.members.at(-1);
    if (piece.is === "item") {
      if (group.trailing) groups.push((group = blank(true)));
      group.members.push({ item: piece, direct });
    } else if (CUES.has(piece.is)) {
      if (last && (verbLast || at > lastItem || TRAILING_CUES.has(piece.is))) group.trailing = last.direct = true;
      else if (last) groups.push((group = blank(true)));
      group.cues.push(piece.is);
      direct = true;
    } else if (last && !verbLast && opensClauseOnRecipient(pieces, at)) {
      groups.push((group = blank(true)));
    } else if (last && at < lastItem && (verbLast ? piece.is === "relationship" : SUBJECTS.has(piece.is))) {
      groups.push((group = blank(true)));
    } else if (!verbLast) {
      group.fresh ||= !last && SUBJECTS.has(piece.is);
      // The "in" of "believes in ghosts" belongs to the cue, but that of "hiking in Wales" opens an aside.
      if (ASIDES.has(piece.is) && (last || piece.is !== "aside")) direct = false;
    }
  }
  return groups;
}

/** @param verbLast whether cues follow what they are about, as in Japanese */
export function groupsOf(pieces: readonly Piece[], verbLast: boolean): Group[] {
  return splitPhrases(pieces).flatMap((phrase) => groupPhrase(phrase, verbLast));
}
