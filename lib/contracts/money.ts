import { currencyDigits } from "./currencies";

/** Money at a public edge, in major units. Inside, an amount is a `bigint` of minor units. */
export interface Money {
  amount: number;
  currency: string;
}

export type Rounding = "nearest" | "down" | "up";

/** The most minor units that a price may have: a JSON number still holds any order's total exactly. */
export const MAX_PRICE = 10n ** 13n;

/**
 * Major units to minor ones, by decimal digits, since `19.99 * 100` is 1998.99….
 * @param amount zero or more, as a number or as plain decimal text such as "1234.5"
 */
export function toMinor(amount: number | string, currency: string, rounding: Rounding = "nearest"): bigint {
  const parts = /^(\d+)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/.exec(String(amount));
  if (!parts) throw new RangeError(`${amount} is not an amount of money`);
  const [, whole = "", fraction = "", exponent = "0"] = parts;
  const shift = currencyDigits(currency) + Number(exponent) - fraction.length;
  const digits = BigInt(whole + fraction);
  if (shift >= 0) return digits * 10n ** BigInt(shift);
  const divisor = 10n ** BigInt(-shift);
  const lift = { down: 0n, nearest: divisor / 2n, up: divisor - 1n }[rounding];
  return (digits + lift) / divisor;
}

export function toMoney(minor: bigint, currency: string): Money {
  return { amount: Number(minor) / 10 ** currencyDigits(currency), currency };
}

/** The sum of amounts, or null if one of them is not known. */
export function sumOfKnown(amounts: readonly (bigint | null)[]): bigint | null {
  return amounts.reduce((sum, amount) => (sum === null || amount === null ? null : sum + amount), 0n);
}

/** In major units of any currency. */
export const LARGEST_BUDGET = 1e12;
