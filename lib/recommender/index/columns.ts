type Numbers = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float64Array;

/** A typed array that grows while an index is built. */
export class Column<Values extends Numbers> {
  length = 0;
  private values: Values;

  constructor(private readonly type: new (length: number) => Values) {
    this.values = new type(16);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new this.type(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  /** A copy with no room to spare. */
  finish(): Values {
    return this.values.slice(0, this.length) as Values;
  }
}

/** Numbers the distinct values of something that many gifts share, so that a gift keeps a number and a request judges each value once. */
export class Numbering<Value> {
  readonly values: Value[] = [];
  private readonly numbers = new Map<string, number>();

  find(key: string): number | undefined {
    return this.numbers.get(key);
  }

  add(key: string, make: () => Value): number {
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.values.push(make()) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }

  at(number: number | undefined): Value {
    return this.values[number as number] as Value;
  }
}

/** A set of gift numbers, a bit each, so that even a large catalog's fits in the processor's nearest cache. */
export class Marks {
  private readonly bits: Int32Array;

  constructor(size: number) {
    this.bits = new Int32Array((size >>> 5) + 1);
  }

  clear(): this {
    this.bits.fill(0);
    return this;
  }

  has(gift: number): boolean {
    return ((this.bits[gift >>> 5] as number) & (1 << gift)) !== 0;
  }

  /** Becomes the gifts that are in any of the sets. */
  union(sets: Marks[]): this {
    const { bits } = this.clear();
    for (const { bits: other } of sets) {
      for (let at = 0; at < bits.length; at++) (bits[at] as number) |= other[at] as number;
    }
    return this;
  }

  /** False if it was there already. */
  add(gift: number): boolean {
    const before = this.bits[gift >>> 5] as number;
    this.bits[gift >>> 5] = before | (1 << gift);
    return (before & (1 << gift)) === 0;
  }
}

/** An array of zeros that is made once and wiped for each request. */
export class Reused<Values extends Int32Array | Float32Array> {
  private values: Values;

  constructor(private readonly type: new (length: number) => Values) {
    this.values = new type(0);
  }

  of(length: number): Values {
    if (length > this.values.length) this.values = new this.type(length);
    else this.values.fill(0);
    return this.values;
  }
}
