import type { Language } from "@/lib/contracts/language";
import type { Aspects } from "./aspects";
import type { Marks, Numbering, Reused } from "./columns";
import type { Choice, Facts } from "./facts";
import type { InterestLists } from "./interest-lists";
import type { Matches } from "./matches";
import type { Postings } from "./postings";
import type { RecordStore } from "./records";
import type { Shelves } from "./shelves";

/** The units of a variant that can be bought, though the shop has not said how many it has. */
export const UNCOUNTED = 2 ** 30;
/** More than anyone may ask for. */
export const PLENTY = UNCOUNTED - 1;

export interface Category {
  name: string;
  /** The forms in which a shopper may name it: the whole path, and each step. */
  keys: string[];
}

/** One catalog version in memory. A gift is a number, and what is known of it lies in arrays by that number. */
export interface GiftIndex {
  version: number;
  currency: string;
  language: Language;
  size: number;
  ids: Numbering<string>;
  records: RecordStore;

  facts: Numbering<Facts>;
  factsOf: Uint32Array;
  aspects: Aspects;
  categories: Numbering<Category>;
  categoryOf: Uint32Array;
  /** Equal for gifts that differ only in colour or size. */
  familyOf: Int32Array;

  /** A gift's variants run from `firstVariant[gift]` to `firstVariant[gift + 1]`, cheapest first. */
  firstVariant: Uint32Array;
  /** Minor units. Every price is a whole number that a double holds exactly. */
  prices: Float64Array;
  units: Int32Array;
  choices: Numbering<Choice>;
  choiceOf: Uint32Array;
  shelves: Shelves;

  postings: Postings;
  /** Its title's words likewise run from `firstWord[gift]`. */
  firstWord: Uint32Array;
  words: Uint32Array;
  /** 1 where the title has no known noun. */
  namesNoThing: Uint8Array;
  interests: InterestLists;
  /** Gifts for someone of whom nothing is known. */
  general: Matches;

  /** Ranking never awaits, so all requests can share one set of working arrays. */
  scratch: {
    avoided: Marks;
    owned: Marks;
    excluded: Marks;
    /** In any of those three. */
    barred: Marks;
    seen: Marks;
    lifted: Marks;
    /** For each gift in `lifted`, how much and by which phrase. */
    lifts: Float32Array;
    liftedBy: Uint8Array;
    /** The places in a list of the gifts that passed the gate, and their variants. */
    places: Uint32Array;
    variants: Uint32Array;
    /** What the request makes of each aspect of the facts, and of each of `choices`. */
    natureVerdicts: Reused<Int32Array>;
    carriageVerdicts: Reused<Int32Array>;
    choiceVerdicts: Reused<Int32Array>;
    fits: Reused<Float32Array>;
  };
}

export function wordsOf({ words, firstWord }: GiftIndex, gift: number): Uint32Array {
  return words.subarray(firstWord[gift], firstWord[gift + 1]);
}

export function factsAt(index: GiftIndex, gift: number): Facts {
  return index.facts.at(index.factsOf[gift]);
}

export function numberFacts(numbering: Numbering<Facts>, facts: Facts): number {
  return numbering.add(JSON.stringify(Object.values(facts)), () => facts);
}
