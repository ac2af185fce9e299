import { z } from "zod";
import { isCurrency } from "@/lib/contracts/currencies";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import type { Database } from "@/lib/platform/database/database";
import { currentRateTable } from "./rates";
import { readSettings, saveSettings } from "./settings";
import type { RateTable } from "./settings-schema";

const TIMEOUT_MS = 15_000;

const publishedRates = z.object({ date: z.iso.date(), eur: z.record(z.string(), z.number()) });

/** Fetches today's rates. A currency that the source leaves out goes by the shipped table, under that table's date. */
export async function refreshRates(db: Database, url: string): Promise<RateTable> {
  const { date, eur } = await fetchRates(url);
  const fresh = Object.entries(eur)
    .map(([code, rate]): [string, number] => [code.toUpperCase(), rate])
    .filter(([code, rate]) => isCurrency(code) && rate > 0);
  const before = currentRateTable(await readSettings(db));
  if (date < before.date) {
    throw new UserError(
      `Those rates are of ${date}, older than the ${before.date} ones in use.`,
      "Try a newer source.",
    );
  }
  const refreshedRates = { date, perEuro: { EUR: 1, ...Object.fromEntries(fresh) } };
  await saveSettings(db, { refreshedRates });
  return refreshedRates;
}

async function fetchRates(url: string): Promise<z.infer<typeof publishedRates>> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const rates = publishedRates.safeParse(await response.json());
    if (!rates.success) throw new Error('it is not of the form {"date": "2026-12-24", "eur": {"usd": 1.1}}');
    return rates.data;
  } catch (error) {
    throw new UserError(
      `No rates could be read from ${url} (${errorMessage(error)}).`,
      "The old rates stay in use. Try again later, or set your own with `giftgenius settings rates`.",
    );
  }
}
