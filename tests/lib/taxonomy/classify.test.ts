import { expect, test } from "vitest";
import type { Language } from "@/lib/contracts/language";
import type { Product } from "@/lib/contracts/product";
import { classifyProduct } from "@/lib/taxonomy/classify";
import { GOODS } from "@/lib/taxonomy/goods";
import { interestById } from "@/lib/taxonomy/interests";

function classify(title: string, language: Language = "en") {
  const blank = {
    description: "",
    translations: {},
    category: null,
    tags: [],
    minAge: null,
    gender: null,
    allergens: null,
  };
  return classifyProduct({ ...blank, title } as unknown as Product, language);
}

test.each([
  ["Acme X7 DSLR Camera with 18-55mm Lens | Built-in Wi-Fi", "photography", "hiking"],
  ["Sterling Silver Tennis Bracelet for Women", "jewellery", "tennis"],
  ["Women's Cat Eye Sunglasses Polarized Retro", "sunglasses", "cats"],
  ["Indoor Cycling Exercise Bike with Flywheel", "fitness", "cycling"],
  ["Tea Tree Shampoo, Deep Cleans, 10 fl oz", "hair_care", "tea"],
  ["Long Sleeve Blouse Wine Red XL", "fashion", "wine"],
])("%s serves %s, not %s", (title, served, other) => {
  const ids = classify(title).interests.map(({ id }) => id);
  expect(ids).toContain(served);
  expect(ids).not.toContain(other);
});

test.each<[string, Language, boolean]>([
  ["Gin sans alcool", "fr", false],
  ["Coffret de vins rouges", "fr", true],
  ["Whiskygläser mit Gravur", "de", true],
  ["Sparschwein aus Keramik", "de", false],
  ["Alkoholfreier Sekt", "de", false],
  ["ノンアルコールビール 6本セット", "ja", false],
  ["純米大吟醸 720ml", "ja", true],
  ["エンジン模型", "ja", false],
  ["Набор бокалов для вина", "ru", true],
  ["Безалкогольное пиво", "ru", false],
  ["Cerveza artesanal", "es", true],
  ["Sparkling wine (non-alcoholic)", "en", false],
  ["Gin rummy card game", "en", false],
])("whether %s is about alcohol", (title, language, expected) => {
  expect(classify(title, language).traits.includes("alcohol")).toBe(expected);
});

test.each<[string, Language, number | null]>([
  ["Science kit, ages 8-12", "en", 8],
  ["Puzzle for 3 years and up", "en", 3],
  ["Brettspiel ab 10 Jahren", "de", 10],
  ["Jeu de cartes dès 6 ans", "fr", 6],
  ["積み木 3歳以上", "ja", 3],
  ["Конструктор от 5 лет", "ru", 5],
  ["Cheddar aged 2 years", "en", null],
  ["Game for 2-4 players", "en", null],
])("the minimum age of %s", (title, language, age) => {
  expect(classify(title, language).minAge).toBe(age);
});

test("a refill is no gift, but a pen with one is", () => {
  expect(classify("Ballpoint pen refills, pack of 5").isGift).toBe(false);
  expect(classify("Ballpoint pen with spare refill").isGift).toBe(true);
});

test("goods serve only interests that exist", () => {
  expect(GOODS.filter(({ serves }) => serves && !interestById(serves))).toEqual([]);
});
