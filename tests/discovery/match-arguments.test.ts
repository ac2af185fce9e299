import { expect, test } from "vitest";
import { ownGoldenSet } from "@/discovery/golden/golden-set";
import { matchArguments } from "@/discovery/score/match-arguments";

const golden = ownGoldenSet();

function wrongIn(expected: Record<string, unknown>, given: Record<string, unknown>, absent: string[] = []) {
  const one = { ...golden.cases[0]!, arguments: expected, absent };
  return [...matchArguments(one, given, golden)].filter(([, right]) => !right).map(([path]) => path);
}

test.each([
  ["Soccer", "board games"],
  ["ボードゲーム好き", "サッカー", "chess"],
  ["FUTBOL", "juegos de mesa"],
])("free text is right in other words, in any order: %s, %s", (...segments) =>
  expect(wrongIn({ segments: ["football_fan", "board_games"] }, { segments })).toEqual([]),
);

test("a word inside another is not that word", () => {
  expect(wrongIn({ segments: ["tea"] }, { segments: ["steak"] })).toEqual(["segments"]);
});

test("ids must be the same ones, no more and no longer", () => {
  expect(wrongIn({ giftIds: ["a", "b"] }, { giftIds: ["b", "a"] })).toEqual([]);
  expect(wrongIn({ giftIds: ["a", "b"] }, { giftIds: ["a", "b", "c"] })).toEqual(["giftIds"]);
  expect(wrongIn({ giftId: "ball" }, { giftId: "ball-5" })).toEqual(["giftId"]);
});

test("each field of an object counts by itself, and extra ones cost nothing", () => {
  const expected = { budget: { max: 50, currency: "USD" } };
  expect(wrongIn(expected, { budget: { max: 60, min: 5, currency: "usd" }, limit: 3 })).toEqual(["budget.max"]);
  expect(wrongIn(expected, { budget: "cheap" })).toEqual(["budget.max", "budget.currency"]);
});

test("a guessed argument is wrong, and a null one is not given", () => {
  expect(wrongIn({}, { budget: { max: 50 } }, ["budget"])).toEqual(["budget"]);
  expect(wrongIn({}, { budget: null }, ["budget"])).toEqual([]);
});
