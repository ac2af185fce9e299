import { UserError } from "@/lib/contracts/errors";
import type { RateTable, ShopSettings } from "./settings-schema";
import shippedRates from "./shipped-rates.json";

type RateSettings = Pick<ShopSettings, "rates" | "refreshedRates">;

/** The newer of the table that ships with the product and the merchant's last refresh. */
export function currentRateTable({ refreshedRates }: RateSettings): RateTable {
  return refreshedRates && refreshedRates.date >= shippedRates.date ? refreshedRates : shippedRates;
}

/** How many units of `to` one unit of `from` is worth. The merchant's own rate for the pair comes first. */
export function exchangeRate(settings: RateSettings, from: string, to: string): number {
  if (from === to) return 1;
  const own = settings.rates[`${from}/${to}`];
  if (own) return own;
  const ownInverse = settings.rates[`${to}/${from}`];
  if (ownInverse) return 1 / ownInverse;

  const { perEuro } = currentRateTable(settings);
  const [fromRate, toRate] = [perEuro[from], perEuro[to]];
  if (fromRate && toRate) return toRate / fromRate;
  throw new UserError(`The shop has no exchange rate from ${from} to ${to}.`, `Give the amount in ${to}.`);
}
