import { expect, test } from "vitest";
import type { Language } from "@/lib/contracts/language";
import { inferFacts } from "@/lib/facts/infer";

function infer(title: string, language: Language = "en") {
  return inferFacts({ title, description: "", category: null, tags: [] }, language);
}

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
  expect(infer(title, language).contains.includes("alcohol")).toBe(expected);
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
  expect(infer(title, language).minAge).toBe(age);
});

test("a refill is no gift, but a pen with one is", () => {
  expect(infer("Ballpoint pen refills, pack of 5").supply).toBe("refills");
  expect(infer("Ballpoint pen with spare refill").supply).toBeNull();
});

test.each(["Comes with a bottle of red wine.", "Ce coffret contient une bouteille de vin rouge."])(
  "under a foreign title, a description is read in its own language: %s",
  (description) => {
    const { contains } = inferFacts({ title: "Coffret gourmand", description, category: null, tags: [] }, "en");
    expect(contains).toContain("alcohol");
  },
);
