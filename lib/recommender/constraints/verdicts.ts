import type { Numbering, Reused } from "../index/columns";

/** The obstacles that one request finds in each numbered value, worked out when first needed. */
export class Verdicts<Value> {
  /** Stored plus one, so that zero means "not yet". */
  private readonly known: Int32Array;

  constructor(
    private readonly numbering: Numbering<Value>,
    scratch: Reused<Int32Array>,
    private readonly judge: (value: Value) => number,
  ) {
    this.known = scratch.of(numbering.values.length);
  }

  on(number: number): number {
    return (this.known[number] || this.workOut(number)) - 1;
  }

  private workOut(number: number): number {
    return (this.known[number] = this.judge(this.numbering.at(number)) + 1);
  }
}
