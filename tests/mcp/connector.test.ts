import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, test } from "vitest";
import { connect } from "../support/client";
import { post, rpc } from "../support/http";
import { startShop, startShopWith } from "../support/shop";

const CATALOG = ["id,title,price,currency", "chess,Chess board game,30,USD"];
const { url, client, callForError, call } = await startShop(...CATALOG);
const mcp = `${url}/mcp`;

describe("protocol revisions", () => {
  test.each(["2025-03-26", "2025-06-18", "2025-11-25"])("%s is spoken, with no session", async (protocolVersion) => {
    const hello = { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const { text, headers } = await post(mcp, rpc("initialize", hello));
    expect(JSON.parse(text).result).toMatchObject({ protocolVersion, serverInfo: { title: "GiftGenius" } });
    expect(headers["mcp-session-id"]).toBeUndefined();
  });

  test("2026-07-28 gets the same tools, instructions and answers", async () => {
    const modern = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
    await modern.connect(new StreamableHTTPClientTransport(new URL(mcp)));
    expect(modern.getNegotiatedProtocolVersion()).toBe("2026-07-28");
    expect(modern.getInstructions()).toBe(client.getInstructions());
    expect((await modern.listTools()).tools).toEqual((await client.listTools()).tools);
    const result = await modern.callTool({ name: "get_gift", arguments: { giftId: "chess" } });
    expect(result.structuredContent).toEqual(await call("get_gift", { giftId: "chess" }));
    const { contents } = await modern.readResource({ uri: "ui://giftgenius/cards-v1.html" });
    expect(contents[0].mimeType).toBe("text/html;profile=mcp-app");
  });

  test("a GET is refused at once instead of opening a stream", async () => {
    const response = await fetch(mcp, { headers: { accept: "text/event-stream" } });
    expect([response.status, response.headers.get("allow")]).toEqual([405, "POST, OPTIONS"]);
  });
});

describe("the Host and Origin guard", () => {
  test.each([{ host: "tunnel.example" }, { origin: "https://other.example" }, { origin: "null" }])(
    "%o is refused, with word of PUBLIC_URL",
    async (headers) => {
      const { status, text } = await post(mcp, rpc("ping"), headers);
      expect(status).toBe(403);
      expect(text).toContain("PUBLIC_URL");
    },
  );

  test("the public address is let in once it is set", async () => {
    const shop = await startShopWith({ PUBLIC_URL: "https://tunnel.example" }, ...CATALOG);
    const headers = { host: "tunnel.example", origin: "https://tunnel.example" };
    expect((await post(`${shop.url}/mcp`, rpc("ping"), headers)).status).toBe(200);
    expect((await post(`${shop.url}/mcp`, rpc("ping"), { host: "tunnel.example.org" })).status).toBe(403);
  });
});

describe("a bad request is refused, and the next is served", () => {
  test.each([
    ["broken JSON", '{"jsonrpc":', 400, /not valid JSON/],
    ["no body", "", 400, /not valid JSON/],
    ["JSON that is no message", '"hello"', 400, /error/],
    ["too large a body", rpc("ping", { pad: "x".repeat(300_000) }), 413, /at most 256 kB/],
    ["deep nesting", "[".repeat(100_000) + "]".repeat(100_000), 400, /nested too deeply/],
    ["a long batch", `[${Array(21).fill(rpc("ping")).join()}]`, 400, /1 to 20 messages/],
  ])("%s", async (_name, body, status, message) => {
    expect(await post(mcp, body)).toMatchObject({ status, text: expect.stringMatching(message) });
    expect(await client.ping()).toEqual({});
  });
});

describe("a mistake in a call names its cause", () => {
  test.each([
    [
      { segments: ["tech"], maxPrice: 50 },
      /Unknown argument "maxPrice"\. The known ones are segments, .*budget.*locale/,
    ],
    [{ segments: ["tech"], recipient: { years: 4 } }, /recipient: Unknown argument "years".*age, gender/],
    [{ budget: { max: 50 } }, /budget\.currency: is required/],
    [{ segments: ["tech"], limit: 8 }, /limit: .*7/],
    [{ segments: ["tech"], budget: { max: 50, currency: "dollars" } }, /budget\.currency: must be an ISO 4217/],
    [{ segments: ["tech"], budget: { min: 60, max: 50, currency: "USD" } }, /min must not be above max/],
    [{ segments: ["tech"], neededBy: "2026-02-30" }, /neededBy: must be a real date/],
    [{ segments: ["tech"], recipient: { country: "France" } }, /alpha-2/],
    [{ segments: ["tech"], locale: "not a locale" }, /BCP 47/],
    [{ segments: ["x".repeat(5000)] }, /segments\.0: .*200/],
    [{ segments: Array(500).fill("tech") }, /segments: .*12/],
  ])("case %#", async (args, message) => {
    expect(await callForError("recommend_gifts", args)).toMatch(message);
  });

  test("an unknown tool gets the list of tools", async () => {
    expect(await callForError("buy_gift")).toMatch(/No tool is named "buy_gift".*recommend_gifts/);
  });

  test("null stands for an argument left out", async () => {
    const { items } = await call("recommend_gifts", { segments: ["board_games"], budget: null, locale: null });
    expect(items).toHaveLength(1);
  });
});

test("a fault shows only a reference to the log", async () => {
  const shop = await startShopWith({ LOG_LEVEL: "silent" }, ...CATALOG);
  await shop.services.db.$executeRawUnsafe('DROP TABLE "Variant"');
  const message = await shop.callForError("get_gift", { giftId: "chess" });
  expect(message).toMatch(/reference [0-9a-f]{8}/);
  expect(message).not.toMatch(/Variant|prisma/i);
});

test("with widgets off, the same tools have no templates", async () => {
  const textOnly = await connect(`${mcp}?widgets=off`);
  const [plain, full] = [(await textOnly.client.listTools()).tools, (await client.listTools()).tools];
  expect(plain.map(({ name }) => name)).toEqual(full.map(({ name }) => name).filter((name) => name !== "save_gift"));
  expect(JSON.stringify(plain)).not.toContain("ui://");
  expect((await textOnly.client.listResources()).resources).toEqual([]);
});
