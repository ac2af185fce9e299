import type { Budget } from "@/lib/contracts/filters";
import { type Money, type Rounding, toMinor, toMoney } from "@/lib/contracts/money";
import { exchangeRate } from "@/lib/shop/rates";
import type { ShopSettings } from "@/lib/shop/settings-schema";
import type { GiftIndex } from "../index/gift-index";
import type { Rule } from "./rule";

/** A budget in minor units of the shop's currency. */
export interface PriceRange {
  min: number;
  max: number;
  /** A price of the shop's in the budget's currency. */
  inBudgetCurrency(price: number, rounding?: Rounding): Money;
}

export function outsideBudget({ index, range: { min, max } }: { index: GiftIndex; range: PriceRange }): Rule[] {
  const rules: Rule[] = [];
  if (max < Infinity) rules.push({ because: "budgetMax", variants: index.priced(max + 1, Infinity) });
  if (min > 0) rules.push({ because: "budgetMin", variants: index.priced(0, min - 1) });
  return rules;
}

/** Converted ends are rounded inwards, so that no price is let in by rounding. */
export function priceRange(budget: Budget | undefined, currency: string, settings: ShopSettings): PriceRange {
  const theirs = budget?.currency ?? currency;
  const rate = exchangeRate(settings, theirs, currency);
  return {
    min: budget?.min ? Number(toMinor(convert(budget.min, rate), currency, "up")) : 0,
    max: budget?.max ? Number(toMinor(convert(budget.max, rate), currency, "down")) : Infinity,
    inBudgetCurrency(price, rounding = "nearest") {
      const { amount } = toMoney(BigInt(price), currency);
      return toMoney(toMinor(convert(amount, 1 / rate), theirs, rounding), theirs);
    },
  };
}

/** Drops the noise of binary fractions, by which 100 × 1.15 is 114.999…. */
function convert(amount: number, rate: number): number {
  return rate === 1 ? amount : Number((amount * rate).toPrecision(14));
}
