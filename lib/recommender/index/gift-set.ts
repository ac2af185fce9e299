/** A set of gifts by their numbers, a bit each, so that even a large catalog's is quick to join and to test. */
export class GiftSet {
  private readonly bits: Int32Array;
  /** Many filters rule out nothing in a given shop, and joining their sets would only take time. */
  private isUntouched = true;

  constructor(private readonly size: number) {
    this.bits = new Int32Array((size >>> 5) + 1);
  }

  get bytes(): number {
    return this.bits.byteLength;
  }

  has(gift: number): boolean {
    return ((this.bits[gift >>> 5] as number) & (1 << gift)) !== 0;
  }

  /** Whether it has every number from `first` up to `end`. */
  hasAll(first: number, end: number): boolean {
    for (let from = first; from < end; from = (from | 31) + 1) {
      const missing = ~(this.bits[from >>> 5] as number) >>> from;
      if (missing << Math.max(0, 32 - (end - from)) !== 0) return false;
    }
    return true;
  }

  add(gift: number): this {
    (this.bits[gift >>> 5] as number) |= 1 << gift;
    this.isUntouched = false;
    return this;
  }

  addAll(...others: GiftSet[]): this {
    const { bits } = this;
    for (const { bits: other } of others.filter(({ isUntouched }) => !isUntouched)) {
      if (this.isUntouched) bits.set(other);
      else for (let at = 0; at < bits.length; at++) (bits[at] as number) |= other[at] as number;
      this.isUntouched = false;
    }
    return this;
  }

  forEach(visit: (gift: number) => void): void {
    for (let gift = 0; gift < this.size; gift++) if (this.has(gift)) visit(gift);
  }

  /** Those that are in both. */
  and(other: GiftSet): GiftSet {
    return this.map((bits, at) => bits & (other.bits[at] as number));
  }

  without(other: GiftSet): GiftSet {
    return this.map((bits, at) => bits & ~(other.bits[at] as number));
  }

  /** Every gift that is not in it. */
  others(): GiftSet {
    return this.map((bits) => ~bits);
  }

  private map(change: (bits: number, at: number) => number): GiftSet {
    const changed = new GiftSet(this.size);
    for (let at = 0; at < this.bits.length; at++) changed.bits[at] = change(this.bits[at] as number, at);
    changed.isUntouched = false;
    return changed;
  }
}

/** Variants are numbered too. */
export type VariantSet = GiftSet;
