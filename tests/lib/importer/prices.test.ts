import fc from "fast-check";
import { expect, test } from "vitest";
import type { ImportChoices } from "@/lib/contracts/import";
import { readPrice } from "@/lib/importer/values/price";
import { saveSettings } from "@/lib/shop/settings";
import { csvOf, dryRun, emptyShop, pricesIn, problemsIn, refusalFrom, workbookOf } from "./support";

const tableOf = (...prices: string[]) => [["title", "price"], ...prices.map((price, n) => [`Gift ${n}`, price])];

async function amounts(prices: string[], choices: ImportChoices) {
  return Object.values(pricesIn(await dryRun(csvOf(tableOf(...prices)), choices))).flat();
}

test.each([
  ["1.234,56 €", "EUR", 1234.56],
  ["$1,234.56", "USD", 1234.56],
  ["1\u202F234,5 руб.", "RUB", 1234.5],
  ["CHF 1'234.50", "CHF", 1234.5],
  ["Rs.1,23,456", "INR", 123456],
  ["49,- kr", "SEK", 49],
  ["12€50", "EUR", 12.5],
  ["¥1,234", "JPY", 1234],
  ["１，２３４円（税込）", "JPY", 1234],
  ["1.250.000 ₫", "VND", 1250000],
  ["12.500", "KWD", 12.5],
  ["1.999E+01", "USD", 19.99],
  ["$.99", "USD", 0.99],
  ["16.528926", "EUR", 16.53],
])("%s is read as written", async (text, currency, amount) => {
  expect(await amounts([text], { currency })).toEqual([amount]);
});

test.each([
  "15/20",
  "$79.00 $19.00",
  "from 12",
  "10-15",
  "-5",
  "(5)",
  "1.2.3",
  "12,34,5",
  "NaN",
  "#REF!",
  "1e30",
  "5%",
  "12 kg",
])("%s is no price, and holds its product back", async (text) => {
  const report = await dryRun(csvOf(tableOf("9", text)), { currency: "USD" });
  expect(report.gifts[1]).toMatchObject({ live: false, variants: [{ price: null, available: false }] });
  expect(problemsIn(report)).toEqual(["3 unreadable_price"]);
});

test("1,234 is settled by other prices or a flag, and never guessed", async () => {
  const report = await dryRun(csvOf(tableOf("1,234", "15")), { currency: "EUR" });
  expect(pricesIn(report)).toEqual({ "Gift 0": [null], "Gift 1": [15] });
  expect(report.problems).toMatchObject([{ row: 2, message: expect.stringContaining("--decimal-mark") }]);
  expect(await amounts(["1,234", "9.50"], { currency: "EUR" })).toEqual([1234, 9.5]);
  expect(await amounts(["1.234", "9,50"], { currency: "EUR" })).toEqual([1234, 9.5]);
  expect(await amounts(["1,234", "9,50"], { currency: "EUR" })).toEqual([null, 9.5]);
  expect(await amounts(["1,234", "9,50", "9.50"], { currency: "EUR" })).toEqual([null, 9.5, 9.5]);
  expect(await amounts(["1,234"], { currency: "EUR", decimalMark: "." })).toEqual([1234]);
  expect(await amounts(["1,234"], { currency: "EUR", decimalMark: "," })).toEqual([1.23]);
});

test("a number in a workbook or in JSON is exact", async () => {
  expect(pricesIn(await dryRun(workbookOf(tableOf("1.234", "19.99")), { currency: "USD" }))).toEqual({
    "Gift 0": [1.23],
    "Gift 1": [19.99],
  });
  expect(pricesIn(await dryRun('[{"title":"Mug","price":1.236}]', { currency: "USD" }))).toEqual({ Mug: [1.24] });
});

test("a price that an unquoted comma has split is not read as its first half", async () => {
  const report = await dryRun(["title,price", "Mug,12,50", "Sofa,$1,299.00", "Bowl,8"], { currency: "USD" });
  expect(report.gifts.map(({ live }) => live)).toEqual([false, false, true]);
  expect(problemsIn(report)).toEqual(["2 split_price", "3 split_price"]);
});

test("a file that names no currency is refused with the flag that settles it", async () => {
  const refusal = await refusalFrom(dryRun(csvOf(tableOf("$5"))));
  expect(refusal).toMatchObject({ code: "currency_needed", columns: ["title", "price"] });
  expect(refusal.message).toContain("--currency");
});

test("the shop's own currency fills in, unless the prices speak against it", async () => {
  const { shop, load } = await emptyShop();
  await load(csvOf(tableOf("5 €")));
  expect(await load(csvOf(tableOf("6")))).toMatchObject({ currency: "EUR", problems: [{ code: "assumed_currency" }] });
  expect(await refusalFrom(load(csvOf(tableOf("$6"))))).toMatchObject({ code: "currency_needed" });
  await saveSettings(shop.db, { currency: "CAD" });
  expect(await load(csvOf(tableOf("$6")))).toMatchObject({ currency: "CAD", problems: [] });
});

test("prices are never converted or relabelled", async () => {
  expect(await refusalFrom(dryRun(csvOf(tableOf("5 EUR")), { currency: "USD" }))).toMatchObject({
    code: "currency_conflict",
  });
  expect(await refusalFrom(dryRun(csvOf(tableOf("5 EUR", "6 USD"))))).toMatchObject({ code: "currency_needed" });
  expect(await amounts(["5 EUR", "6 USD"], { currency: "USD" })).toEqual([null, 6]);
  expect(await amounts(["5 EUR", "7 €", "£6"], {})).toEqual([5, 7, null]);
});

test("any amount, as any locale writes it, is read back exactly", () => {
  const locales = fc.constantFrom(
    "en-US",
    "de-DE",
    "fr-FR",
    "de-CH",
    "ru-RU",
    "es-ES",
    "en-IN",
    "pt-BR",
    "nl-NL",
    "ar-EG",
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2e9 }), locales, (cents, locale) => {
      const text = new Intl.NumberFormat(locale, { style: "currency", currency: "EUR" }).format(cents / 100);
      expect(readPrice(text, undefined, { currency: "EUR", markIsGiven: false })).toBe(BigInt(cents));
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("no text makes the price reader throw or give less than one unit", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0123456789.,' eE+-$€") }), (text) => {
      const price = readPrice(text, undefined, { currency: "USD", markIsGiven: false });
      expect(typeof price === "string" || price > 0n).toBe(true);
    }),
    { seed: 4, numRuns: 3000 },
  );
});
