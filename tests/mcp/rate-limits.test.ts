import { expect, test } from "vitest";
import { RATE_LIMITS } from "@/lib/platform/rate-limits";
import { post, rpc } from "../support/http";
import { startShopWith } from "../support/shop";

const CATALOG = ["id,title,price,currency", "chess,Chess board game,30,USD"];

async function shopWithSpentLimit(limit: "shopper" | "address", key: string, variables = {}) {
  const shop = await startShopWith({ RATE_LIMIT: "on", ...variables }, ...CATALOG);
  for (let spent = 0; spent < RATE_LIMITS[limit].points; spent += 1)
    await shop.services.limits.secondsToWait(limit, key);
  return `${shop.url}/mcp`;
}

function callAs(subject: string) {
  return rpc("tools/call", { name: "get_gift", arguments: { giftId: "chess" }, _meta: { "openai/subject": subject } });
}

test("one shopper's limit says how long to wait, and spares others at the same address", async () => {
  const mcp = await shopWithSpentLimit("shopper", "127.0.0.1 busy");
  const { result } = JSON.parse((await post(mcp, callAs("busy"))).text);
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/Wait \d+ seconds/) }] });
  expect(JSON.parse((await post(mcp, callAs("calm"))).text).result.isError).toBeUndefined();
});

test("shoppers whose host names no subject are not held to one shopper's limit between them", async () => {
  const { url } = await startShopWith({ RATE_LIMIT: "on" }, ...CATALOG);
  const call = JSON.parse(rpc("tools/call", { name: "get_gift", arguments: { giftId: "chess" } }));
  const batch = JSON.stringify(Array.from({ length: 20 }, (_, id) => ({ ...call, id })));
  for (let calls = 0; calls <= RATE_LIMITS.shopper.points; calls += 20) {
    const { text } = await post(`${url}/mcp`, batch);
    expect(text.match(/structuredContent/g)).toHaveLength(20);
  }
});

test("neither a new subject nor a forwarded address gets past the address's ceiling", async () => {
  const mcp = await shopWithSpentLimit("address", "127.0.0.1");
  const claims = { "x-forwarded-for": "127.0.0.9", "x-giftgenius-client": "127.0.0.9" };
  const { status, headers, text } = await post(mcp, callAs("new"), claims);
  expect(status).toBe(429);
  expect(text).toContain(`Wait ${headers["retry-after"]} seconds`);
});

test("behind a trusted proxy, the address that the proxy added counts", async () => {
  const mcp = await shopWithSpentLimit("address", "127.0.0.9", { TRUST_PROXY: "1" });
  expect((await post(mcp, rpc("ping"), { "x-forwarded-for": "127.0.0.8, 127.0.0.9" })).status).toBe(429);
  expect((await post(mcp, rpc("ping"), { "x-forwarded-for": "127.0.0.9, 127.0.0.8" })).status).toBe(200);
});

test.each([
  ["203.0.113.9", "203.0.113.9:4711", "203.0.113.8"],
  ["2001:db8:0:1", "2001:db8:0:1::77", "2001:db8:0:2::77"],
])("behind a tunnel, %s is told from others with no further setting", async (spent, same, other) => {
  const mcp = await shopWithSpentLimit("address", spent, { PUBLIC_URL: "https://gifts.example.com" });
  expect((await post(mcp, rpc("ping"), { "x-forwarded-for": `${other}, ${same}` })).status).toBe(429);
  expect((await post(mcp, rpc("ping"), { "x-forwarded-for": other })).status).toBe(200);
});
