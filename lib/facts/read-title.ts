import { CONTAINERS, FLAVOURS, GOODS } from "@/lib/taxonomy/goods";
import { covers, type Span } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { isCue, isDenied, isInside, type Mention, mentionsOf, outermost, readText, type Text } from "./read-text";

export type Noun = Mention<"noun">;

/** A run of words between punctuation and linking words. */
export interface Part extends Span {
  /** In "Yoga mat with strap for pilates, blue": main, with, for and tail. */
  role: "main" | "with" | "for" | "tail";
  /** The noun that its other words describe. */
  head: Noun | undefined;
}

export interface Title extends Text {
  parts: Part[];
  /** What the product is. */
  head: Noun | undefined;
}

/** Finds what a title, category or tag names: a "coffee table" is a table, and a "yoga mat bag" a bag. */
export function readTitle(written: string, language: string): Title {
  const text = readText(written, language);
  const nouns = nounsOf(text);
  const parts: Part[] = [];
  let [start, role]: [number, Part["role"]] = [0, "main"];
  for (const gap of [...gapsIn(text), { start: text.tokens.length, end: Infinity, opens: role }]) {
    if (gap.start < start) continue;
    const span = { start, end: gap.start };
    const head = headOf(
      text,
      nouns.filter((noun) => covers(span, noun)),
    );
    const isExtra = text.mentions.some((mention) => mention.end === span.end && isCue(mention, "attached"));
    if (span.end > start) parts.push({ ...span, role: isExtra ? "with" : role, head });
    // Many titles open with a brand or a slogan, so the main part lasts until something has been named.
    const isNamed = parts.some((part) => part.role === "main" && part.head);
    role = gap.opens === "tail" && !isNamed ? "main" : (gap.opens ?? role);
    start = gap.end;
  }
  const heads = parts.flatMap((part) => (part.role === "main" && part.head) || []);
  return { ...text, parts, head: heads.find(({ group }) => group !== CONTAINERS) ?? heads[0] };
}

export function nounsOf(text: Text): Noun[] {
  return outermost(mentionsOf(text, "noun")).filter((noun) => !isDenied(text, noun));
}

/** A "cupcake box" and a "candle gift set" are their contents. A "ring box" has no ring. */
function headOf({ language }: Text, nouns: Noun[]): Noun | undefined {
  // A fruit beside another noun is its colour, flavour or shape.
  const isNamed = nouns.some(({ group }) => group !== CONTAINERS && group !== FLAVOURS);
  const inOrder = nouns.filter(({ group }) => !isNamed || group !== FLAVOURS).sort((a, b) => a.start - b.start);
  const [outer, ...inner] = grammarOf(language).headLast ? inOrder.reverse() : inOrder;
  if (outer?.group !== CONTAINERS) return outer;
  const content = inner.find(({ group }) => group !== CONTAINERS);
  const isEmpty = outer.kind && content?.end === outer.start && GOODS[content.group] === "wear";
  return isEmpty ? { ...outer, group: "accessories" } : (content ?? outer);
}

function gapsIn({ tokens, mentions }: Text): (Span & { opens?: Part["role"] })[] {
  const isFree = (gap: Span): boolean =>
    !mentions.some((other) => other.is !== "cue" && other.is !== "quality" && isInside(gap, other));
  const signs = tokens.flatMap(({ script, key }, start) =>
    script === "sign" && !/\p{Sc}/u.test(key)
      ? { start, end: start + 1, ...(!/^(?:and|[+/])$/.test(key) && { opens: "tail" as const }) }
      : [],
  );
  const links = outermost(mentions.filter((mention) => isCue(mention, "for", "with", "and", "by"))).map((link) => {
    const opens = isCue(link, "for") ? "for" : isCue(link, "with") ? "with" : isCue(link, "by") ? "tail" : undefined;
    return { start: link.start, end: link.end, opens } as const;
  });
  return [...signs, ...links].filter(isFree).sort((a, b) => a.start - b.start);
}
