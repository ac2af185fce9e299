import { UserError } from "@/lib/contracts/errors";
import { addDays, todayIn } from "./calendar";
import type { RateTable, ShopSettings } from "./settings-schema";
import shippedRates from "./shipped-rates.json";

const FRESH_DAYS = 30;

type RateSettings = Pick<ShopSettings, "rates" | "refreshedRates">;

/** The newer of the table that ships with the product and the merchant's last refresh. */
export function currentRateTable({ refreshedRates }: RateSettings): RateTable {
  return refreshedRates && refreshedRates.date >= shippedRates.date ? refreshedRates : shippedRates;
}

/** How many units of `to` one unit of `from` is worth. The merchant's own rate for the pair comes first. */
export function exchangeRate(settings: RateSettings, from: string, to: string): number {
  return findRate(settings, from, to).rate;
}

/** The date of the pair's rate, if it is too old for a converted amount to be stated as fact. */
export function staleRateDate(settings: RateSettings, from: string, to: string): string | undefined {
  const { date } = findRate(settings, from, to);
  return date && date < addDays(todayIn("UTC"), -FRESH_DAYS) ? date : undefined;
}

/** A merchant's own rate has no date: it holds until they change it. */
function findRate(settings: RateSettings, from: string, to: string): { rate: number; date?: string } {
  if (from === to) return { rate: 1 };
  const own = settings.rates[`${from}/${to}`];
  if (own) return { rate: own };
  const ownInverse = settings.rates[`${to}/${from}`];
  if (ownInverse) return { rate: 1 / ownInverse };

  for (const { date, perEuro } of [currentRateTable(settings), shippedRates as RateTable]) {
    const [fromRate, toRate] = [perEuro[from], perEuro[to]];
    if (fromRate && toRate) return { rate: toRate / fromRate, date };
  }
  throw new UserError(`The shop has no exchange rate from ${from} to ${to}.`, `Give the amount in ${to}.`);
}
