import type { Interest } from "@/lib/taxonomy/interests";
import type { Occasion, Relationship } from "@/lib/taxonomy/resolve";
import type { InterestMatch } from "@/lib/taxonomy/resolve/interest-names";
import type { Span, Tokenised } from "@/lib/taxonomy/text/tokens";
import type { Language } from "@/lib/contracts/language";
import type { Cues } from "@/lib/languages/reader";

export type Cue = keyof Cues;

export type Meaning =
  | { is: Cue | "comma" | "stop" | "word" }
  | { is: "habit"; rulesOut: string[] }
  | { is: "pupil"; years: number }
  | { is: "number"; value: number; spelled: boolean }
  | { is: "currency"; codes: readonly string[] }
  | { is: "relationship"; relationship: Relationship }
  | { is: "occasion"; occasion: Occasion }
  | { is: "interest"; interest: Interest; narrow: boolean; doubtful: boolean }
  /** A kind of product, or something in one. */
  | { is: "thing" };

/** A stretch of a description and what it means. */
export type Mark = Span & Meaning;
export type MarkOf<Kind extends Mark["is"]> = Mark & { is: Kind };

/** A description in which every token belongs to one mark. */
export interface MarkedText extends Tokenised {
  language: Language;
  marks: Mark[];
}

export function isAny(mark: Mark | undefined, ...kinds: Mark["is"][]): boolean {
  return mark !== undefined && kinds.includes(mark.is);
}

/** Whether it may be part of the name of something liked, disliked or owned. */
export function isContent(mark: Mark | undefined): boolean {
  return isAny(mark, "word", "interest", "thing");
}

/** The place of the nearest mark in one direction that is of none of these kinds. */
export function nearest(marks: readonly Mark[], from: number, step: 1 | -1, ...skipped: Mark["is"][]): number {
  let at = from + step;
  while (isAny(marks[at], ...skipped)) at += step;
  return at;
}

/** Where a stretch of tokens begins and ends among the characters of the description. */
export function placeOf({ tokens }: MarkedText, { start, end }: Span): { from: number; to: number } {
  return { from: tokens[start]?.from ?? 0, to: tokens[end - 1]?.to ?? 0 };
}

/** @param offset where the tokens that were searched begin in the description */
export function interestMark({ start, end, value, narrow, vague, fit }: InterestMatch, offset = 0): MarkOf<"interest"> {
  const doubtful = vague || fit === "stem";
  return { is: "interest", start: start + offset, end: end + offset, interest: value, narrow, doubtful };
}
