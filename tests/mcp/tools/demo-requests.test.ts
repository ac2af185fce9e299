import { expect, test } from "vitest";
import type { Profile } from "@/lib/contracts/profile";
import type { Recommendation } from "@/lib/contracts/recommendation";
import { textOf } from "../../support/client";
import { startShop } from "../../support/shop";

const { client, call } = await startShop();

async function giftsFor(description: string) {
  const { missing, questions, notUnderstood, ...understood } = await call<Profile>("profile_to_segments", {
    description,
  });
  return { missing, questions, ...(await call("recommend_gifts", understood)) };
}

function expectGoodCards({ items }: Recommendation, most: number) {
  expect(items.length).toBeGreaterThanOrEqual(5);
  expect(items.length).toBeLessThanOrEqual(7);
  expect(new Set(items.map(({ title }) => title)).size).toBe(items.length);
  expect(items.filter(({ price }) => price.amount > most)).toEqual([]);
  expect(items.map(({ score }) => score)).toEqual(items.map(({ score }) => score).sort((a, b) => b - a));
}

test("a brother who likes football and board games gets both, within $50", async () => {
  const result = await giftsFor("My brother is 25 and likes football and board games, up to $50");
  expectGoodCards(result, 50);
  const reasons = result.items.map(({ reason }) => reason).join(" ");
  expect(reasons).toMatch(/football|soccer/i);
  expect(reasons).toMatch(/board game/i);
});

test("the demo's cards have arrival dates", async () => {
  const { items } = await giftsFor("loves football");
  expect(items.map(({ arrivesBy }) => arrivesBy)).not.toContain(undefined);
});

test("a mother who gardens gets gardening gifts, within $100", async () => {
  const result = await giftsFor("My mother loves gardening, up to $100");
  expectGoodCards(result, 100);
  for (const { reason } of result.items) expect(reason).toMatch(/garden/i);
});

test("a colleague with no known interests gets a question and safe picks", async () => {
  const result = await giftsFor("a colleague, no idea");
  expect(result.missing).toContain("interests");
  expect(result.questions).toHaveLength(result.missing.length);
  expectGoodCards(result, Infinity);
});

test("the text alone has each gift's id, title, price and reason", async () => {
  const result = await client.callTool({ name: "recommend_gifts", arguments: { segments: ["tech"] } });
  const { items } = result.structuredContent as Recommendation;
  expect(items).not.toEqual([]);
  for (const { id, title, price, reason } of items) {
    for (const fact of [id, JSON.stringify(title), `$${price.amount}`, reason]) expect(textOf(result)).toContain(fact);
  }
});

test("the language is the call's, else the host's", async () => {
  const request = { name: "recommend_gifts", arguments: { segments: ["tech"] }, _meta: { "openai/locale": "ja-JP" } };
  expect(textOf(await client.callTool(request))).toContain("ギフトの候補");
  expect(textOf(await client.callTool({ ...request, arguments: { segments: ["tech"], locale: "fr" } }))).toContain(
    "idées cadeaux",
  );
});
