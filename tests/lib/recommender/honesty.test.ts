import { afterEach, describe, expect, test, vi } from "vitest";
import { saveSettings } from "@/lib/shop/settings";
import shippedRates from "@/lib/shop/shipped-rates.json";
import { shopOf, usd } from "./support";

afterEach(() => vi.useRealTimers());

describe("advice", async () => {
  const { recommend } = await shopOf(
    { title: "Travel chess set", price: 20 },
    { title: "Walnut chess board", price: 58 },
    { title: "Marble chess pieces", price: 90 },
    { title: "Digital chess clock", price: 55, stock: 0 },
    "Strategy board game",
  );

  test("gives figures that a second call bears out", async () => {
    const { meta } = await recommend("chess", { budget: usd(50) });
    expect(meta.advice).toContain("2 more from $58");
    expect((await recommend("chess", { budget: usd(90) })).meta.totalCandidates).toBe(meta.totalCandidates + 2);
  });

  test("names what the shop does have, and never pads", async () => {
    const { items, meta } = await recommend("trivia");
    expect(items).toEqual([]);
    expect(meta).toMatchObject({ unmatched: ["trivia"], advice: expect.stringContaining("board games") });
  });

  test("says so when a date has passed or a category does not exist", async () => {
    expect((await recommend("chess", { neededBy: "2020-01-01" })).meta).toMatchObject({
      returned: 0,
      advice: expect.stringContaining("passed"),
    });
    expect((await recommend("chess", { category: "Shoes" })).meta).toMatchObject({
      returned: 0,
      advice: expect.stringContaining("no such category"),
    });
  });
});

describe("money", () => {
  test("a budget in another currency is converted at the shop's rate, and shown beside the price", async () => {
    const { recommend, services } = await shopOf(
      { title: "Chess set", price: "15.350", currency: "KWD" },
      { title: "Chess clock", price: "15.351", currency: "KWD" },
    );
    await saveSettings(services.db, { rates: { "JPY/KWD": 0.002 } });
    const { items, meta } = await recommend("chess", { budget: { max: 7675, currency: "JPY" } });
    expect(items).toMatchObject([
      { price: { amount: 15.35, currency: "KWD" }, approxPrice: { amount: 7675, currency: "JPY" } },
    ]);
    expect(meta.advice).toContain("1 more from ¥7,676");
  });

  test("an unknown rate is an error", async () => {
    const { callForError } = await shopOf("Chess set");
    const input = { segments: ["chess"], budget: { max: 50, currency: "CHW" } };
    expect(await callForError("recommend_gifts", input)).toContain("no exchange rate");
  });
});

describe("delivery", async () => {
  const { recommend, shown, services } = await shopOf(
    { title: "Chess set", stock: 30 },
    { title: "Engraved chess board", lead_days: 5, stock: 3 },
    { title: "Online chess course", delivery: "digital" },
    { title: "Chess clock", ships_to: "US" },
  );
  const onMonday = () => vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-03-04T12:00:00Z") });
  const request = { neededBy: "2030-03-07", recipient: { country: "FR" } };

  test("what the shop has no facts for is named, though a lead time can still rule a date out", async () => {
    onMonday();
    const { items, meta } = await recommend("chess", { ...request, quantity: 12 });
    expect(items.map(({ id }) => id).sort()).toEqual(["Chess set", "Online chess course"]);
    expect(meta.unverified).toEqual(["country", "neededBy", "quantity"]);
  });

  test("with zones, cards say when they arrive", async () => {
    onMonday();
    await saveSettings(services.db, { zones: [{ countries: ["FR"], price: 5, workingDays: 3 }] });
    const { items, meta } = await recommend("chess", request);
    expect(Object.fromEntries(items.map(({ id, arrivesBy }) => [id, arrivesBy]))).toEqual({
      "Chess set": "2030-03-07",
      "Online chess course": "2030-03-04",
    });
    expect(meta.unverified).toEqual([]);
    expect(await shown("chess", { recipient: { country: "JP" } })).toEqual(["Online chess course"]);
  });

  test("a budget that was converted at an old rate is unverified, and the rate's date is given", async () => {
    onMonday();
    const { meta } = await recommend("chess", { budget: { max: 50, currency: "EUR" } });
    expect(meta).toMatchObject({ unverified: ["budget"], rateDate: shippedRates.date });
  });

  test("a shop can stop offering digital goods", async () => {
    await saveSettings(services.db, { digitalGoods: false });
    expect(await shown("chess", { delivery: "digital" })).toEqual([]);
  });
});

test("the merchant sees what each filter removed, and why a gift is held back", async () => {
  const { services } = await shopOf(
    "Chess set",
    { title: "Marble chess board", price: 90 },
    { title: "Chess clock", stock: 0 },
    { title: "Chess whisky glass" },
    { title: "Replacement chess pieces" },
  );
  const { recommender } = services;
  const context = { storefront: await services.storefront(), locale: "en" };

  const explained = await recommender.explain(
    { segments: ["chess"], limit: 7, budget: usd(50), recipient: { age: 10 } },
    context,
  );
  expect(explained.matched).toBe(5);
  expect(explained.removed.map(({ filter, exampleIds }) => [filter, ...exampleIds])).toEqual([
    ["notAGift", "Replacement chess pieces"],
    ["soldOut", "Chess clock"],
    ["age", "Chess whisky glass"],
    ["budgetMax", "Marble chess board"],
  ]);
  expect(await recommender.explainGift("Chess clock", context)).toMatchObject({
    canBeRecommended: false,
    caveats: ["soldOut"],
  });
  expect(await recommender.searchCatalog({ text: "chess", offset: 3, limit: 5 }, context)).toEqual({
    ids: ["Marble chess board", "Replacement chess pieces"],
    total: 5,
  });
});
