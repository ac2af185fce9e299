import fc from "fast-check";
import { expect, test } from "vitest";
import { CURRENCIES } from "@/lib/contracts/currencies";
import { MAX_PRICE, toMinor, toMoney } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";

const SEEDED = { seed: 1225, numRuns: 2000 };
const currency = fc.constantFrom(...CURRENCIES);

test("any price survives the trip to a JSON number and back", () => {
  fc.assert(
    fc.property(fc.bigInt(0n, MAX_PRICE), currency, (minor, code) => {
      const { amount } = JSON.parse(JSON.stringify(toMoney(minor, code)));
      expect(toMinor(amount, code)).toBe(minor);
    }),
    SEEDED,
  );
});

test("rounding down and up brackets any amount", () => {
  fc.assert(
    fc.property(fc.double({ min: Number.MIN_VALUE, max: 1e9, noNaN: true }), currency, (amount, code) => {
      const [down, up] = [toMinor(amount, code, "down"), toMinor(amount, code, "up")];
      expect(toMoney(down, code).amount).toBeLessThanOrEqual(amount);
      expect(toMoney(up, code).amount).toBeGreaterThanOrEqual(amount);
      expect(up - down).toBeLessThanOrEqual(1n);
    }),
    SEEDED,
  );
});

test.each([
  [19.99, "USD", 1999n],
  [1.005, "USD", 101n],
  [5000, "JPY", 5000n],
  ["1.234", "KWD", 1234n],
  [25_000_000, "IDR", 2_500_000_000n],
])("%s %s is %s minor units", (amount, code, minor) => {
  expect(toMinor(amount, code)).toBe(minor);
});

test("a price is shown with ISO's digits, even where Intl has fewer", () => {
  expect(formatMoney({ amount: 1500.5, currency: "HUF" }, "en")).toMatch(/1,500\.50/);
  expect(formatMoney({ amount: 34, currency: "USD" }, "en")).toBe("$34");
});
