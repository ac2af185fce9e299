import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Language } from "@/lib/contracts/language";
import { stem } from "@/lib/taxonomy/text/stem";
import { Column, Numbering } from "./columns";

/** Where in a gift a term occurs, as bits. `contents` is the description of a gift whose title does not say what is in it. */
export const FIELD = { title: 1, translation: 2, label: 4, contents: 8, description: 16 } as const;
export const FIELD_BITS = 5;
export const ALL_FIELDS = (1 << FIELD_BITS) - 1;

const GIFTS_PER_SLICE = 5000;
const SHORTEST_COMPOUND_PART = 5;
const NONE = new Uint32Array(0);

/** For each term, the gifts that have it, in order: `gift << FIELD_BITS | fields`. */
export class Postings {
  constructor(
    private readonly terms: Numbering<string>,
    private readonly starts: Uint32Array,
    private readonly entries: Uint32Array,
    private readonly byStem: ReadonlyMap<string, number[]>,
    private readonly language: Language,
  ) {}

  get termCount(): number {
    return this.terms.values.length;
  }

  numberOf(term: string): number | undefined {
    return this.terms.find(term);
  }

  term(number: number): string {
    return this.terms.at(number);
  }

  of(term: number | undefined): Uint32Array {
    return term === undefined ? NONE : this.entries.subarray(this.starts[term], this.starts[term + 1]);
  }

  /** The other terms with the same stem: "knit" and "knitted" for "knitting". In German, its compounds too. */
  relativesOf(word: string): number[] {
    const relatives = new Set(this.byStem.get(stem(word, this.language)));
    if (this.language === "de" && word.length >= SHORTEST_COMPOUND_PART) {
      this.terms.values.forEach((term, number) => {
        if (term.startsWith(word) || term.endsWith(word)) relatives.add(number);
      });
    }
    relatives.delete(this.numberOf(word) ?? -1);
    return [...relatives];
  }
}

export class PostingsBuilder {
  private readonly terms = new Numbering<string>();
  private readonly byStem = new Map<string, number[]>();
  private readonly pairs = new Column(Uint32Array);
  private readonly giftEnds = new Column(Uint32Array);
  private readonly counts: number[] = [];
  private readonly fields: number[] = [];
  private current: number[] = [];

  constructor(private readonly language: Language) {}

  numberOf(term: string): number {
    return this.terms.find(term) ?? this.addTerm(term);
  }

  /** Adds a term to the gift that is being read. */
  add(term: string, field: number): void {
    const number = this.numberOf(term);
    const before = this.fields[number] as number;
    if (before === 0) this.current.push(number);
    this.fields[number] = before | field;
  }

  endGift(): void {
    for (const term of this.current) {
      this.pairs.push((term << FIELD_BITS) | (this.fields[term] as number));
      (this.counts[term] as number)++;
      this.fields[term] = 0;
    }
    this.current = [];
    this.giftEnds.push(this.pairs.length);
  }

  async finish(): Promise<Postings> {
    const [pairs, giftEnds] = [this.pairs.finish(), this.giftEnds.finish()];
    const starts = new Uint32Array(this.counts.length + 1);
    this.counts.forEach((count, term) => (starts[term + 1] = (starts[term] as number) + count));
    const next = starts.slice();
    const entries = new Uint32Array(pairs.length);
    for (let gift = 0, at = 0; gift < giftEnds.length; gift++) {
      for (; at < (giftEnds[gift] as number); at++) {
        const pair = pairs[at] as number;
        entries[(next[pair >>> FIELD_BITS] as number)++] = (gift << FIELD_BITS) | (pair & ALL_FIELDS);
      }
      if (gift % GIFTS_PER_SLICE === 0) await letOthersRun();
    }
    return new Postings(this.terms, starts, entries, this.byStem, this.language);
  }

  private addTerm(term: string): number {
    const number = this.terms.add(term, () => term);
    this.counts.push(0);
    this.fields.push(0);
    if (/^\p{L}{3,}$/u.test(term)) {
      const root = stem(term, this.language);
      this.byStem.set(root, [...(this.byStem.get(root) ?? []), number]);
    }
    return number;
  }
}
