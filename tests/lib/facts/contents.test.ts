import { expect, test } from "vitest";
import type { Language } from "@/lib/contracts/language";
import { inferFacts } from "@/lib/facts/infer";

type Case = [trait: string, title: string, language?: Language, description?: string];

/** What an exclusion would keep it out for: what it holds, and what it may hold. */
function hazardsOf(title: string, language: Language = "en", description = "") {
  const { form, contains, mayContain } = inferFacts({ title, description, category: null, tags: [] }, language);
  return [form, ...contains, ...mayContain];
}

test.each<Case>([
  ["alcohol", "Glenfiddich 12 Year Old"],
  ["alcohol", "Barolo 2018"],
  ["alcohol", "Old Harbour Reserve 70cl"],
  ["alcohol", "Nightfall", "en", "Supple and long. 13.5% vol."],
  ["alcohol", "Nightfall", "en", "Supple and long. 13.0% vol."],
  ["alcohol", "Château Belair 2016", "fr"],
  ["alcohol", "Alter Förster 0,7 l", "de"],
  ["alcohol", "雪の峰 720ml", "ja"],
  ["food", "Maison Dupont Assorted 600g"],
  ["alcohol", "Irish Whiskey Miniature"],
  ["food", "Lindt Lindor"],
  ["fragrance", "Fig & Cedar Soy Candle"],
  ["fragrance", "Nuit Blanche EDP 50ml"],
  ["blade", "Throwing Knives Set of 3"],
  ["blade", "Opinel No. 8"],
  ["tobacco", "E-Liquid Starter Kit"],
  ["gambling", "Lottery Ticket Bundle"],
  ["animal_materials", "Goose Down Throw Blanket"],
])("%s is found in %s", (trait, ...product) => {
  expect(hazardsOf(...product)).toContain(trait);
});

test.each<Case>([
  ["alcohol", "Garden Blend Non-Alcoholic Spirit 70cl"],
  ["alcohol", "Clear Head", "en", "Crisp and dry. 0.5% vol."],
  ["alcohol", "Extra Virgin Olive Oil 75cl"],
  ["alcohol", "Steel Water Bottle 700ml"],
  ["alcohol", "Guinness World Records 2026"],
  ["alcohol", "Spirit Level 24 inch"],
  ["alcohol", "Moon Saga 2 Vol 3"],
  ["alcohol", "Tribal Spirit Jigsaw Puzzle"],
  ["blade", "Razor Pro Kick Scooter"],
  ["food", "Stainless Steel Slow Cooker"],
  ["food", "Pierre à pizza", "fr"],
  ["food", "Merino DK Yarn 100g"],
  ["food", "Pocket 5G Hotspot"],
  ["fragrance", "Unscented Pillar Candle"],
  ["fragrance", "Brass Candle Holder"],
  ["nuts", "Nussknacker aus dem Erzgebirge", "de"],
  ["leather", "The Commuter Bag", "en", "Cork, a kind alternative to leather."],
])("%s is not found in %s", (trait, ...product) => {
  expect(hazardsOf(...product)).not.toContain(trait);
});
