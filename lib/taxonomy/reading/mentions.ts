import type { Language } from "@/lib/contracts/language";
import { PAUSE } from "../text/terms";
import type { Cue } from "./cues";
import { type Entry, lexiconOf } from "./lexicon";

/** A known phrase at one place in a text. */
export interface Mention {
  start: number;
  end: number;
  entry: Entry;
}

export interface Scan {
  terms: string[];
  /** By start, and then by length. */
  mentions: Mention[];
  /** The places of terms that the text says it has none of: the "nut" of "nut-free". */
  denied: Set<number>;
}

export function scanText(text: string, language: Language): Scan {
  const lexicon = lexiconOf(language);
  const terms = lexicon.terms(text);
  const mentions = lexicon.find(terms).map(({ start, end, values }) => ({ start, end, entry: values[0] as Entry }));
  return { terms, mentions, denied: findDenied(terms, mentions) };
}

export function isInside(inner: Mention, outer: Mention): boolean {
  return outer.start <= inner.start && inner.end <= outer.end && outer.end - outer.start > inner.end - inner.start;
}

/** The "alcohol" of "alcohol-free beer" is denied; the whole phrase is not. */
export function isDenied({ start, end }: Mention, { denied }: Pick<Scan, "denied">): boolean {
  return denied.has(start) && denied.has(end - 1);
}

/** A food's name before a colour is a shade of it: "chocolate brown", "wine red". */
export function isShade({ entry, end }: Mention, { mentions }: Pick<Scan, "mentions">): boolean {
  if (entry.thing?.goods.form !== "food") return false;
  const isFoodAt = (at: number): boolean =>
    mentions.some((other) => other.start === at && other.entry.thing?.goods.form === "food");
  return mentions.some((colour) => colour.start === end && colour.entry.isColour && !isFoodAt(colour.end));
}

export function hasCue({ mentions }: Pick<Scan, "mentions">, cue: Cue): boolean {
  return mentions.some(({ entry }) => entry.cues.includes(cue));
}

function findDenied(terms: string[], mentions: Mention[]): Set<number> {
  const denied = new Set<number>();
  for (const cue of mentions) {
    const step = cue.entry.cues.includes("denyNext") ? 1 : cue.entry.cues.includes("denyLast") ? -1 : 0;
    if (step === 0 || mentions.some((other) => isInside(cue, other) && other.entry.cues.length > 0)) continue;
    denyFrom(step > 0 ? cue.end : cue.start - 1, step, terms, mentions, denied);
  }
  return denied;
}

/** Denies the phrase beside a cue, and goes on through a list of allergens: "free from gluten, nuts and dairy". */
function denyFrom(first: number, step: number, terms: string[], mentions: Mention[], denied: Set<number>): void {
  const touching = (at: number): Mention[] => mentions.filter(({ start, end }) => (step > 0 ? start : end - 1) === at);
  const isAllergen = ({ entry }: Mention): boolean =>
    entry.substances.some(({ substance, as }) => substance.allergen && as === "names");
  const joins = (at: number): boolean =>
    (terms[at] === PAUSE && step > 0) || touching(at).some(({ entry }) => entry.cues.includes("and"));

  for (let at = first; terms[at] !== undefined && terms[at] !== PAUSE;) {
    const named = touching(at).filter(({ entry }) => entry.substances.some(({ as }) => as !== "unless"));
    if (at !== first && !named.some(isAllergen)) return;
    const length = Math.max(1, ...named.map(({ start, end }) => end - start));
    for (let taken = 0; taken < length; taken++, at += step) denied.add(at);
    if (!named.some(isAllergen) || !joins(at)) return;
    while (joins(at)) at += step;
  }
}
