import { once } from "node:events";
import { request } from "node:http";
import { createConnection } from "node:net";
import { afterAll, expect, test, vi } from "vitest";
import { connect } from "../support/client";
import { runCommand, spawnCommand } from "../support/command";
import { MCP_HEADERS, post, rpc } from "../support/http";
import { newShopVariables } from "../support/scratch";
import { startServer } from "../support/server";

const server = await startServer({ METRICS_TOKEN: "open-sesame", LOG_LEVEL: "debug" });
afterAll(() => server.stop());

test("it prints its addresses, and is healthy", async () => {
  for (const route of ["/", "/mcp", "/admin"]) expect(server.output.stdout).toContain(`${server.url}${route}\n`);
  expect(await (await fetch(`${server.url}/api/health`)).json()).toMatchObject({ ready: true });
});

test("an import is served without a restart, and the log holds no one's words", async () => {
  const { call } = await connect(`${server.url}/mcp`);
  await call("profile_to_segments", { description: "Zebulon likes gardening" });
  await server.importCsv("id,title,price,currency", "trowel,Garden trowel,12.5,EUR");
  const { items } = await call("recommend_gifts", { segments: ["gardening"] });
  expect(items).toMatchObject([{ id: "trowel", price: { amount: 12.5, currency: "EUR" } }]);
  expect(server.output.stderr).toContain('"tool":"profile_to_segments"');
  expect(server.output.stderr).not.toContain("Zebulon");
});

test("metrics need the token", async () => {
  const read = (token: string) => fetch(`${server.url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } });
  expect((await read("guess")).status).toBe(401);
  const metrics = async () => (await read("open-sesame")).text();
  await expect.poll(metrics, { timeout: 30_000 }).toMatch(/giftgenius_http_responses_total\{status="401"\} 1/);
});

test("only /embed may be framed, and only by the shop", async () => {
  await server.run("settings", "url", "https://shop.example/store");
  const policy = async (route: string) => (await fetch(server.url + route)).headers.get("content-security-policy");
  expect(await policy("/")).toMatch(/frame-ancestors 'none'$/);
  expect(await policy("/embed?lang=fr")).toMatch(/frame-ancestors https:\/\/shop\.example$/);
});

test("an oversized body is refused before it is read, and the next request is served", async () => {
  const body = rpc("ping", { pad: "x".repeat(20_000_000) });
  expect((await post(`${server.url}/mcp`, body, { connection: "keep-alive" })).status).toBe(413);
  expect((await post(`${server.url}/mcp`, rpc("ping"))).status).toBe(200);
});

test.each([
  [{ PORT: "eighty" }, /PORT must be a whole number/],
  [{ PORT: new URL(server.url).port }, /is in use/],
])("with %o it does not start, and says why", async (overrides, message) => {
  const result = await runCommand(["serve"], await newShopVariables(overrides));
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

test("a shutdown finishes the request under way, and waits for no connection that was never used", async () => {
  const closing = await startServer({ LOG_LEVEL: "info" }, spawnCommand);
  const unused = createConnection(Number(new URL(closing.url).port), "127.0.0.1");
  await once(unused, "connect");
  const slow = request(`${closing.url}/mcp`, { method: "POST", headers: { ...MCP_HEADERS, expect: "100-continue" } });
  await once(slow, "continue");
  const stopped = closing.stop();
  await once(unused.resume(), "close");
  await vi.waitUntil(() => closing.output.stderr.includes("shutting down"), { timeout: 60_000 });

  const [response] = await once(slow.end(rpc("ping")), "response");
  expect(response.resume().statusCode).toBe(200);
  expect((await stopped).code).toBe(0);
});
