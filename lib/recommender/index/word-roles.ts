import type { Listing } from "@/lib/facts/listing";
import { mentionsOf, type Text } from "@/lib/facts/read-text";
import { type Noun, nounsOf, type Part, type Title } from "@/lib/facts/read-title";
import { CONTAINERS } from "@/lib/taxonomy/goods";
import { covers, type Span } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import type { TitleSort } from "./postings";

/** Goods that are bought for what they do, and not for what they show. */
const FUNCTIONAL = ["equipment", "electronics", "outerwear"];
const MODEL_WORDS = 3;
/** These are as often a part of a product as another one. */
const FITTINGS = ["accessories", "jewellery"];

/** Where a title repeats its maker's name, whose words say nothing of it: "Bicycle" sells cards. */
export function makerIn({ tokens: name }: Text, { tokens, head }: Title): Span | undefined {
  const start = tokens.findIndex(
    (_, from) => name.length > 0 && name.every(({ key }, at) => tokens[from + at]?.key === key),
  );
  const span = { start, end: start + name.length };
  return start < 0 || (head && covers(span, head)) ? undefined : span;
}

/** The motifs that only name a model: a snowboard called "Trick Pony" shows no pony, and its description mentions none. */
export function fancyWords({ title, categories, description }: Listing): Span[] {
  const filed = categories.at(-1);
  const group = (title.head ?? filed?.head)?.group;
  // A snake plant is no gift for someone who keeps snakes.
  if (group === "plants") return mentionsOf(title, "quality").filter(({ entry }) => entry.id === "animal");
  const isGear = group ? FUNCTIONAL.includes(group) : filed !== undefined && mentionsOf(filed, "gear").length > 0;
  const repeated = [description, ...categories].flatMap((text) => (isGear ? mentionsOf(text, "quality") : []));
  return (isGear ? mentionsOf(title, "quality") : []).filter(
    (motif) =>
      motif.entry.type === "motif" &&
      !mentionsOf(title, "gear").some((gear) => covers(gear, motif)) &&
      !repeated.some(({ entry }) => entry === motif.entry),
  );
}

/** How much a title says: a `model` name says nothing true ("Cupcake", a snowboard), and a `bare` one only the kind. */
export function titleSortOf({ title, categories }: Listing, words: number): TitleSort {
  const { head } = title;
  const group = categories.at(-1)?.head?.group ?? "";
  const isModel = FUNCTIONAL.includes(group) && words <= MODEL_WORDS && mentionsOf(title, "gear").length === 0;
  if (isModel && !FUNCTIONAL.includes(head?.group ?? "")) return "model";
  return !head || words - (head.end - head.start) <= 1 ? "bare" : "telling";
}

export function partOf({ parts }: Title, term: Span): Part | undefined {
  return parts.find((part) => covers(part, term));
}

/** Whether a word says what the product is, and not what it is for, comes with, or is named after. */
export function namesProduct(text: Title, term: Span, product: Noun | undefined, isTitle = false): boolean {
  const { role, head } = partOf(text, term) ?? {};
  if (role === "for" || role === "with") return false;
  if (!head) return true;
  const describesHead = grammarOf(text.language).headLast ? term.end <= head.start : term.start >= head.end;
  if (describesHead) return head.group === CONTAINERS && !nounsOf(text).some((noun) => covers(noun, term));
  // A "ring dish" is no ring.
  const isLast = grammarOf(text.language).headLast ? term.end === head.end : term.start === head.start;
  const isOtherNoun = (noun: Noun): boolean => covers(noun, term) && noun.group !== head.group;
  if (covers(head, term) && !isLast && mentionsOf(text, "noun").some(isOtherNoun)) return false;
  // A necklace that is tagged "earrings" is still a necklace.
  const isAnother =
    product !== undefined &&
    (head.group !== product.group ||
      (head.kind !== product.kind && (isTitle || (head.kind !== undefined && product.kind !== undefined))));
  return !covers(head, term) || !isAnother || (isTitle && role === "main");
}

/** The places of the colours and metals that a description gives other things: "a print that looks great in a gold frame". */
export function othersShades({ title: { head }, description }: Listing): Set<number> {
  if (!head || head.group === CONTAINERS || !grammarOf(description.language).headLast) return new Set();
  const others = nounsOf(description).filter(
    ({ group, kind }) =>
      !FITTINGS.includes(group) && (group !== head.group || (kind && head.kind && kind !== head.kind)),
  );
  const starts = new Set(others.map(({ start }) => start));
  const shades = mentionsOf(description, "quality").filter(
    ({ entry, end }) => ["colour", "metal"].includes(entry.type) && starts.has(end),
  );
  return new Set(shades.map(({ start }) => start));
}
