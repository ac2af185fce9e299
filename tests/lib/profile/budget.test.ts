import fc from "fast-check";
import { expect, test } from "vitest";
import { readProfile } from "@/lib/profile";

const SEEDED = { seed: 7, numRuns: 100 };

function read(description: string, shopCurrency = "USD", locale = "en") {
  return readProfile({ description }, { locale, shopCurrency });
}

const LIMITS: Record<string, ((price: string) => string)[]> = {
  "en-US": [(price) => `under ${price}`, (price) => `My sister, 31, likes tea. No more than ${price}.`],
  "fr-FR": [(price) => `moins de ${price}`, (price) => `Ma sœur, 31 ans, aime le thé, ${price} maximum`],
  "de-DE": [(price) => `bis zu ${price}`, (price) => `Meine Schwester, 31, mag Tee, höchstens ${price}`],
  "es-ES": [(price) => `hasta ${price}`, (price) => `Mi hermana de 31 años, no más de ${price}`],
  "ru-RU": [(price) => `до ${price}`, (price) => `Сестре 31 год, любит чай, не дороже ${price}`],
  "ja-JP": [(price) => `${price}以内`, (price) => `31歳の姉、予算は${price}です`],
};
const RANGES: Record<string, (low: string, high: string) => string> = {
  "en-US": (low, high) => `between ${low} and ${high}`,
  "fr-FR": (low, high) => `entre ${low} et ${high}`,
  "de-DE": (low, high) => `von ${low} bis ${high}`,
  "es-ES": (low, high) => `de ${low} a ${high}`,
  "ru-RU": (low, high) => `от ${low} до ${high}`,
  "ja-JP": (low, high) => `${low}から${high}まで`,
};

const locales = fc.constantFrom(...Object.keys(LIMITS));
const currencies = fc.constantFrom("EUR", "GBP", "CHF", "RUB");
const amounts = fc.oneof(
  fc.integer({ min: 1, max: 999 }),
  fc.integer({ min: 1000, max: 5_000_000 }),
  fc.integer({ min: 1, max: 999_999 }).map((cents) => cents / 100),
);

function price(amount: number, currency: string, locale: string) {
  return amount.toLocaleString(locale, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" });
}

test("a limit is read as each country writes prices", () => {
  fc.assert(
    fc.property(locales, amounts, currencies, (locale, max, currency) => {
      for (const phrase of LIMITS[locale]!) {
        expect(read(phrase(price(max, currency, locale)), "USD", locale).budget).toEqual({ max, currency });
      }
    }),
    SEEDED,
  );
});

test("a range keeps both ends, the lower first", () => {
  fc.assert(
    fc.property(locales, amounts, amounts, currencies, (locale, one, other, currency) => {
      const range = RANGES[locale]!(price(one, currency, locale), price(other, currency, locale));
      const [min, max] = [Math.min(one, other), Math.max(one, other)];
      expect(read(range, "USD", locale).budget).toEqual({ min, max, currency });
    }),
    SEEDED,
  );
});

test("an age and a price are never taken for each other", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 120 }), (age, max) => {
      for (const description of [
        `my son, ${age}, $${max}`,
        `${max} dollars for a ${age}-year-old`,
        `${age}歳、${max}ドル`,
      ]) {
        expect(read(description)).toMatchObject({ recipient: { age }, budget: { max, currency: "USD" } });
      }
      expect(read(`she is ${age}`).budget).toBeUndefined();
      expect(read(`for my son, under ${max}`).recipient.age).toBeUndefined();
    }),
    SEEDED,
  );
});

test.each([
  ["$30", "CAD", 30, "CAD"],
  ["$300", "MXN", 300, "MXN"],
  ["$30", "EUR", 30, "USD"],
  ["US$30", "CAD", 30, "USD"],
  ["under 30", "GBP", 30, "GBP"],
  ["30", "EUR", 30, "EUR"],
  ["¥500", "CNY", 500, "CNY"],
  ["５０００円", "USD", 5000, "JPY"],
  ["1.5万円", "USD", 15_000, "JPY"],
  ["予算は50", "USD", 50, "USD"],
  ["12.500 KWD", "USD", 12.5, "KWD"],
  ["two hundred dollars", "USD", 200, "USD"],
  ["quatre-vingts euros", "USD", 80, "EUR"],
  ["до пяти тысяч рублей", "USD", 5000, "RUB"],
  ["$50, no, make it $30", "USD", 30, "USD"],
])("%s in a shop that sells in %s is %d %s", (description, shopCurrency, max, currency) => {
  expect(read(description, shopCurrency).budget).toEqual({ max, currency });
});

test.each([
  "$0",
  "under 99999999999999999999",
  "by 24.12.2026",
  "she has a $500 camera",
  "top 10 gifts",
  "over 50",
  "compare 1, 2 and 3",
  "he wears size 10",
])("%s is no budget, so one is asked for", (description) => {
  expect(read(description).budget).toBeUndefined();
  expect(read(description).missing).toContain("budget");
});
