import type { GiftIndex } from "../index/gift-index";
import type { GiftSet, VariantSet } from "../index/gift-set";
import type { GiftRequest } from "../request";
import { addressedElsewhere } from "./addressed";
import { tooYoung } from "./age";
import { alreadyOwned } from "./already-has";
import { avoided } from "./avoid";
import { outsideBudget } from "./budget";
import { otherCategories } from "./category";
import { againstCustom } from "./custom";
import { undeliverable } from "./delivery";
import { excluded } from "./exclude-ids";
import { wrongCut } from "./gender";
import { tooIntimate } from "./intimacy";
import { otherKinds } from "./kinds";
import { lacking } from "./must-have";
import { notOnSale } from "./on-sale";
import { type Obstacle, OBSTACLES, type Rule } from "./rule";
import { tooPlayful } from "./solemnity";
import { outOfStock } from "./stock";
import { supplies } from "./supplies";

/** Each gives no rules where the request does not call for it. */
const FILTERS: ((request: GiftRequest) => Rule[])[] = [
  outsideBudget,
  outOfStock,
  notOnSale,
  supplies,
  excluded,
  otherCategories,
  otherKinds,
  lacking,
  undeliverable,
  avoided,
  alreadyOwned,
  tooYoung,
  wrongCut,
  tooIntimate,
  tooPlayful,
  againstCustom,
  addressedElsewhere,
];

/** One request's hard constraints. A gift passes only on a variant that meets them all. */
export class Filters {
  private readonly index: GiftIndex;
  private readonly barredGifts: GiftSet;
  private readonly barredVariants: VariantSet;

  constructor(
    private readonly request: GiftRequest,
    private readonly rules: Rule[] = FILTERS.flatMap((filter) => filter(request)),
  ) {
    this.index = request.index;
    [this.barredGifts, this.barredVariants] = [this.index.noGifts(), this.index.noVariants()];
    for (const rule of rules) {
      if ("gifts" in rule) this.barredGifts.addAll(rule.gifts);
      else this.barredVariants.addAll(rule.variants);
    }
  }

  readonly passes = (gift: number): boolean =>
    !this.barredGifts.has(gift) &&
    !this.barredVariants.hasAll(this.index.firstVariant(gift), this.index.firstVariant(gift + 1));

  /** Those that meet every filter, cheapest first. */
  variantsOf(gift: number): number[] {
    const variants: number[] = [];
    for (let at = this.index.firstVariant(gift); !this.bars(gift) && at < this.index.firstVariant(gift + 1); at++)
      if (!this.barredVariants.has(at)) variants.push(at);
    return variants;
  }

  /** Whether it is out whatever its variant. */
  bars(gift: number): boolean {
    return this.barredGifts.has(gift);
  }

  /** What keeps a gift out, on the given variant or else on the one that comes nearest to passing. */
  obstaclesOf(gift: number, variant?: number): Obstacle[] {
    const [first, end] =
      variant === undefined
        ? [this.index.firstVariant(gift), this.index.firstVariant(gift + 1)]
        : [variant, variant + 1];
    const byVariant = Array.from({ length: end - first }, (_, at) => {
      const broken = this.rules.filter((rule) =>
        "gifts" in rule ? rule.gifts.has(gift) : rule.variants.has(first + at),
      );
      return OBSTACLES.filter((obstacle) => broken.some(({ because }) => because === obstacle));
    });
    // A price is the easiest thing for a shopper to reconsider.
    const distance = (obstacles: Obstacle[]): number => obstacles.length - (obstacles.includes("budgetMax") ? 0.5 : 0);
    return byVariant.sort((a, b) => distance(a) - distance(b))[0] ?? ["notOnSale"];
  }

  /** The same filters but for some, to learn what those alone keep out. */
  without(...obstacles: Obstacle[]): Filters {
    return new Filters(
      this.request,
      this.rules.filter(({ because }) => !obstacles.includes(because)),
    );
  }

  excluding(gifts: GiftSet): Filters {
    return new Filters(this.request, [...this.rules, { because: "excludeIds", gifts }]);
  }

  has(obstacle: Obstacle): boolean {
    return this.rules.some(({ because }) => because === obstacle);
  }
}
