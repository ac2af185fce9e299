import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import type { GiftRequest } from "../request";
import { addressedElsewhere } from "./addressed";
import { tooYoung } from "./age";
import { alreadyOwned } from "./already-has";
import { avoided } from "./avoid";
import { outsideBudget } from "./budget";
import { otherCategories } from "./category";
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
  addressedElsewhere,
];

/** One request's hard constraints. A gift passes only on a variant that meets them all. */
export class Filters {
  private readonly index: GiftIndex;
  private readonly barred: GiftSet;
  private readonly variantRules: ((variant: number, gift: number) => boolean)[];

  constructor(
    private readonly request: GiftRequest,
    private readonly rules: Rule[] = FILTERS.flatMap((filter) => filter(request)),
    barred?: GiftSet,
  ) {
    this.index = request.index;
    this.barred =
      barred ?? request.index.noGifts().addAll(...this.rules.flatMap((rule) => ("gifts" in rule ? rule.gifts : [])));
    this.variantRules = this.rules.flatMap((rule) => ("variants" in rule ? rule.variants : []));
  }

  readonly passes = (gift: number): boolean => this.nextVariant(gift, this.index.firstVariant(gift)) !== undefined;

  /** Those that meet every filter, cheapest first. */
  variantsOf(gift: number): number[] {
    const variants = [];
    for (
      let at = this.nextVariant(gift, this.index.firstVariant(gift));
      at !== undefined;
      at = this.nextVariant(gift, at + 1)
    )
      variants.push(at);
    return variants;
  }

  /** Whether it is out whatever its variant. */
  bars(gift: number): boolean {
    return this.barred.has(gift);
  }

  /** What keeps a gift out, on the given variant or else on the one that comes nearest to passing. */
  obstaclesOf(gift: number, variant?: number): Obstacle[] {
    const [first, end] =
      variant === undefined
        ? [this.index.firstVariant(gift), this.index.firstVariant(gift + 1)]
        : [variant, variant + 1];
    const byVariant = Array.from({ length: end - first }, (_, at) => {
      const broken = this.rules.filter((rule) =>
        "gifts" in rule ? rule.gifts.has(gift) : rule.variants(first + at, gift),
      );
      return OBSTACLES.filter((obstacle) => broken.some(({ because }) => because === obstacle));
    });
    // A price is the easiest thing for a shopper to reconsider.
    const distance = (obstacles: Obstacle[]): number => obstacles.length - (obstacles.includes("budgetMax") ? 0.5 : 0);
    return byVariant.sort((a, b) => distance(a) - distance(b))[0] ?? ["notOnSale"];
  }

  /** The same filters but for some, to learn what those alone keep out. */
  without(...obstacles: Obstacle[]): Filters {
    const isDropped = ({ because }: Rule): boolean => obstacles.includes(because);
    const barsSame = !this.rules.some((rule) => isDropped(rule) && "gifts" in rule);
    return new Filters(
      this.request,
      this.rules.filter((rule) => !isDropped(rule)),
      barsSame ? this.barred : undefined,
    );
  }

  excluding(gifts: GiftSet): Filters {
    return new Filters(this.request, [...this.rules, { because: "excludeIds", gifts }]);
  }

  has(obstacle: Obstacle): boolean {
    return this.rules.some(({ because }) => because === obstacle);
  }

  private nextVariant(gift: number, from: number): number | undefined {
    if (this.barred.has(gift)) return undefined;
    const { variantRules } = this;
    variants: for (let variant = from, end = this.index.firstVariant(gift + 1); variant < end; variant++) {
      for (let at = 0; at < variantRules.length; at++) if (variantRules[at]?.(variant, gift)) continue variants;
      return variant;
    }
    return undefined;
  }
}
