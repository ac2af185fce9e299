import type { Item, Piece } from "./items";
import type { MarkedText } from "./marks";
import { WORDS } from "./words";

/** What a description says of an item. "Mentioned" is the stance of an item that no cue reaches. */
export type Stance = "likes" | "mentioned" | "avoids" | "denied" | "owns" | "has" | "ignored";

export interface Opinion {
  item: Item;
  stance: Stance;
  /** Whether the cue is about this very item, and not about one before a "with" or "in". */
  direct: boolean;
}

/** The pieces between two commas or conjunctions. */
interface Phrase {
  pieces: Piece[];
  /** What parts it from the phrase before. */
  opener: "stop" | "comma" | "and" | "or";
}

type Kind = Piece["is"];

const CUES: Kind[] = [
  "likes",
  "fan",
  "uses",
  "dislikes",
  "ruledOut",
  "without",
  "not",
  "owns",
  "has",
  "already",
  "unsure",
];
const TRAILING_CUES: Kind[] = ["fan", "ruledOut"];
const NEW_STATEMENT: Kind[] = [
  "subject",
  "she",
  "he",
  "relationship",
  "habit",
  "occasion",
  "budget",
  "atMost",
  "currency",
  "yearsOld",
  "years",
];
const BREAKS: Kind[] = ["aside", "for", "subject", "relationship", "occasion", "number", "budget", "atMost", "atLeast"];

/** The stance that some cues take together: "doesn't" and "like" make "avoids", and "isn't allergic" says nothing. */
function stanceOf(cues: readonly Kind[]): Stance | undefined {
  const has = (...kinds: Kind[]): boolean => kinds.some((kind) => cues.includes(kind));
  const negated = has("not", "without");
  if (has("unsure")) return "ignored";
  if (has("dislikes", "ruledOut")) return negated ? "ignored" : "avoids";
  if (has("likes", "fan")) return negated ? "avoids" : "likes";
  if (has("uses")) return negated ? "avoids" : "mentioned";
  if (has("owns", "has")) return negated ? "ignored" : has("owns", "already") ? "owns" : "has";
  if (has("without")) return "avoids";
  if (has("not")) return "denied";
  return has("already") ? "owns" : undefined;
}

function phrasesOf(pieces: readonly Piece[]): Phrase[] {
  const phrases: Phrase[] = [{ pieces: [], opener: "stop" }];
  for (const piece of pieces) {
    const opener = piece.is === "but" ? "stop" : piece.is;
    const last = phrases.at(-1);
    if (opener !== "stop" && opener !== "comma" && opener !== "and" && opener !== "or") last?.pieces.push(piece);
    else if (last?.pieces.length) phrases.push({ pieces: [], opener });
    else if (last && last.opener !== "stop") last.opener = opener;
  }
  return phrases;
}

/** The items of a phrase with the cues that govern them. */
interface Group {
  cues: Kind[];
  items: { item: Item; direct: boolean }[];
  /** Whether its last cue came after its items, as in "mag Fußball nicht". */
  trailing: boolean;
  /** Whether it opens a statement of its own, and so carries on no list. */
  fresh: boolean;
}

/** A cue governs the items after it, or, if none follows, those before it. */
function groupsOf({ pieces }: Phrase, verbLast: boolean): Group[] {
  const groups: Group[] = [];
  let group: Group = { cues: [], items: [], trailing: false, fresh: false };
  let direct = true;
  const lastItem = pieces.findLastIndex((piece) => piece.is === "item");
  const close = (): void => {
    groups.push(group);
    group = { cues: [], items: [], trailing: false, fresh: true };
  };
  pieces.forEach((piece, at) => {
    if (piece.is === "item") {
      if (group.trailing) close();
      group.items.push({ item: piece, direct });
    } else if (CUES.includes(piece.is)) {
      const trails = group.items.length > 0 && (verbLast || at > lastItem || TRAILING_CUES.includes(piece.is));
      if (group.items.length > 0 && !trails) close();
      group.cues.push(piece.is);
      group.trailing ||= trails;
      direct = true;
    } else if (verbLast) {
      if (piece.is === "relationship" && group.items.length > 0) close();
    } else if (group.items.length > 0 && NEW_STATEMENT.includes(piece.is) && at < lastItem) {
      close();
    } else {
      group.fresh ||= group.items.length === 0 && NEW_STATEMENT.includes(piece.is);
      if (BREAKS.includes(piece.is) && (group.items.length > 0 || piece.is !== "aside")) direct = false;
    }
  });
  return [...groups, group];
}

function isPastime({ items }: Group): boolean {
  return items.some(({ item }) => item.interests.length > 0 && !item.substance && !item.goods);
}

interface Link {
  group: Group;
  opener: Phrase["opener"];
  stance?: Stance;
}

/** Whether a group without a cue carries on the list before it. In "no alcohol, football" it does not. */
function carriesOn(previous: Link, { group, opener }: Link): boolean {
  if (opener === "stop" || group.fresh || previous.group.items.length === 0) return false;
  if (previous.group.trailing || group.items.some(({ item }) => item.verb)) return false;
  return opener !== "comma" || previous.stance === "likes" || isPastime(previous.group) || !isPastime(group);
}

/** Gives each list the stance of its cue, which in Japanese, and in "nut and egg allergy", comes last. */
function spread(links: Link[], verbLast: boolean): void {
  links.forEach((link, at) => {
    const previous = links[at - 1];
    if (previous && carriesOn(previous, link)) link.stance ??= previous.stance;
  });
  for (let at = links.length - 2; at >= 0; at--) {
    const [link, next] = [links[at], links[at + 1]];
    if (!link || !next?.group.trailing || link.stance || link.group.items.length === 0) continue;
    if (
      next.opener === "and" ||
      next.opener === "or" ||
      (verbLast && next.opener === "comma" && next.stance === "likes")
    ) {
      link.stance = next.stance;
      link.group.trailing = true;
    }
  }
}

/** What a description says of each thing that it names, with each cue's reach worked out. */
export function readOpinions(text: MarkedText, pieces: readonly Piece[]): Opinion[] {
  const verbLast = WORDS[text.language].verbLast ?? false;
  const links = phrasesOf(pieces).flatMap((phrase) =>
    groupsOf(phrase, verbLast).map((group): Link => ({ group, opener: phrase.opener, stance: stanceOf(group.cues) })),
  );
  spread(links, verbLast);
  return links.flatMap(({ group, stance = "mentioned" }) => group.items.map((member) => ({ ...member, stance })));
}
