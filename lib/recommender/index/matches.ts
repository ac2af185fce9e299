/** A score is kept in two bytes, as a share of this. */
const FULL = 2 ** 16 - 1;

/** The gifts that match something, each with a score from 0 to 1. */
export class Matches {
  static readonly NONE = new Matches(new Uint32Array(), new Uint16Array());

  /** @param gifts in rising order */
  constructor(
    private readonly gifts: Uint32Array,
    private readonly scores: Uint16Array,
  ) {}

  get size(): number {
    return this.gifts.length;
  }

  get bytes(): number {
    return this.gifts.byteLength + this.scores.byteLength;
  }

  /** 0 for a gift that does not match. */
  scoreOf(gift: number): number {
    const { gifts } = this;
    let low = 0;
    let high = gifts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((gifts[middle] as number) < gift) low = middle + 1;
      else high = middle;
    }
    return gifts[low] === gift ? (this.scores[low] as number) / FULL : 0;
  }

  forEach(visit: (gift: number, score: number) => void): void {
    const { gifts, scores } = this;
    for (let at = 0; at < gifts.length; at++) visit(gifts[at] as number, (scores[at] as number) / FULL);
  }

  addTo(tally: Tally, weight: number): void {
    const { gifts, scores } = this;
    for (let at = 0; at < gifts.length; at++) tally.add(gifts[at] as number, (weight * (scores[at] as number)) / FULL);
  }

  some(passes: (gift: number, score: number) => boolean): boolean {
    return this.gifts.some((gift, at) => passes(gift, (this.scores[at] as number) / FULL));
  }

  /** The gifts with the highest scores among those that pass. */
  best(count: number, passes: (gift: number) => boolean): number[] {
    const best = new Best(count);
    const { gifts, scores } = this;
    for (let at = 0; at < gifts.length; at++) {
      if ((scores[at] as number) > best.threshold && passes(gifts[at] as number))
        best.add(gifts[at] as number, scores[at] as number);
    }
    return best.gifts;
  }
}

/** Keeps the highest scores that it is given, best first. Of equal ones the first stays ahead. */
export class Best {
  readonly gifts: number[] = [];
  /** A gift has to score more than this to be kept. */
  threshold = 0;
  readonly scores: number[] = [];

  constructor(private readonly count: number) {}

  add(gift: number, score: number): void {
    const { gifts, scores, count } = this;
    let at = Math.min(gifts.length, count - 1);
    for (; at > 0 && (scores[at - 1] as number) < score; at--) {
      gifts[at] = gifts[at - 1] as number;
      scores[at] = scores[at - 1] as number;
    }
    gifts[at] = gift;
    scores[at] = score;
    if (gifts.length === count) this.threshold = scores[count - 1] as number;
  }
}

/** A running figure above zero for each gift. Ranking never awaits, so an index lends the same few to every request. */
export class Tally {
  /** How many gifts have a figure. */
  size = 0;
  private readonly figures: Float32Array;
  private readonly touched: Uint32Array;

  constructor(gifts: number) {
    this.figures = new Float32Array(gifts);
    this.touched = new Uint32Array(gifts);
  }

  /** The gifts that have a figure stand at the places from 0 up to `size`. */
  giftAt(place: number): number {
    return this.touched[place] as number;
  }

  of(gift: number): number {
    return this.figures[gift] as number;
  }

  add(gift: number, amount: number): void {
    if (!(amount > 1e-6)) return;
    if (this.figures[gift] === 0) this.touched[this.size++] = gift;
    (this.figures[gift] as number) += amount;
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.figures[this.giftAt(at)] = 0;
    this.size = 0;
  }

  /** Empties it into the gifts whose score is above zero. */
  toMatches(scoreOf: (gift: number, figure: number) => number = (_, figure) => figure): Matches {
    const { figures, touched } = this;
    let kept = 0;
    // Most of what a search touches scores too little, so only the rest is sorted.
    for (let at = 0; at < this.size; at++) {
      const gift = this.giftAt(at);
      figures[gift] = Math.max(0, scoreOf(gift, this.of(gift)));
      if (this.of(gift) > 0) touched[kept++] = gift;
    }
    this.size = kept;
    const gifts = touched.slice(0, kept).sort();
    const scores = new Uint16Array(kept);
    for (let at = 0; at < kept; at++) scores[at] = Math.ceil(Math.min(this.of(gifts[at] as number), 1) * FULL);
    this.clear();
    return kept === 0 ? Matches.NONE : new Matches(gifts, scores);
  }
}
