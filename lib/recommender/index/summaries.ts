import { Numbering } from "./columns";
import type { Facts } from "./facts";
import type { GiftIndex } from "./gift-index";

const ASPECTS = {
  nature: ["status", "isGift", "minAge", "adultsOnly", "cut", "isFood", "allergens", "tone"],
  carriage: ["delivery", "shipsTo", "leadDays"],
  style: ["audience", "minAge", "cut", "tone", "suggestedFor", "madeFor"],
} as const;

/** The facts that say who may be given a gift. */
export type Nature = Pick<Facts, (typeof ASPECTS.nature)[number]>;
/** Those that say where it goes, and when. */
export type Carriage = Pick<Facts, (typeof ASPECTS.carriage)[number]>;
/** Those that say whom it suits best. */
export type Style = Pick<Facts, (typeof ASPECTS.style)[number]>;

type Source = Pick<GiftIndex, "facts" | "factsOf" | "firstVariant" | "prices" | "units" | "choiceOf">;

// A row is eight 32-bit numbers, of which the price takes the first two.
const ROW = 8;
const VARIANT = 2;
const UNITS = 3;
const CHOICE = 4;
const NATURE = 5;
const CARRIAGE = 6;
const STYLE = 7;

/**
 * All that a scan asks about a gift and its cheapest variant, side by side. An interest's gifts are scattered over the
 * catalog, so each array that a scan reads costs it a wait for memory at every gift.
 *
 * Facts are numbered again in three aspects. A large catalog has thousands of combinations of them but few values of
 * each, and a request judges each value once.
 */
export class Summaries {
  readonly natures = new Numbering<Nature>();
  readonly carriages = new Numbering<Carriage>();
  readonly styles = new Numbering<Style>();
  private readonly aspectsOfFacts: number[][] = [];
  private readonly rows: Int32Array;
  private readonly prices: Float64Array;

  constructor(private readonly source: Source) {
    const size = source.factsOf.length;
    this.rows = new Int32Array(size * ROW);
    this.prices = new Float64Array(this.rows.buffer);
    for (let gift = 0; gift < size; gift++) this.refresh(gift);
  }

  /** Must follow any change to a gift's facts or units. */
  refresh(gift: number): void {
    const { factsOf, firstVariant, prices, units, choiceOf } = this.source;
    const variant = firstVariant[gift] as number;
    const isPriced = variant < (firstVariant[gift + 1] as number);
    this.prices[gift * (ROW / 2)] = isPriced ? (prices[variant] as number) : Infinity;
    this.rows[gift * ROW + VARIANT] = variant;
    this.rows[gift * ROW + UNITS] = isPriced ? (units[variant] as number) : 0;
    this.rows[gift * ROW + CHOICE] = choiceOf[variant] ?? 0;
    this.rows.set(this.aspectsOf(factsOf[gift] as number), gift * ROW + NATURE);
  }

  price(gift: number): number {
    return this.prices[gift * (ROW / 2)] as number;
  }

  variant(gift: number): number {
    return this.rows[gift * ROW + VARIANT] as number;
  }

  units(gift: number): number {
    return this.rows[gift * ROW + UNITS] as number;
  }

  choice(gift: number): number {
    return this.rows[gift * ROW + CHOICE] as number;
  }

  nature(gift: number): number {
    return this.rows[gift * ROW + NATURE] as number;
  }

  carriage(gift: number): number {
    return this.rows[gift * ROW + CARRIAGE] as number;
  }

  style(gift: number): number {
    return this.rows[gift * ROW + STYLE] as number;
  }

  private aspectsOf(number: number): number[] {
    const facts = this.source.facts.at(number);
    const numberIn = <Aspect>(numbering: Numbering<Aspect>, keys: readonly (keyof Facts)[]): number =>
      numbering.add(JSON.stringify(keys.map((key) => facts[key])), () => facts as Aspect);
    return (this.aspectsOfFacts[number] ??= [
      numberIn(this.natures, ASPECTS.nature),
      numberIn(this.carriages, ASPECTS.carriage),
      numberIn(this.styles, ASPECTS.style),
    ]);
  }
}
