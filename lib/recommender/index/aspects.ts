import { Numbering } from "./columns";
import type { Facts } from "./facts";

const KEYS = {
  nature: ["status", "isGift", "minAge", "adultsOnly", "cut", "isFood", "allergens", "tone"],
  carriage: ["delivery", "shipsTo", "leadDays"],
  style: ["audience", "minAge", "cut", "tone", "suggestedFor", "madeFor"],
} as const;

/** The facts that say who may be given a gift. */
export type Nature = Pick<Facts, (typeof KEYS.nature)[number]>;
/** Those that say where it goes, and when. */
export type Carriage = Pick<Facts, (typeof KEYS.carriage)[number]>;
/** Those that say whom it suits best. */
export type Style = Pick<Facts, (typeof KEYS.style)[number]>;

type AspectNumbers = Record<keyof typeof KEYS, number>;

/** A large catalog has thousands of combinations of facts but few values of each aspect, and a request judges each value once. */
export class Aspects {
  readonly natures = new Numbering<Nature>();
  readonly carriages = new Numbering<Carriage>();
  readonly styles = new Numbering<Style>();
  private readonly byFacts: AspectNumbers[] = [];

  constructor(
    private readonly facts: Numbering<Facts>,
    private readonly factsOf: Uint32Array,
  ) {
    this.catchUp();
  }

  of(gift: number): AspectNumbers {
    return this.byFacts[this.factsOf[gift] as number] as AspectNumbers;
  }

  /** Numbers the facts that have been added since the last time. */
  catchUp(): void {
    for (const facts of this.facts.values.slice(this.byFacts.length)) {
      const keyOf = (keys: readonly (keyof Facts)[]): string => JSON.stringify(keys.map((key) => facts[key]));
      this.byFacts.push({
        nature: this.natures.add(keyOf(KEYS.nature), () => facts),
        carriage: this.carriages.add(keyOf(KEYS.carriage), () => facts),
        style: this.styles.add(keyOf(KEYS.style), () => facts),
      });
    }
  }
}
