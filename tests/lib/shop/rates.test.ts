import { expect, onTestFinished, test } from "vitest";
import { exchangeRate } from "@/lib/shop/rates";
import { refreshRates } from "@/lib/shop/refresh-rates";
import { readSettings } from "@/lib/shop/settings";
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
