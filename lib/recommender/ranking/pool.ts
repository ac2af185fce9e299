import type { Wish } from "../search/wishes";

export const END = -1;

/** The gifts of one kind among one wish's matches, as a list through the pool's `next`. */
export interface Group {
  wish: Wish;
  first: number;
  /** The entry with the highest score. */
  best: number;
  /** What its scores are worth beside the gifts already chosen. */
  weight: number;
}

/** Every gift that passed, with its score. It is reused from request to request, so ranking makes no object for a gift. */
export class Pool {
  gifts = new Uint32Array(0);
  variants = new Uint32Array(0);
  scores = new Float32Array(0);
  next = new Int32Array(0);
  /** 1 once an entry has been marked down for nearly repeating a chosen gift. */
  repeats = new Uint8Array(0);
  groups: Group[] = [];
  private size = 0;

  reset(capacity: number): this {
    if (capacity > this.gifts.length) {
      this.gifts = new Uint32Array(capacity);
      this.variants = new Uint32Array(capacity);
      this.scores = new Float32Array(capacity);
      this.next = new Int32Array(capacity);
      this.repeats = new Uint8Array(capacity);
    }
    this.groups = [];
    this.size = 0;
    return this;
  }

  addGroup(wish: Wish): Group {
    const group = { wish, first: END, best: END, weight: 1 };
    this.groups.push(group);
    return group;
  }

  add(group: Group, gift: number, variant: number, score: number): void {
    const { scores } = this;
    const entry = this.size++;
    this.gifts[entry] = gift;
    this.variants[entry] = variant;
    this.repeats[entry] = 0;
    this.next[entry] = group.first;
    scores[entry] = score;
    group.first = entry;
    if (group.best === END || (scores[entry] as number) > (scores[group.best] as number)) group.best = entry;
  }
}
