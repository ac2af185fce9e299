import { type Entry, glossary } from "@/lib/taxonomy/glossary";
import type { Interest } from "@/lib/taxonomy/interests";
import { findInterests, kinds } from "@/lib/taxonomy/resolve/interest-names";
import { type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import { activityVerbs, goodsNames, substanceNames } from "./lexicon";
import { interestMark, isAny, isContent, type Mark, type MarkedText, type MarkOf, nearest } from "./marks";

/** The name of one thing that is liked, disliked or owned. */
export interface Item extends Span {
  is: "item";
  words: string;
  interests: MarkOf<"interest">[];
  /** The id of the substance that it is the name of, such as "nuts". */
  substance?: string;
  /** The quality that it is the name of, such as "blue" or "funny". */
  quality?: Entry;
  /** Whether it holds the name of an everyday product, such as "candles" or "socks". */
  goods: boolean;
  /** Whether all of it is the name of a product. */
  product: boolean;
  /** The interest that it is a kind of product for: astronomy for "telescope". */
  serves?: Interest;
  /** Whether it is a verb, such as "cooks", and so a statement of its own. */
  verb: boolean;
  /** Whether it is all that its phrase says. */
  alone: boolean;
  /** Whether it is short enough to be a name. */
  brief: boolean;
}

export type Piece = Mark | Item;

const MOST_WORDS = 4;
const MOST_CHARACTERS = 60;

function interestsIn({ tokens, language }: MarkedText, mark: Mark): MarkOf<"interest">[] {
  if (mark.is === "interest") return [mark];
  return mark.is === "thing"
    ? findInterests(tokens.slice(mark.start, mark.end), language, "plural").map((match) =>
        interestMark(match, mark.start),
      )
    : [];
}

function itemOf(text: MarkedText, start: number, end: number): Item {
  const marks = text.marks.slice(start, end);
  const span = { start: marks[0]?.start ?? 0, end: marks.at(-1)?.end ?? 0 };
  const tokens = text.tokens.slice(span.start, span.end);
  const words = wordsAt(text, span);
  return {
    is: "item",
    ...span,
    words,
    interests: marks.flatMap((mark) => interestsIn(text, mark)),
    substance: substanceNames.named(tokens, [text.language, "en"])?.id,
    quality: glossary.allNamed(tokens, [text.language]).find(({ type }) => type !== "kind"),
    goods: goodsNames.find(tokens, text.language).length > 0,
    product: (goodsNames.named(tokens, [text.language]) ?? kinds.named(tokens, [text.language])) !== undefined,
    serves: kinds.named(tokens, [text.language]),
    verb: activityVerbs.find(tokens, text.language, "exact").length > 0,
    alone: [text.marks[start - 1], text.marks[end]].every((edge) => !edge || isAny(edge, "comma", "stop", "and")),
    brief: words.length <= MOST_CHARACTERS && words.split(" ").length <= MOST_WORDS,
  };
}

/** Where the name that starts at a mark ends. It runs on over "of" or "de": "tapis de yoga". */
function endOfName({ marks }: MarkedText, start: number): number {
  let end = start + 1;
  for (;;) {
    const next = isAny(marks[end], "link") ? nearest(marks, end, 1, "link") : end;
    if (!isContent(marks[next])) return end;
    end = next + 1;
  }
}

/** The marks of a description, with each run of nouns joined into one item and the fillers gone. */
export function piecesOf(text: MarkedText): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < text.marks.length;) {
    const mark = text.marks[at];
    const end = isContent(mark) ? endOfName(text, at) : at + 1;
    if (isContent(mark)) pieces.push(itemOf(text, at, end));
    else if (mark && !isAny(mark, "filler", "link")) pieces.push(mark);
    at = end;
  }
  return pieces;
}
