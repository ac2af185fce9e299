import type { Filters } from "@/lib/contracts/filters";
import type { ShopSettings } from "@/lib/shop/settings-schema";
import type { Marks } from "../index/columns";
import type { GiftIndex } from "../index/gift-index";
import { categoryKey } from "../index/index-builder";
import type { Languages } from "../search/meanings";
import { Avoidance } from "./avoid";
import { priceRange, type PriceRange } from "./budget";
import { BIT, OBSTACLES, obstaclesIn } from "./obstacles";
import { markOwned } from "./owned";
import { isTooIntimate, isTooYoung, isWrongCut, type Person, personOf } from "./person";
import { Shipping } from "./shipping";

export const NO_VARIANT = -1;
const JUDGED = 1 << OBSTACLES.length;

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
  private readonly quantity: number;
  private readonly mindsChoices: boolean;
  // Verdicts are worked out when first needed, and stored with `JUDGED`, so that zero means "not yet".
  private readonly byNature: Int32Array;
  private readonly byCarriage: Int32Array;
  private readonly byChoice: Int32Array;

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
    this.byNature = index.scratch.natureVerdicts.of(index.summaries.natures.values.length);
    this.byCarriage = index.scratch.carriageVerdicts.of(index.summaries.carriages.values.length);
    this.byChoice = index.scratch.choiceVerdicts.of(index.choices.values.length);
  }

  /**
   * Leaves the places of the gifts that pass in `scratch.places`, and their variants in `scratch.variants`.
   * @returns how many passed
   */
  sift(gifts: Uint32Array): number {
    const { places, variants } = this.index.scratch;
    const affordable = this.siftByPrice(gifts);
    let passed = 0;
    for (let at = 0; at < affordable; at++) {
      const place = places[at] as number;
      const variant = this.variantOf(gifts[place] as number);
      if (variant === NO_VARIANT) continue;
      places[passed] = place;
      variants[passed++] = variant;
    }
    return passed;
  }

  /** The cheapest variant that meets every constraint, or `NO_VARIANT`. */
  variantOf(gift: number): number {
    if (this.giftObstacles(gift) !== 0) return NO_VARIANT;
    const { summaries } = this.index;
    const price = summaries.price(gift);
    const isCheapestFine =
      price <= this.range.max &&
      price >= this.range.min &&
      summaries.units(gift) >= this.quantity &&
      (!this.mindsChoices || this.choiceVerdict(summaries.choice(gift)) === 0);
    return isCheapestFine ? summaries.variant(gift) : this.dearerVariantOf(gift);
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

  /** With no branch in the loop, the processor fetches many gifts' summaries at once. */
  private siftByPrice(gifts: Uint32Array): number {
    const { summaries, scratch } = this.index;
    const { places } = scratch;
    const { max } = this.range;
    let count = 0;
    for (let place = 0; place < gifts.length; place++) {
      places[count] = place;
      count += +(summaries.price(gifts[place] as number) <= max);
    }
    return count;
  }

  private dearerVariantOf(gift: number): number {
    const { firstVariant } = this.index;
    const end = firstVariant[gift + 1] as number;
    for (let variant = (firstVariant[gift] as number) + 1; variant < end; variant++) {
      if (this.variantObstacles(variant) === 0) return variant;
    }
    return NO_VARIANT;
  }

  private giftObstacles(gift: number): number {
    const { index, inCategory } = this;
    const nature = index.summaries.nature(gift);
    const carriage = index.summaries.carriage(gift);
    let obstacles =
      ((this.byNature[nature] || this.judgeNature(nature)) |
        (this.byCarriage[carriage] || this.judgeCarriage(carriage))) &
      ~JUDGED;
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
    let obstacles = this.mindsChoices ? this.choiceVerdict(index.choiceOf[variant] as number) : 0;
    if (units < this.quantity) obstacles |= units > 0 ? BIT.quantity : BIT.soldOut;
    if (price < range.min) obstacles |= BIT.budgetMin;
    if (price > range.max) obstacles |= BIT.budgetMax;
    return obstacles;
  }

  private choiceVerdict(choice: number): number {
    return (this.byChoice[choice] || this.judgeChoice(choice)) & ~JUDGED;
  }

  private judgeNature(number: number): number {
    const { person } = this;
    const nature = this.index.summaries.natures.at(number);
    return (this.byNature[number] =
      JUDGED |
      (nature.status === "live" ? 0 : BIT.notOnSale) |
      (nature.isGift ? 0 : BIT.notAGift) |
      (this.avoidance.rulesOutAllergens(nature) ? BIT.avoid : 0) |
      (isTooYoung(person, nature) ? BIT.age : 0) |
      (isWrongCut(person, nature.cut) ? BIT.gender : 0) |
      (isTooIntimate(person, nature) ? BIT.relationship : 0));
  }

  private judgeCarriage(number: number): number {
    const { filters, shipping } = this;
    const carriage = this.index.summaries.carriages.at(number);
    return (this.byCarriage[number] =
      JUDGED |
      (this.settings.digitalGoods || carriage.delivery !== "digital" ? 0 : BIT.notOnSale) |
      (filters.delivery && filters.delivery !== carriage.delivery ? BIT.delivery : 0) |
      (shipping.reaches(carriage) === "no" ? BIT.country : 0) |
      (filters.neededBy && shipping.arrival(carriage).inTime === "no" ? BIT.neededBy : 0));
  }

  private judgeChoice(number: number): number {
    const choice = this.index.choices.at(number);
    return (this.byChoice[number] =
      JUDGED |
      (this.avoidance.rulesOut(choice) ? BIT.avoid : 0) |
      (choice.adultsOnly && !this.person.mayDrink ? BIT.age : 0) |
      (isWrongCut(this.person, choice.cut) ? BIT.gender : 0));
  }
}
