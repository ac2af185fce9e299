import type { Language } from "@/lib/contracts/language";
import { type Interest, INTERESTS, splitList } from "../interests";
import { OCCASIONS } from "../occasions";
import { RELATIONSHIPS } from "../relationships";
import { parseRow, type Row } from "../row";
import { SUBSTANCES } from "../substances";
import { COLOURS } from "../substances/materials";
import type { Substance } from "../substances/types";
import { type Thing, THINGS } from "../things";
import { type Cue, CUES } from "./cues";

export interface KindSense {
  type: "kind";
  interest: Interest;
  phrase: string;
  /** From 0 for the interest's best gift towards 1 for its last. */
  rank: number;
  /** A subject, such as "labrador", rather than a kind of product. */
  isTopic: boolean;
}

export interface NameSense {
  type: "name";
  interest: Interest;
  phrase: string;
  isLabel: boolean;
}

export interface SubstanceSense {
  type: "substance";
  substance: Substance;
  as: "names" | "signs" | "hints" | "absent" | "unless";
}

/** One thing that a phrase can mean in a product's text. */
export type Sense =
  | KindSense
  | NameSense
  | SubstanceSense
  | { type: "not"; interest: Interest }
  | { type: "thing"; thing: Thing; phrase: string }
  | { type: "cue"; cue: Cue }
  /** An occasion or a relationship, as on a "Best Dad" mug. */
  | { type: "dedication"; id: string }
  | { type: "colour" };

/** Those to whom a product can be addressed. Words like "friend" and "partner" are too common in titles to mean that. */
const ADDRESSEES = RELATIONSHIPS.filter(
  ({ gender, closeness }) => gender && (closeness === "family" || closeness === "partner"),
);

/** Every phrase that the taxonomy knows in a language, with its meaning. */
export function* phrasesOf(language: Language): Generator<[phrase: string, sense: Sense]> {
  const inRow = (row: Row | undefined): string[] => (row ? parseRow(row)[language] : []);

  for (const thing of THINGS)
    for (const phrase of thing.phrases[language]) yield [phrase, { type: "thing", thing, phrase }];
  for (const interest of INTERESTS) yield* interestPhrases(interest, language);
  for (const substance of SUBSTANCES) {
    for (const as of ["names", "signs", "hints", "absent", "unless"] as const) {
      for (const phrase of inRow(substance[as])) yield [phrase, { type: "substance", substance, as }];
    }
    for (const phrase of inRow(substance.brands)) yield [phrase, { type: "substance", substance, as: "hints" }];
  }
  for (const [cue, row] of Object.entries(CUES) as [Cue, Row][]) {
    for (const phrase of inRow(row)) yield [phrase, { type: "cue", cue }];
  }
  for (const { id, names } of OCCASIONS) {
    for (const phrase of splitList(names[language])) yield [phrase, { type: "dedication", id }];
  }
  for (const { id, names } of ADDRESSEES) for (const phrase of inRow(names)) yield [phrase, { type: "dedication", id }];
  for (const phrase of COLOURS.flatMap(inRow)) yield [phrase, { type: "colour" }];
}

function* interestPhrases(interest: Interest, language: Language): Generator<[string, Sense]> {
  const kinds = splitList(interest.kinds[language]);
  for (const [at, phrase] of kinds.entries()) {
    yield [phrase, { type: "kind", interest, phrase, rank: at / kinds.length, isTopic: false }];
  }
  for (const [at, phrase] of splitList(interest.names[language]).entries()) {
    yield [phrase, { type: "name", interest, phrase, isLabel: at === 0 }];
  }
  if (language !== "en") return;
  for (const phrase of splitList(interest.topics)) {
    if (!kinds.includes(phrase)) yield [phrase, { type: "kind", interest, phrase, rank: 1, isTopic: true }];
  }
  for (const phrase of splitList(interest.not)) yield [phrase, { type: "not", interest }];
}
