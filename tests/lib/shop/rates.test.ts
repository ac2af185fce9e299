import { expect, onTestFinished, test, vi } from "vitest";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { exchangeRate, staleRateDate } from "@/lib/shop/rates";
import { refreshRates } from "@/lib/shop/refresh-rates";
import { readSettings } from "@/lib/shop/settings";
import shippedRates from "@/lib/shop/shipped-rates.json";
import { serveOnLoopback } from "../../support/loopback";
import { openTestPlatform } from "../../support/platform";

async function serveRates(body: string) {
  const { url, close } = await serveOnLoopback((_request, response) => response.end(body));
  onTestFinished(close);
  return url;
}

test("a merchant's own rate wins, in both directions", () => {
  const settings = { rates: { "EUR/USD": 2 } };
  expect([exchangeRate(settings, "EUR", "USD"), exchangeRate(settings, "USD", "EUR")]).toEqual([2, 0.5]);
});

test("an unknown rate is an error, never 1:1", () => {
  expect(() => exchangeRate({ rates: {} }, "UYW", "USD")).toThrow(/no exchange rate from UYW to USD/);
});

test("a refresh replaces the rates that it has and keeps the rest; a failed one changes nothing", async () => {
  const { db } = await openTestPlatform();
  const shippedYen = exchangeRate({ rates: {} }, "EUR", "JPY");
  await refreshRates(db, await serveRates(JSON.stringify({ date: "2099-01-01", eur: { usd: 3, btc: 0.1 } })));
  await expect(refreshRates(db, await serveRates("<html>"))).rejects.toThrow(/old rates stay in use/);

  const settings = await readSettings(db);
  expect([exchangeRate(settings, "EUR", "USD"), exchangeRate(settings, "EUR", "JPY")]).toEqual([3, shippedYen]);
});

test("a rate is stale after 30 days, by its own date, and the merchant's own never is", async () => {
  const { db } = await openTestPlatform();
  const today = todayIn("UTC");
  await refreshRates(db, await serveRates(JSON.stringify({ date: today, eur: { usd: 1.2 } })));
  const settings = { ...(await readSettings(db)), rates: { "GBP/USD": 1.3 } };
  onTestFinished(() => void vi.useRealTimers());

  vi.setSystemTime(addDays(today, 30));
  expect(staleRateDate(settings, "EUR", "USD")).toBeUndefined();
  vi.setSystemTime(addDays(today, 31));
  expect(["EUR", "JPY", "GBP", "USD"].map((from) => staleRateDate(settings, from, "USD"))).toEqual([
    today,
    shippedRates.date,
    undefined,
    undefined,
  ]);
});
