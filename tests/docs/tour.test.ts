import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "@/tests/support/client";
import { ROOT } from "@/tests/support/scratch";
import { startShop } from "@/tests/support/shop";

const inDocs = (file: string) => readFileSync(path.join(ROOT, "docs", file), "utf8");
const tour = inDocs("tour.md");
const linesOf = (code: string) => code.split("\n").map((line) => line.trim());

test("each excerpt stands in the file that is linked above it", () => {
  const excerpts = [...tour.matchAll(/```tsx?\n(.*?)\n```/gs)];
  expect(excerpts).toHaveLength(6);
  for (const { 1: code = "", index } of excerpts) {
    const [, file = ""] = [...tour.slice(0, index).matchAll(/\]\((.*?)\)/g)].at(-1)!;
    const real = new Set([...linesOf(inDocs(file)), "// …"]);
    const stale = linesOf(code).filter((line) => !real.has(line));
    expect(stale, file).toEqual([]);
  }
});

test("the two calls work as they are written", async () => {
  const [search, show] = [...tour.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json!));
  const { client } = await startShop();
  expect((await client.callTool({ name: "search_gifts", arguments: search })).structuredContent).toMatchObject({
    searchId: show.searchId,
    candidates: expect.arrayContaining([expect.objectContaining({ id: show.picks[0].giftId })]),
  });
  expect((await client.callTool({ name: "recommend_gifts", arguments: show })).structuredContent).toMatchObject({
    items: [{ id: show.picks[0].giftId, reason: show.picks[0].reason }],
  });
});

test("the smallest app's tool answers, and names a resource that holds its widget", async () => {
  vi.stubEnv("PORT", "0");
  const { server } = await import("@/docs/examples/smallest-app");
  vi.unstubAllEnvs();
  onTestFinished(() => server.close().closeAllConnections());
  if (!server.listening) await once(server, "listening");
  const { client } = await connect(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);
  const { tools } = await client.listTools();
  const { resourceUri: uri } = tools[0]!._meta!.ui as { resourceUri: string };
  expect((await client.readResource({ uri })).contents).toMatchObject([
    { mimeType: "text/html;profile=mcp-app", text: expect.stringContaining("ui/initialize") },
  ]);
  const result = await client.callTool({ name: "suggest_gift", arguments: { interest: "chess" } });
  expect(result.structuredContent).toEqual({ title: "A book about chess" });
  await client.close();
});
