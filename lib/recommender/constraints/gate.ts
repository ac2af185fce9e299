import type { Filters } from "@/lib/contracts/filters";
import type { ShopSettings } from "@/lib/shop/settings-schema";
import type { Marks } from "../index/columns";
import type { Choice, Facts } from "../index/facts";
import type { GiftIndex } from "../index/gift-index";
import { categoryKey } from "../index/index-builder";
import type { Languages } from "../search/meanings";
import { Avoidance } from "./avoid";
import { priceRange, type PriceRange } from "./budget";
import { BIT, obstaclesIn } from "./obstacles";
import { markOwned } from "./owned";
import { isTooIntimate, isTooYoung, isWrongCut, type Person, personOf } from "./person";
import { Shipping } from "./shipping";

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
  private readonly quantity: number;
  private readonly mindsChoices: boolean;
  // Verdicts are worked out when first needed, and stored plus one, so that zero means "not yet".
  private readonly byFacts: Int32Array;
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
    this.byFacts = index.scratch.factsVerdicts.of(index.facts.values.length);
    this.byChoice = index.scratch.choiceVerdicts.of(index.choices.values.length);
  }

  /** The cheapest variant that meets every constraint, or `NO_VARIANT`. */
  variantOf(gift: number): number {
    const { firstVariant, prices } = this.index;
    const end = firstVariant[gift + 1] as number;
    for (let variant = firstVariant[gift] as number; variant < end; variant++) {
      if ((prices[variant] as number) > this.range.max) break;
      if (this.variantObstacles(variant) === 0) return this.giftObstacles(gift) === 0 ? variant : NO_VARIANT;
    }
    return NO_VARIANT;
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

  private giftObstacles(gift: number): number {
    const { index, inCategory } = this;
    const facts = index.factsOf[gift] as number;
    let obstacles = (this.byFacts[facts] ||= this.factsObstacles(index.facts.at(facts)) + 1) - 1;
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
    let obstacles = 0;
    if (this.mindsChoices) {
      const choice = index.choiceOf[variant] as number;
      obstacles = (this.byChoice[choice] ||= this.choiceObstacles(index.choices.at(choice)) + 1) - 1;
    }
    if (units < this.quantity) obstacles |= units > 0 ? BIT.quantity : BIT.soldOut;
    if (price < range.min) obstacles |= BIT.budgetMin;
    if (price > range.max) obstacles |= BIT.budgetMax;
    return obstacles;
  }

  private factsObstacles(facts: Facts): number {
    const { filters, person, shipping } = this;
    const isOffered = facts.status === "live" && (this.settings.digitalGoods || facts.delivery !== "digital");
    return (
      (isOffered ? 0 : BIT.notOnSale) |
      (facts.isGift ? 0 : BIT.notAGift) |
      (filters.delivery && filters.delivery !== facts.delivery ? BIT.delivery : 0) |
      (this.avoidance.rulesOutAllergens(facts) ? BIT.avoid : 0) |
      (isTooYoung(person, facts) ? BIT.age : 0) |
      (isWrongCut(person, facts.cut) ? BIT.gender : 0) |
      (isTooIntimate(person, facts) ? BIT.relationship : 0) |
      (shipping.reaches(facts) === "no" ? BIT.country : 0) |
      (filters.neededBy && shipping.arrival(facts).inTime === "no" ? BIT.neededBy : 0)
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
