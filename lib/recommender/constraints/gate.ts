import type { Filters } from "@/lib/contracts/filters";
import type { ShopSettings } from "@/lib/shop/settings-schema";
import type { Carriage, Nature } from "../index/aspects";
import type { Marks } from "../index/columns";
import type { Choice } from "../index/facts";
import type { GiftIndex } from "../index/gift-index";
import { categoryKey } from "../index/index-builder";
import type { Shelf } from "../index/shelves";
import type { Languages } from "../search/meanings";
import { Avoidance } from "./avoid";
import { priceRange, type PriceRange } from "./budget";
import { BIT, obstaclesIn } from "./obstacles";
import { markOwned } from "./owned";
import { isTooIntimate, isTooYoung, isWrongCut, type Person, personOf } from "./person";
import { Shipping } from "./shipping";
import { Verdicts } from "./verdicts";

export const NO_VARIANT = -1;

/**
 * One request's hard constraints. A gift passes only on a variant that meets them all.
 * It works in the index's scratch arrays, so it must be finished with before the next one is made.
 */
export class Gate {
  readonly person: Person;
  readonly range: PriceRange;
  readonly shipping: Shipping;
  readonly avoidance: Avoidance;
  /** By category number, where the request names one. */
  readonly inCategory: boolean[] | undefined;
  private readonly owned: Marks;
  private readonly excluded: Marks;
  /** The avoided, owned and excluded together, where there may be any. */
  private readonly barred: Marks | undefined;
  private readonly quantity: number;
  private readonly mindsChoices: boolean;
  private readonly byNature: Verdicts<Nature>;
  private readonly byCarriage: Verdicts<Carriage>;
  private readonly byChoice: Verdicts<Choice>;

  constructor(
    private readonly index: GiftIndex,
    readonly filters: Filters,
    private readonly settings: ShopSettings,
    languages: Languages,
  ) {
    this.person = personOf(filters.recipient);
    this.range = priceRange(filters.budget, index.currency, settings);
    this.shipping = new Shipping(filters, settings.zones, settings.timeZone);
    this.avoidance = new Avoidance(index, filters.avoid ?? [], languages);
    this.owned = markOwned(index, filters.alreadyHas ?? [], languages);
    this.excluded = index.scratch.excluded.clear();
    for (const gift of (filters.excludeIds ?? []).map((id) => index.ids.find(id))) {
      if (gift !== undefined) this.excluded.add(gift);
    }
    const category = filters.category && categoryKey(filters.category);
    this.inCategory =
      category === undefined ? undefined : index.categories.values.map(({ keys }) => keys.includes(category));
    this.quantity = filters.quantity ?? 1;
    this.mindsChoices = Boolean(filters.avoid?.length) || !this.person.mayDrink || this.person.cut !== undefined;

    const { aspects, choices, scratch } = index;
    const bars = [
      filters.avoid && this.avoidance.gifts,
      filters.alreadyHas && this.owned,
      filters.excludeIds && this.excluded,
    ].filter((marks) => marks !== undefined);
    this.barred = bars.length > 1 ? scratch.barred.union(bars) : bars[0];
    this.byNature = new Verdicts(aspects.natures, scratch.natureVerdicts, (each) => this.natureObstacles(each));
    this.byCarriage = new Verdicts(aspects.carriages, scratch.carriageVerdicts, (each) => this.carriageObstacles(each));
    this.byChoice = new Verdicts(choices, scratch.choiceVerdicts, (each) => this.choiceObstacles(each));
  }

  /** The cheapest variant that meets every constraint, or `NO_VARIANT`. */
  variantOf(gift: number): number {
    return this.giftObstacles(gift) === 0 ? this.cheapestVariant(gift) : NO_VARIANT;
  }

  /**
   * `variantOf` for a whole shelf. It leaves the places of the gifts that pass in `scratch.places`, and their variants
   * in `scratch.variants`.
   * @returns how many passed
   */
  sift(shelf: Shelf): number {
    const { byNature, byCarriage, byChoice, barred, inCategory, mindsChoices, quantity } = this;
    const { gifts, natures, carriages, variants, prices, units, choices } = shelf;
    const { categoryOf } = this.index;
    const { places, variants: passedVariants } = this.index.scratch;
    const { min, max } = this.range;
    const affordable = placesUpTo(max, prices, places);
    let passed = 0;
    for (let at = 0; at < affordable; at++) {
      const place = places[at] as number;
      const gift = gifts[place] as number;
      if ((byNature.on(natures[place] as number) | byCarriage.on(carriages[place] as number)) !== 0) continue;
      if (barred?.has(gift) || (inCategory && !inCategory[categoryOf[gift] as number])) continue;
      const isCheapestFine =
        (prices[place] as number) >= min &&
        (units[place] as number) >= quantity &&
        (!mindsChoices || byChoice.on(choices[place] as number) === 0);
      const variant = isCheapestFine ? (variants[place] as number) : this.cheapestVariant(gift);
      if (variant === NO_VARIANT) continue;
      places[passed] = place;
      passedVariants[passed++] = variant;
    }
    return passed;
  }

