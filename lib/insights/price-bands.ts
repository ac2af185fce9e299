import type { Storefront } from "@/lib/catalog/storefront";
import type { Money } from "@/lib/contracts/money";
import { exchangeRate } from "@/lib/shop/rates";

/** 1, 2, 3, 5, 10, 20, 30, 50…: round figures in every currency. */
const CEILINGS = Array.from({ length: 10 }, (_, power) => [1, 2, 3, 5].map((step) => step * 10 ** power)).flat();

export const NO_BUDGET = "";

export interface PriceBand {
  from: Money;
  to: Money;
}

/** The band that a budget falls in, as it is stored: its ceiling in the shop's currency, such as "50 USD". */
export function bandOf(budget: Money | undefined, { settings, currency }: Storefront): string {
  if (!budget) return NO_BUDGET;
  const amount = budget.amount * exchangeRate(settings, budget.currency, currency);
  return `${CEILINGS.find((ceiling) => amount <= ceiling) ?? CEILINGS.at(-1)} ${currency}`;
}

export function readBand(stored: string): PriceBand | undefined {
  const [ceiling, currency] = stored.split(" ");
  if (!currency) return undefined;
  const to = Number(ceiling);
  return { from: { amount: CEILINGS[CEILINGS.indexOf(to) - 1] ?? 0, currency }, to: { amount: to, currency } };
}
