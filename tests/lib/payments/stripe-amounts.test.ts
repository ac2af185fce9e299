import fc from "fast-check";
import { expect, test } from "vitest";
import { CURRENCIES } from "@/lib/contracts/currencies";
import { toMinor } from "@/lib/contracts/money";
import { fromStripeAmount, toStripeAmount } from "@/lib/payments/stripe-amounts";

test.each([
  [19.99, "USD", 1999],
  [500, "JPY", 500],
  [500, "ISK", 50_000],
  [500, "HUF", 50_000],
  [500, "MGA", 500],
  [500.2, "MGA", undefined],
  [5.12, "KWD", 5120],
  [5.124, "KWD", undefined],
])("%d %s is %s to Stripe", (amount, currency, expected) => {
  expect(toStripeAmount(toMinor(amount, currency), currency)).toBe(expected);
});

test("an amount is charged exactly or not at all", () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 12n), fc.constantFrom(...CURRENCIES), (minor, currency) => {
      const charged = toStripeAmount(minor, currency);
      fc.pre(charged !== undefined);
      expect(fromStripeAmount(charged, currency)).toBe(minor);
    }),
    { seed: 6, numRuns: 500 },
  );
});
