import type { GiftIndex } from "../index/gift-index";
import { searchTerms } from "../index/index-text";
import { ALL_FIELDS, FIELD_BITS } from "../index/postings";
import { ROLE_BITS, ROLE_MASK } from "../index/title-terms";

/** Some words as the index knows them. */
export interface Phrase {
  /** For each word: its own term, or -1, and then its relatives. */
  forms: number[][];
  /** For each search term: the gifts that have it, shortest list first. */
  lists: Uint32Array[];
}

/** Where a phrase stands in a title. */
export interface Placing {
  /** The best role among its words; a lower role is nearer to what the product is. */
  role: number;
  isAdjacent: boolean;
  /** No word had to be found by its stem. */
  isExact: boolean;
}

export function phraseOf({ postings }: GiftIndex, words: readonly string[], withRelatives: boolean): Phrase {
  const formsOf = (word: string): number[] => [
    postings.numberOf(word) ?? -1,
    ...(withRelatives ? postings.relativesOf(word) : []),
  ];
  const listOf = (word: string): Uint32Array =>
    formsOf(word).reduce(
      (all: Uint32Array, term) => (term < 0 ? all : union(all, postings.of(term))),
      new Uint32Array(0),
    );
  return {
    forms: words.map(formsOf),
    lists: searchTerms(words)
      .map(listOf)
      .sort((a, b) => a.length - b.length),
  };
}

function union(a: Uint32Array, b: Uint32Array): Uint32Array {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  const merged = new Uint32Array(a.length + b.length);
  let [i, j, length] = [0, 0, 0];
  while (i < a.length || j < b.length) {
    const next = j === b.length || (i < a.length && (a[i] as number) < (b[j] as number)) ? a[i++] : b[j++];
    const last = merged[length - 1];
    if (last !== undefined && last >>> FIELD_BITS === (next as number) >>> FIELD_BITS)
      merged[length - 1] = last | (next as number);
    else merged[length++] = next as number;
  }
  return merged.subarray(0, length);
}

/**
 * Visits, in order, each gift that has every word within the given fields.
 * `shared` are the fields that hold them all, and may be none.
 */
export function forEachWith({ lists }: Phrase, fields: number, visit: (gift: number, shared: number) => void): void {
  const [shortest, ...others] = lists;
  const cursors = others.map(() => 0);
  for (let at = 0; shortest && at < shortest.length; at++) {
    const entry = shortest[at] as number;
    const gift = entry >>> FIELD_BITS;
    let shared = entry & fields;
    let isFound = shared !== 0;
    for (let list = 0; isFound && list < others.length; list++) {
      const other = others[list] as Uint32Array;
      const cursor = (cursors[list] = seek(other, cursors[list] as number, entry & ~ALL_FIELDS));
      if (cursor === other.length) return;
      const found = other[cursor] as number;
      isFound = found >>> FIELD_BITS === gift && (found & fields) !== 0;
      shared &= found;
    }
    if (isFound) visit(gift, shared);
  }
}

export function hasGift(list: Uint32Array, gift: number): boolean {
  const entry = list[seek(list, 0, gift << FIELD_BITS)];
  return entry !== undefined && entry >>> FIELD_BITS === gift;
}

/** The first place from `from` whose entry is at least `least`, by doubling steps. */
function seek(list: Uint32Array, from: number, least: number): number {
  let [low, high] = [from, from];
  for (let step = 1; high < list.length && (list[high] as number) < least; step *= 2) {
    low = high + 1;
    high += step;
  }
  high = Math.min(high, list.length);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((list[middle] as number) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The best placing of a phrase whose words are all in the gift's title. */
export function placeIn({ words, firstWord }: GiftIndex, gift: number, { forms }: Phrase): Placing {
  const [start, end] = [firstWord[gift] as number, firstWord[gift + 1] as number];
  const isForm = (at: number, word: number): boolean =>
    (forms[word] as number[]).includes((words[at] as number) >>> ROLE_BITS);

  for (let first = start; first + forms.length <= end; first++) {
    let length = 0;
    while (length < forms.length && isForm(first + length, length)) length++;
    if (length === forms.length) return placing(words, forms, (word) => first + word, true);
  }
  const firstPlace = (word: number): number => {
    let at = start;
    while (at < end - 1 && !isForm(at, word)) at++;
    return at;
  };
  return placing(words, forms, firstPlace, false);
}

function placing(
  words: Uint32Array,
  forms: number[][],
  placeOf: (word: number) => number,
  isAdjacent: boolean,
): Placing {
  let [zone, describes, isExact] = [0, 3, true];
  for (let word = 0; word < forms.length; word++) {
    const found = words[placeOf(word)] as number;
    zone = Math.max(zone, (found & ROLE_MASK) >>> 2);
    describes = Math.min(describes, found & 3);
    isExact &&= found >>> ROLE_BITS === forms[word]?.[0];
  }
  return { role: (zone << 2) | describes, isAdjacent, isExact };
}
