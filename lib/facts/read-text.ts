import type { Cue } from "@/lib/languages/words";
import { covers, type Span, type Token, tokenise, type Tokenised } from "@/lib/taxonomy/text/tokens";
import { lexicon, type Sense } from "./lexicon";

export type Mention<Is extends Sense["is"] = Sense["is"]> = Span &
  Sense & {
    is: Is;
    /** It is the only known part of a compound. */
    isPart?: boolean;
  };

/** A text, with every phrase in it that we know. */
export interface Text extends Tokenised {
  language: string;
  mentions: Mention[];
  /** The places of the words that it denies, like the "nuts" of "no nuts". */
  denied: ReadonlySet<number>;
}

const SENTENCE_END = /[.!?\n。•|]/;

export function readText(written: string, language: string): Text {
  const { source, tokens } = tokenise(written);
  const found: Mention[] = [];
  const wholeNouns = new Set<number>();
  for (const fit of ["plural", "compound"] as const) {
    const matches = lexicon.findAll(tokens, language, fit);
    for (const [at, { start, end, values }] of matches.entries()) {
      // "The" is not the French for tea.
      if (end - start === 1 && tokens[start]?.text === "the") continue;
      if (fit === "plural" && end - start === 1 && values.some(isWholeWord)) wholeNouns.add(start);
      // A "Nussknacker" is known as it stands, and so is no kind of nut.
      const isNamed = fit === "compound" && wholeNouns.has(start);
      const isPart = fit === "compound" && matches[at - 1]?.start !== start && matches[at + 1]?.start !== start;
      for (const sense of values) if (!isNamed || sense.is !== "noun") found.push({ start, end, isPart, ...sense });
    }
  }
  const plain = found.filter((mention) => isCue(mention, "plain"));
  const plainAround = coveringSpans(plain);
  const mentions = found.filter((mention) => !plainAround(mention).some((phrase) => isInside(mention, phrase)));
  return { source, tokens, language, mentions, denied: deniedPlaces(tokens, mentions) };
}

function isWholeWord(sense: Sense): boolean {
  return sense.is === "noun" || (sense.is === "cue" && sense.cue === "plain");
}

export function isInside(inner: Span, outer: Span): boolean {
  return covers(outer, inner) && !covers(inner, outer);
}

export function isCue(mention: Mention, ...cues: Cue[]): boolean {
  return mention.is === "cue" && cues.includes(mention.cue);
}

export function hasCue({ mentions }: Text, ...cues: Cue[]): boolean {
  return mentions.some((mention) => isCue(mention, ...cues));
}

export function mentionsOf<Is extends Sense["is"]>({ mentions }: Text, is: Is): Mention<Is>[] {
  return mentions.filter((mention): mention is Mention<Is> => mention.is === is);
}

export function isDenied({ denied }: Text, { start, end }: Span): boolean {
  return denied.has(start) || denied.has(end - 1);
}

/** Without those inside a longer one: "bread box", and not its bread. */
export function outermost<Found extends Span>(spans: readonly Found[]): Found[] {
  const around = coveringSpans(spans);
  return spans.filter((span) => !around(span).some((other) => isInside(span, other)));
}

/** Looks up those of `spans` that cover a given one. Comparing every pair would take minutes on a long description. */
export function coveringSpans<Found extends Span>(spans: readonly Found[]): (inner: Span) => Found[] {
  const byPlace: Found[][] = [];
  for (const span of spans) for (let at = span.start; at < span.end; at++) (byPlace[at] ??= []).push(span);
  return (inner) => byPlace[inner.start]?.filter((span) => covers(span, inner)) ?? [];
}

/** Tells whether a span comes after such a cue in its sentence, as the tea of "a tray for tea" comes after "for". */
export function following(text: Text, cue: Cue): (span: Span) => boolean {
  const cues = text.mentions.filter((mention) => isCue(mention, cue));
  if (cues.length === 0) return () => false;
  const starts = new Set(cues.map(({ start }) => start));
  const reached = new Set<number>();
  for (const { start, end } of sentencesOf(text))
    for (let at = start + 1; at < end; at++) if (starts.has(at - 1) || reached.has(at - 1)) reached.add(at);
  return ({ start }) => reached.has(start);
}

export function sentencesOf({ tokens }: Tokenised): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  tokens.forEach(({ script, text, to }, at) => {
    const next = tokens[at + 1];
    // The stop of "No. 8" ends nothing.
    const ends =
      script === "sign" &&
      SENTENCE_END.test(text) &&
      !(text === "." && next?.script === "number" && next.from === to + 1);
    if (!ends && next) return;
    if (at > start || !ends) sentences.push({ start, end: at + 1 });
    start = at + 1;
  });
  return sentences;
}

/** A denial runs on through a list, "free from gluten, nuts and dairy", but never over something that could be a content. */
function deniedPlaces(tokens: readonly Token[], mentions: readonly Mention[]): Set<number> {
  const denied = new Set<number>();
  const cues = outermost(mentions.filter((mention) => isCue(mention, "denyNext", "denyLast", "warning")));
  const around = coveringSpans(cues.length > 0 ? mentions : []);
  for (const cue of cues) {
    const step = isCue(cue, "denyLast") ? -1 : 1;
    const here = (at: number): Mention[] =>
      around({ start: at, end: at + 1 }).filter(({ start, end }) => (step > 0 ? start : end - 1) === at);
    // In "alkoholfrei" the cue is a part of the word that it denies.
    const isEnding = step < 0 && tokens[cue.start]?.script === "word" && here(cue.start).some(({ is }) => is !== "cue");
    let at = step > 0 ? cue.end : isEnding ? cue.start : cue.start - 1;
    const listed: number[] = [];
    for (let link = "first"; tokens[at] && tokens[at]?.script !== "sign";) {
      const senses = here(at).filter(({ is }) => is !== "cue");
      const isHazard = senses.some((each) => each.is === "substance" && each.as !== "absent" && each.substance.hazard);
      if (isHazard && isCue(cue, "warning")) break;
      const isName = senses.some((sense) => sense.is === "substance" && sense.as === "names");
      if (link !== "first" && !isName && senses.some(({ is }) => is === "noun" || is === "substance")) break;
      const length = Math.max(1, ...senses.flatMap((sense) => (sense.is === "gear" ? [] : sense.end - sense.start)));
      listed.push(...Array.from({ length }, (_, offset) => at + offset * step));
      at += length * step;
      // What follows a bare comma belongs to the list only if an "and" closes it.
      if (link !== "," || step < 0) for (const place of listed.splice(0)) denied.add(place);
      link =
        tokens[at]?.key === "and" || here(at).some((each) => isCue(each, "and")) ? "and" : (tokens[at]?.text ?? "");
      if (link !== "and" && link !== ",") break;
      at += step;
    }
  }
  return denied;
}
