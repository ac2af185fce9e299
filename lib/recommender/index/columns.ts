type Numbers = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A typed array that grows while an index is built. */
export class Column<Values extends Numbers> {
  length = 0;
  /** Longer than `length` until it is trimmed. A loop that reads it directly is compiled for its one type. */
  values: Values;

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

  at(place: number): number {
    return this.values[place] as number;
  }

  set(place: number, value: number): void {
    this.values[place] = value;
  }

  /** Shares its memory with the column. */
  slice(start = 0, end = this.length): Values {
    return this.values.subarray(start, end) as Values;
  }

  /** Gives back the room that was kept for growth. */
  trim(): void {
    this.values = this.values.slice(0, Math.max(this.length, 1)) as Values;
  }
}

/** Something that each gift or variant has, and that many share, so that each distinct value is kept and judged once. */
export class SharedColumn<Value> {
  readonly values: Value[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly parts = new Map<string, unknown>();
  private readonly column = new Column(Uint32Array);

  push(value: Value): void {
    this.column.push(this.numberOf(value));
  }

  at(place: number): Value {
    return this.values[this.column.at(place)] as Value;
  }

  /** Whether that changed anything. */
  set(place: number, value: Value): boolean {
    const isChanged = JSON.stringify(value) !== JSON.stringify(this.at(place));
    if (isChanged) this.column.set(place, this.numberOf(value));
    return isChanged;
  }

  /** Gives back the room that building it took. A value that is set later may then be kept twice. */
  trim(): void {
    this.numbers.clear();
    this.parts.clear();
    this.column.trim();
  }

  /** Judges each distinct value once, and calls `visit` with each place whose value passes. */
  forEachWhere(passes: (value: Value) => boolean, visit: (place: number) => void): void {
    const [verdicts, numbers] = [new Uint8Array(this.values.length), this.column.slice()];
    this.values.forEach((value, number) => (verdicts[number] = +passes(value)));
    if (!verdicts.includes(1)) return;
    for (let place = 0; place < numbers.length; place++) if (verdicts[numbers[place] as number] === 1) visit(place);
  }

  private numberOf(value: Value): number {
    const key = JSON.stringify(value);
    const number = this.numbers.get(key) ?? this.values.push(this.withSharedParts(value)) - 1;
    this.numbers.set(key, number);
    return number;
  }

  /** Values that differ mostly agree in their lists and inner objects, so those are kept once too. */
  private withSharedParts(value: Value): Value {
    if (typeof value !== "object" || value === null) return value;
    const shared = Object.entries(value).map(([name, part]: [string, unknown]) => {
      const key = JSON.stringify(part);
      if (!this.parts.has(key)) this.parts.set(key, part);
      return [name, this.parts.get(key)];
    });
    return Object.fromEntries(shared) as Value;
  }
}
