import type { Language } from "@/lib/contracts/language";
import { PAUSE } from "../text/terms";
import type { Thing } from "../things";
import { isDenied, isInside, isShade, type Mention, type Scan, scanText } from "./mentions";

/** In "Yoga mat with strap for pilates, blue": main, with, for and tail. */
export type Zone = "main" | "with" | "for" | "tail";

export interface Noun extends Mention {
  /** The everyday thing that it is, where known: a "yoga mat" is a mat. */
  thing: Thing | undefined;
}

/** A run of words between punctuation and linking words. */
export interface Chunk {
  start: number;
  end: number;
  zone: Zone;
  nouns: Noun[];
  /** The noun that the others describe. */
  head: Noun | undefined;
}

export interface Title extends Scan {
  language: Language;
  chunks: Chunk[];
  /** What the product is. */
  head: Noun | undefined;
}

/** "Coffee table" ends in what it is; "table à café" begins with it. */
export const HEAD_COMES_LAST: Record<Language, boolean> = {
  en: true,
  de: true,
  ja: true,
  fr: false,
  es: false,
  ru: false,
};

export function readTitle(text: string, language: Language): Title {
  const scan = scanText(text, language);
  const chunks = findChunks(scan, findNouns(scan, language), language);
  const head = chunks.find((chunk) => chunk.zone === "main" && chunk.head)?.head;
  return { ...scan, language, chunks, head };
}

export function chunkAt({ chunks }: Title, at: number): Chunk | undefined {
  return chunks.find(({ start, end }) => start <= at && at < end);
}

/** The noun that the words from `start` to `end` merely describe: "bag", for the "yoga mat" of "yoga mat bag". */
export function governorOf(title: Title, start: number, end: number): Noun | undefined {
  const nouns = chunkAt(title, start)?.nouns ?? [];
  if (!HEAD_COMES_LAST[title.language]) return nouns.find((noun) => noun.start < start);
  return lastInReach(
    nouns.filter((noun) => noun.end > end),
    end,
    title.language,
  );
}

/** Further apart than this, nouns are a list of keywords rather than one name. */
function lastInReach(nouns: Noun[], from: number, language: Language): Noun | undefined {
  const reach = language === "ja" ? 4 : 2;
  let last: Noun | undefined;
  for (const noun of nouns) {
    if (noun.start - (last?.end ?? from) > reach) break;
    last = noun;
  }
  return last;
}

function findNouns({ mentions, denied }: Scan, language: Language): Noun[] {
  const nouns = mentions.filter(
    (mention) => mention.entry.isNoun && !isDenied(mention, { denied }) && !isShade(mention, { mentions }),
  );
  const isExtra = (noun: Mention): boolean =>
    mentions.some(({ entry, start }) => start === noun.end && entry.cues.includes("attached"));
  const isHeadOf = (inner: Mention, outer: Mention): boolean =>
    isInside(inner, outer) && (HEAD_COMES_LAST[language] ? inner.end === outer.end : inner.start === outer.start);

  return nouns
    .filter((noun) => !nouns.some((other) => isInside(noun, other)) && !isExtra(noun))
    .map((noun) => ({
      ...noun,
      thing: noun.entry.thing ?? nouns.find((inner) => inner.entry.thing && isHeadOf(inner, noun))?.entry.thing,
    }));
}

function findChunks({ terms, mentions }: Scan, nouns: Noun[], language: Language): Chunk[] {
  const chunks: Chunk[] = [];
  let [start, zone]: [number, Zone] = [0, "main"];
  const isAboutSomething = (chunk: Chunk): boolean =>
    mentions.some(({ entry, end }) => end === chunk.end && entry.kinds.length > 0);
  const close = (end: number): void => {
    if (end <= start) return;
    const inside = nouns.filter((noun) => noun.start >= start && noun.start < end);
    const first = inside[0];
    const head = first && HEAD_COMES_LAST[language] ? lastInReach(inside, first.start, language) : first;
    chunks.push({ start, end, zone, nouns: inside, head });
  };

  for (let at = 0; at < terms.length; at++) {
    const link = terms[at] === PAUSE ? { end: at + 1, opens: "tail" as const } : linkAt(at, mentions);
    if (!link) continue;
    close(at);
    // Many titles open with a brand or a slogan, so the main part lasts until something has been named.
    const named = chunks.some(
      (chunk) => chunk.zone === "main" && (chunk.head ?? (isAboutSomething(chunk) && chunk.end - chunk.start > 3)),
    );
    if (link.opens === "tail") zone = named ? "tail" : "main";
    else if (link.opens !== "same") zone = link.opens;
    start = link.end;
    at = link.end - 1;
  }
  close(terms.length);
  return chunks;
}

const OPENS = { for: "for", with: "with", and: "same", by: "tail" } as const;

function linkAt(at: number, mentions: Mention[]): { end: number; opens: Zone | "same" } | undefined {
  const link = mentions.findLast(({ start, entry }) => start === at && entry.cues.some((cue) => cue in OPENS));
  if (!link || mentions.some((other) => isInside(link, other))) return undefined;
  const cue = link.entry.cues.find((each) => each in OPENS) as keyof typeof OPENS;
  return { end: link.end, opens: OPENS[cue] };
}
