import { Column } from "./columns";

/** Gifts are told apart by kind for variety. Two kinds that share a group are only shown together a little less often. */
export const GROUPS = 32;
export const FULL_SCORE = 250;

/** The gifts that answer one interest or phrase, as parallel arrays in order of gift number. */
export interface Matches {
  gifts: Uint32Array;
  /** Relevance, from 0 to `FULL_SCORE`. */
  scores: Uint8Array;
  groups: Uint8Array;
}

export class MatchesBuilder {
  private readonly gifts = new Column(Uint32Array);
  private readonly scores = new Column(Uint8Array);
  private readonly groups = new Column(Uint8Array);
  private readonly kinds = new Map<string | number, number>();

  /** @param relevance from 0 to 1 */
  add(gift: number, relevance: number, kind: string | number): void {
    let group = this.kinds.get(kind);
    if (group === undefined) this.kinds.set(kind, (group = this.kinds.size % GROUPS));
    this.gifts.push(gift);
    this.scores.push(Math.round(relevance * FULL_SCORE));
    this.groups.push(group);
  }

  finish(): Matches {
    return { gifts: this.gifts.finish(), scores: this.scores.finish(), groups: this.groups.finish() };
  }
}

export const NO_MATCHES: Matches = new MatchesBuilder().finish();

/** A gift's place among the matches, or -1. */
export function placeAmong({ gifts }: Matches, gift: number): number {
  let [low, high] = [0, gifts.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((gifts[middle] as number) < gift) low = middle + 1;
    else high = middle;
  }
  return gifts[low] === gift ? low : -1;
}

/** A gift's relevance among the matches, or 0. */
export function relevanceIn(matches: Matches, gift: number): number {
  const place = placeAmong(matches, gift);
  return place < 0 ? 0 : (matches.scores[place] as number) / FULL_SCORE;
}

export function inBoth(first: Matches, second: Matches): Matches {
  const both = new MatchesBuilder();
  for (const gift of first.gifts) if (relevanceIn(second, gift) > 0) both.add(gift, 1, 0);
  return both.finish();
}
