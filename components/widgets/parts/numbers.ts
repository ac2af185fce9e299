import { LARGEST_BUDGET } from "@/lib/contracts/money";

/** A number from a field of type "number", if it lies within the limits. */
export function numberWithin(typed: string, least: number, most: number): number | undefined {
  const value = Number(typed);
  return typed.trim() !== "" && value >= least && value <= most ? value : undefined;
}

export function amountOf(typed: string): number | undefined {
  return numberWithin(typed, Number.MIN_VALUE, LARGEST_BUDGET);
}

/** Today where the shopper is, written like 2026-12-24. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function isComingDay(typed: string): boolean {
  return /^\d{4}-/.test(typed) && typed >= today();
}
