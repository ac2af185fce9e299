import { describe, expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import type { SearchResult } from "@/lib/contracts/search";
import { saveSettings } from "@/lib/shop/settings";
import { shopOf, usd } from "@/tests/lib/recommender/support";
import { textOf } from "@/tests/support/client";
import { startShop } from "@/tests/support/shop";

describe("a model searches, and then picks", async () => {
  const mug = { id: "mug", title: "Coffee mug", category: "Kitchen" };
  const { call, callForError, client, services } = await shopOf(
    { ...mug, variant_id: "small", options: "Size=Small", price: 10 },
    { ...mug, variant_id: "huge", options: "Size=Huge", price: 60 },
    { id: "press", title: "French press for coffee", category: "Kitchen", price: 30 },
    { id: "scoop", title: "Coffee scoop", category: "Kitchen", price: 6 },
    { id: "grinder", title: "Coffee grinder", category: "Kitchen", price: 90 },
    { id: "beans", title: "Coffee beans", category: "Pantry", stock: 0 },
    { id: "liqueur", title: "Coffee liqueur", category: "Pantry" },
    { id: "scarf", title: "Wool scarf", category: "Clothes" },
  );
  const search = (args: Record<string, unknown>) => call<SearchResult>("search_gifts", args);
  const request = { segments: ["coffee"], avoid: ["alcohol"], budget: usd(50) };
  const { searchId, candidates, leftOut, shop } = await search(request);

  test("candidates meet the filters, those that match no wish are marked, and near misses are named", () => {
    expect(Object.fromEntries(candidates.map(({ id, nearest = false }) => [id, nearest]))).toEqual({
      mug: false,
      press: false,
      scoop: false,
      scarf: true,
    });
    expect(Object.fromEntries(leftOut.map(({ giftId, because }) => [giftId, because]))).toEqual({
      grinder: "over_budget",
      beans: "sold_out",
    });
    expect(shop.sells[0]).toEqual({ name: "Kitchen", count: 4 });
  });

  test("only the picks are shown, in their order and with the model's reason, and refining keeps the filters", async () => {
    const picks = [{ giftId: "scarf", reason: "For <b>cold</b> walks\nto the café." }, { giftId: "press" }];
    const { items, meta } = await call("recommend_gifts", { ...request, searchId, picks });
    expect(items).toMatchObject([
      { id: "scarf", reason: "For <b>cold</b> walks to the café." },
      { id: "press", reason: expect.stringContaining("coffee") },
    ]);
    expect(meta).toMatchObject({ refused: [], nearest: [], totalCandidates: 4 });

    const more = await call("recommend_gifts", { ...meta.searchCriteria, excludeIds: ["scarf", "press"] });
    expect(more.items.map(({ id }) => id).sort()).toEqual(["mug", "scoop"]);
  });

  test("a pick that breaks a filter is never shown, and is named", async () => {
    const picks = [
      ...["grinder", "liqueur", "beans", "kettle", "press", "press"].map((giftId) => ({ giftId })),
      { giftId: "mug", variantId: "huge" },
    ];
    const result = await client.callTool({ name: "recommend_gifts", arguments: { ...request, searchId, picks } });
    expect(result.structuredContent).toMatchObject({
      items: [{ id: "press" }],
      meta: {
        refused: ["over_budget", "avoid", "sold_out", "unknown_id", "picked_twice", "over_budget"].map((because) => ({
          because,
        })),
      },
    });
    expect(textOf(result)).toContain('"liqueur" (avoid)');
  });

  test("picks that forget an exclusion, or their search, are refused", async () => {
    const picks = [{ giftId: "liqueur" }];
    expect(await callForError("recommend_gifts", { ...request, avoid: [], searchId, picks })).toMatch(
      /not those of the search/,
    );
    expect(await callForError("recommend_gifts", { ...request, picks })).toMatch(/need the searchId/);
    expect((await search({ budget: usd(50), alreadyHas: [], avoid: ["Alcohol"], recipient: {} })).searchId).toBe(
      searchId,
    );
  });

  test("a named product is found, and prices sort", async () => {
    expect((await search({ query: "french press" })).candidates[0]?.id).toBe("press");
    expect((await search({ ...request, sort: "cheapest" })).candidates.map(({ id }) => id)).toEqual([
      "scoop",
      "mug",
      "press",
    ]);
    expect((await search({ segments: ["coffee"], sort: "dearest" })).candidates.slice(0, 2)).toMatchObject([
      { id: "grinder" },
      { variantId: "huge" },
    ]);
  });

  test("a best seller is one that real orders paid for, and with none the result says so", async () => {
    expect((await search({ sort: "popular" })).note).toMatch(/no sales/);
    await saveSettings(services.db, { checkout: "invoice", paymentInstructions: "Pay by transfer." });
    for (const [giftId, quantity, status] of [
      ["scoop", 2, "paid"],
      ["press", 3, "paid"],
      ["scarf", 9, "pending"],
    ] as const) {
      const { orderId } = await call<{ orderId: string }>("create_gift_order", { giftId, quantity });
      await services.db.order.update({ where: { id: orderId }, data: { status } });
    }
    const { candidates, note } = await search({ sort: "popular" });
    expect([candidates.map(({ id }) => id), note]).toEqual([["press", "scoop"], undefined]);
  });

  test("the text says where the model is", async () => {
    await saveSettings(services.db, {
      returns: "Within 30 days.",
      zones: [{ countries: ["CA"], price: 9, workingDays: 4 }],
    });
    expect(textOf(await client.callTool({ name: "search_gifts", arguments: {} }))).toMatch(
      /searchId: \w+\n.*Kitchen.*\n.*CA.*\$9.*\n.*30 days/,
    );
  });
});

const bytesOf = ({ content, structuredContent }: Record<string, unknown>) =>
  Buffer.byteLength(JSON.stringify({ content, structuredContent }));

test("24 candidates fit in 16 kB, and seven picks in 10 kB", async () => {
  const { client } = await startShop();
  for (const locale of LANGUAGES) {
    const request = { segments: ["cooking", "tech", "music"], locale };
    const found = await client.callTool({ name: "search_gifts", arguments: request });
    const { candidates, searchId } = found.structuredContent as SearchResult;
    expect([candidates.length, bytesOf(found) <= 16_000]).toEqual([24, true]);
    for (const reason of ["Ж".repeat(150), "Ж".repeat(240), "贈".repeat(240)]) {
      const picks = candidates.slice(0, 7).map(({ id }) => ({ giftId: id, reason }));
      const shown = await client.callTool({ name: "recommend_gifts", arguments: { ...request, searchId, picks } });
      expect(shown.structuredContent).toMatchObject({ items: picks.map(() => ({ reason })) });
      expect(bytesOf(shown)).toBeLessThanOrEqual(10_000);
    }
  }
});

test("a search fits in 16 kB with 250 zones, a long returns policy and long ids, and keeps the recipient's zone", async () => {
  const { client, services } = await shopOf(
    ...Array.from({ length: 24 }, (_, at) => ({ id: `${"owl-".repeat(40)}${at}`, title: `Owl mug ${at}` })),
  );
  const zones = Array.from({ length: 250 }, (_, at) => ({
    countries: [at < 249 ? "FR" : "JP"],
    price: at,
    workingDays: 4,
  }));
  await saveSettings(services.db, { zones, returns: "返".repeat(2000) });
  const found = await client.callTool({ name: "search_gifts", arguments: { recipient: { country: "JP" } } });
  const { shop, candidates } = found.structuredContent as SearchResult;
  expect(bytesOf(found)).toBeLessThanOrEqual(16_000);
  expect(candidates.length).toBeGreaterThan(12);
  expect([shop.isCut, shop.shipping.at(-1)?.countries]).toEqual([true, ["JP"]]);
});

describe("forgiving edges", async () => {
  const { call, url } = await shopOf("Felt hedgehog", { title: "Bronze hedgehog", price: 80 });

  test("JSON sent as text, and an empty optional argument, are understood", async () => {
    const args = {
      segments: '["hedgehog"]',
      budget: '{"max":"25","currency":"USD"}',
      limit: "3",
      sessionId: "",
      neededBy: "",
    };
    expect((await call("recommend_gifts", args)).items).toMatchObject([{ id: "Felt hedgehog" }]);
  });

  test.each([
    [{ accept: "application/json" }, 200],
    [{ accept: "*/*", origin: "https://chatgpt.com" }, 200],
    [{ origin: "https://claude.ai" }, 200],
    [{ origin: "https://chatgpt.com.example" }, 403],
  ])("the headers %j get %i", async (headers, status) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
    const response = await fetch(`${url}/mcp`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body,
    });
    expect(response.status).toBe(status);
  });
});
