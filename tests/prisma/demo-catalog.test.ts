import { readdirSync, readFileSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";

type Row = Record<string, string>;

const TRANSLATIONS = ["_fr", "_ja", "_ru", "_de", "_es", "_it"];
const VARIANT_COLUMNS = ["id", "price", "currency", "stock", "variant_id", "sku", "options"];
const MAIN_INTERESTS = ["football", "board games", "gardening", "tech", "fitness"];
const POPULAR_INTERESTS = words("video games, cooking, coffee, tea, reading, music, travel, yoga, hiking, art, pets");
const OTHER_INTERESTS = words(`baking, wine, beer, barbecue, photography, astronomy, science, dinosaurs, anime,
  basketball, tennis, golf, cycling, fishing, skiing, puzzles, knitting, diy, birdwatching, history, cars, movies,
  theatre, dance, writing, fashion`);

const rows = parse<Row>(readFileSync("prisma/demo/catalog.csv"), { columns: true });
const gifts = rows.filter((row, index) => rows.findIndex(({ id }) => id === row.id) === index);

function words(list = "") {
  return list.split(/,\s*/);
}

const variantsOf = (gift: Row) => rows.filter(({ id }) => id === gift.id);
const inStock = (row: Row) => row.stock !== "0";
const buyable = (tag: string) =>
  gifts.filter((gift) => words(gift.tags).includes(tag) && variantsOf(gift).some(inStock));
const repeats = (values: unknown[]) => values.filter((value, index) => values.indexOf(value) !== index);

describe("the demo catalog's range", () => {
  it("has at least 220 gifts from $5 to $500", () => {
    const prices = rows.map(({ price }) => Number(price));
    expect(gifts.length).toBeGreaterThanOrEqual(220);
    expect([Math.min(...prices), Math.max(...prices)]).toEqual([5, 500]);
    expect(new Set(rows.map(({ currency }) => currency))).toEqual(new Set(["USD"]));
  });

  it.each([
    ...MAIN_INTERESTS.map((tag) => ({ tag, least: 7 })),
    ...POPULAR_INTERESTS.map((tag) => ({ tag, least: 5 })),
    { tag: "crowd-pleaser", least: 15 },
  ])("offers $least or more gifts tagged $tag, most of them under $50", ({ tag, least }) => {
    const choice = buyable(tag);
    expect(choice.length).toBeGreaterThanOrEqual(least);
    expect(choice.filter(({ price }) => Number(price) < 50).length).toBeGreaterThan(choice.length / 2);
  });

  it("serves many more interests", () => {
    expect(OTHER_INTERESTS.filter((tag) => buyable(tag).length === 0)).toEqual([]);
  });

  it.each(["baby", "kids", "teens", "seniors"])("has a choice for %s", (tag) => {
    expect(buyable(tag).length).toBeGreaterThanOrEqual(5);
  });

  it("has gifts that are sold out, wholly or in one variant, and gifts stocked for a team", () => {
    const short = gifts.map(variantsOf).filter((variants) => !variants.every(inStock));
    expect(short.filter((variants) => !variants.some(inStock)).length).toBeGreaterThanOrEqual(5);
    expect(short.filter((variants) => variants.some(inStock)).length).toBeGreaterThanOrEqual(3);
    expect(gifts.filter(({ stock }) => Number(stock) >= 200).length).toBeGreaterThanOrEqual(5);
  });

  it("counts the stock of physical gifts only", () => {
    expect(new Set(gifts.map(({ delivery }) => delivery))).toEqual(new Set(["physical", "digital"]));
    for (const gift of gifts) {
      for (const { stock } of variantsOf(gift))
        expect(stock, gift.id).toMatch(gift.delivery === "digital" ? /^$/ : /^\d+$/);
    }
  });

  it.each([
    ["gender", /^female$/],
    ["gender", /^male$/],
    ["allergens", /nuts/],
    ["allergens", /^none$/],
    ["lead_days", /^\d+$/],
    ["ships_to", /^[A-Z]{2}/],
    ["tags", /\bscented/],
    ["tags", /alcohol-free/],
  ])("gives filters a gift whose %s matches %s", (column, pattern) => {
    expect(gifts).toContainEqual(expect.objectContaining({ [column]: expect.stringMatching(pattern) }));
  });

  it.each(["alcohol", "kitchen knife"])("keeps gifts tagged %s for adults", (tag) => {
    expect(new Set(buyable(tag).map(({ min_age }) => min_age))).toEqual(new Set(["18"]));
  });
});

describe("the demo catalog's rows", () => {
  it("have readable ids and their own SKUs", () => {
    for (const { id } of gifts) expect(id).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
    expect(repeats(rows.map(({ sku }) => sku))).toEqual([]);
  });

  it("tell variants apart, and state a gift's details only once", () => {
    const families = gifts.map(variantsOf).filter((variants) => variants.length > 1);
    expect(families.length).toBeGreaterThan(gifts.length * 0.15);
    expect(repeats(families.flat().map(({ variant_id }) => variant_id))).toEqual([]);
    for (const variants of families) {
      expect(repeats(variants.map(({ options }) => options))).toEqual([]);
      for (const row of variants.slice(1)) {
        expect(VARIANT_COLUMNS).toEqual(expect.arrayContaining(Object.keys(row).filter((column) => row[column])));
      }
    }
  });

  it.each(["", ...TRANSLATIONS])("each have their own title%s and description", (suffix) => {
    for (const column of [`title${suffix}`, `description${suffix}`]) {
      expect(gifts.filter((gift) => !gift[column]?.trim())).toEqual([]);
      expect(repeats(gifts.map((gift) => gift[column]))).toEqual([]);
    }
  });

  it("use Japanese and Russian script in those languages' columns", () => {
    for (const gift of gifts) {
      expect(gift.description_ja).toMatch(/[\p{Script=Hiragana}\p{Script=Katakana}]/u);
      expect(gift.description_ru).toMatch(/\p{Script=Cyrillic}/u);
    }
  });

  it("each have a picture, with none left over and under 3 MB in all", () => {
    const pictures = readdirSync("public/demo")
      .filter((name) => name !== "CREDITS.md")
      .map((name) => `/demo/${name}`);
    expect(gifts.map(({ image }) => image).sort()).toEqual(pictures.sort());
    expect(pictures.reduce((bytes, path) => bytes + statSync(`public${path}`).size, 0)).toBeLessThan(3_000_000);
  });
});
