import { type Entry, glossary, groupNames } from "@/lib/taxonomy/glossary";
import { covers, longestSpans, type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import type { Item } from "./items";
import { containerNames, goodsNames } from "./lexicon";
import { isAny, type Mark, type MarkedText } from "./marks";
import type { Opinion } from "./stances";

/** What a description asks of the gift itself, as opposed to what it tells of the person. */
export interface Requests {
  kinds: string[];
  mustHave: string[];
  style: string[];
  /** The names in it. Only the shop can tell which of them are products. */
  ideas: string[];
  /** The items that name the gift, and so no interest. */
  asked: Item[];
}

const CHECKABLE: Entry["type"][] = ["colour", "metal", "material", "feature"];

export function readRequests(text: MarkedText, opinions: Opinion[]): Requests {
  const requests: Requests = { kinds: [], mustHave: [], style: [], ideas: [], asked: [] };
  let demanded: Item | undefined;
  for (const [at, { item, stance, direct }] of opinions.entries()) {
    if (!["likes", "mentioned", "has"].includes(stance)) continue;
    const isInsisted = stance === "mentioned" && isInsistedOn(text, item);
    const sinceAsked = marksBetween(text, requests.asked.at(-1), item);
    // A product that opens the description is what is asked for. Later ones more often tell of the person.
    const opens =
      stance === "mentioned" &&
      (!isInterest(text, item) || opinions[at + 1]?.item.quality !== undefined) &&
      !describesPerson(text, item) &&
      marksBetween(text, { start: 0, end: 0 }, item).every(({ is }) => is === "occasion");
    const isAlternative = sinceAsked.length === 1 && isAny(sinceAsked[0], "or");
    const kind = (opens || isAlternative || (isInsisted && direct)) && !item.verb ? kindIn(text, item) : undefined;
    if (kind) {
      requests.kinds.push(kind);
      requests.asked.push(item);
    }

    const describesKind = kind !== undefined || (sinceAsked.length === 1 && isAny(sinceAsked[0], "aside"));
    const qualities = longestSpans(glossary.find(text.tokens.slice(item.start, item.end), text.language));
    const before = requests.mustHave.length;
    for (const { value, ...span } of qualities) {
      const isCheckable = CHECKABLE.includes(value.type);
      if (isCheckable && (isInsisted || describesKind)) requests.mustHave.push(wordsIn(text, item, span));
      else if (value.type === "style" || (isCheckable && stance !== "has"))
        requests.style.push(wordsIn(text, item, span));
    }
    // "Gold or silver" is one demand that either meets.
    const sinceDemand = marksBetween(text, demanded, item);
    if (requests.mustHave.length > before) {
      if (sinceDemand.length === 1 && isAny(sinceDemand[0], "or"))
        requests.mustHave.splice(before - 1, 2, requests.mustHave.slice(before - 1, before + 1).join("|"));
      demanded = item;
    }
    if (item.brief && !item.verb && !item.quality && stance !== "has") requests.ideas.push(item.words.toLowerCase());
  }
  return requests;
}

/** "Tea" alone answers what someone likes, while "tea for my aunt" and "rings, gold" ask for the thing. */
function isInterest({ marks }: MarkedText, item: Item): boolean {
  const next = marks.find((mark) => mark.start >= item.end && !isAny(mark, "filler"));
  const isBare = !isAny(marks[0], "occasion") && !isAny(next, "for", "aside");
  return isBare && item.interests.some((mark) => !mark.narrow && covers(mark, item));
}

/** "Jewellery maker, my aunt" says who she is. */
function describesPerson({ marks }: MarkedText, item: Item): boolean {
  return isAny(
    marks.find((mark) => mark.start >= item.end && !isAny(mark, "comma", "filler", "number")),
    "relationship",
  );
}

function wordsIn(text: MarkedText, item: Item, { start, end }: Span): string {
  return wordsAt(text, { start: item.start + start, end: item.start + end }).toLowerCase();
}

/** The marks that mean something between two places. */
function marksBetween({ marks }: MarkedText, first: Span | undefined, second: Span): Mark[] {
  return marks.filter(
    (mark) => first && mark.start >= first.end && mark.end <= second.start && !isAny(mark, "filler", "link"),
  );
}

/** The product that an item names: the vase of "blue vase". A box says little, so "pill box" stays whole. */
function kindIn(text: MarkedText, item: Item): string | undefined {
  const tokens = text.tokens.slice(item.start, item.end);
  const { headLast } = grammarOf(text.language);
  const nouns = longestSpans<Span>([
    ...goodsNames.find(tokens, text.language),
    ...groupNames.find(tokens, text.language),
  ]);
  const head = nouns.find(({ start, end }) => (headLast ? end === tokens.length : start === 0));
  if (!head) return undefined;
  const isContainer = containerNames.named(tokens.slice(head.start, head.end), [text.language]);
  return wordsIn(text, item, isContainer ? { start: 0, end: tokens.length } : head);
}

/** Whether "has to be" or "only" stands between the same commas as the item. */
function isInsistedOn({ marks }: MarkedText, item: Item): boolean {
  const isEdge = (at: number): boolean => !marks[at] || isAny(marks[at], "comma", "stop", "but", "for", "subject");
  let [from, to] = [
    marks.findIndex(({ start }) => start === item.start),
    marks.findIndex(({ end }) => end === item.end),
  ];
  while (!isEdge(from - 1) && !isAny(marks[from], "must")) from--;
  while (isAny(marks[to + 1], "filler")) to++;
  return isAny(marks[from], "must") || (isAny(marks[to + 1], "must") && isEdge(to + 2));
}