  /** What keeps a gift out, on the variant that comes nearest to passing. */
  judge(gift: number): { obstacles: number; variant: number } {
    const { firstVariant } = this.index;
    let nearest = { obstacles: BIT.notOnSale, variant: NO_VARIANT, distance: Infinity };
    for (let variant = firstVariant[gift] as number; variant < (firstVariant[gift + 1] as number); variant++) {
      const obstacles = this.variantObstacles(variant);
      // A price is the easiest thing for a shopper to reconsider.
      const distance = obstacles === 0 ? 0 : obstacles === BIT.budgetMax ? 0.5 : obstaclesIn(obstacles).length;
      if (distance < nearest.distance) nearest = { obstacles, variant, distance };
    }
    return { obstacles: nearest.obstacles | this.giftObstacles(gift), variant: nearest.variant };
  }

  private cheapestVariant(gift: number): number {
    const { firstVariant } = this.index;
    const end = firstVariant[gift + 1] as number;
    for (let variant = firstVariant[gift] as number; variant < end; variant++) {
      if (this.variantObstacles(variant) === 0) return variant;
    }
    return NO_VARIANT;
  }

  private giftObstacles(gift: number): number {
    const { index, inCategory } = this;
    const { nature, carriage } = index.aspects.of(gift);
    let obstacles = this.byNature.on(nature) | this.byCarriage.on(carriage);
    if (this.avoidance.gifts.has(gift)) obstacles |= BIT.avoid;
    if (this.owned.has(gift)) obstacles |= BIT.alreadyHas;
    if (this.excluded.has(gift)) obstacles |= BIT.excludeIds;
    if (inCategory && !inCategory[index.categoryOf[gift] as number]) obstacles |= BIT.category;
    return obstacles;
  }

  private variantObstacles(variant: number): number {
    const { index, range } = this;
    const price = index.prices[variant] as number;
    const units = index.units[variant] as number;
    let obstacles = this.mindsChoices ? this.byChoice.on(index.choiceOf[variant] as number) : 0;
    if (units < this.quantity) obstacles |= units > 0 ? BIT.quantity : BIT.soldOut;
    if (price < range.min) obstacles |= BIT.budgetMin;
    if (price > range.max) obstacles |= BIT.budgetMax;
    return obstacles;
  }

  private natureObstacles(nature: Nature): number {
    const { person } = this;
    return (
      (nature.status === "live" ? 0 : BIT.notOnSale) |
      (nature.isGift ? 0 : BIT.notAGift) |
      (this.avoidance.rulesOutAllergens(nature) ? BIT.avoid : 0) |
      (isTooYoung(person, nature) ? BIT.age : 0) |
      (isWrongCut(person, nature.cut) ? BIT.gender : 0) |
      (isTooIntimate(person, nature) ? BIT.relationship : 0)
    );
  }

  private carriageObstacles(carriage: Carriage): number {
    const { filters, shipping } = this;
    return (
      (this.settings.digitalGoods || carriage.delivery !== "digital" ? 0 : BIT.notOnSale) |
      (filters.delivery && filters.delivery !== carriage.delivery ? BIT.delivery : 0) |
      (shipping.reaches(carriage) === "no" ? BIT.country : 0) |
      (filters.neededBy && shipping.arrival(carriage).inTime === "no" ? BIT.neededBy : 0)
    );
  }

  private choiceObstacles(choice: Choice): number {
    return (
      (this.avoidance.rulesOut(choice) ? BIT.avoid : 0) |
      (choice.adultsOnly && !this.person.mayDrink ? BIT.age : 0) |
      (isWrongCut(this.person, choice.cut) ? BIT.gender : 0)
    );
  }
}

/** Half the prices may be too high, in no order, so a branch here would be guessed wrong half the time. */
function placesUpTo(max: number, prices: Float64Array, places: Uint32Array): number {
  let count = 0;
  for (let place = 0; place < prices.length; place++) {
    places[count] = place;
    count += +((prices[place] as number) <= max);
  }
  return count;
}
