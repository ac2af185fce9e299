// One instance on SQLite with 10,000 products: each kind of request beside a bare route, then whole visits.
import autocannon from "autocannon";
import type { Recommendation } from "@/lib/contracts/recommendation";
import { MCP_HEADERS, rpc } from "../support/http";
import { startMeteredServer } from "./metered-server";
import { percentile } from "./report";
import { callTool, shopperVisit } from "./shopper-visit";
import { syntheticCsv, syntheticRequests } from "./synthetic-catalog";

const PRODUCTS = 10_000;
const CONNECTIONS = 10;
const SECONDS = 8;
const VISITS = 600;
const ONE_BUYER_IN = 20;

const server = await startMeteredServer(syntheticCsv(PRODUCTS));
const requests = syntheticRequests(VISITS);

function toolCalls(name: string, args: object[]) {
  return args.map((each) => ({
    method: "POST",
    path: "/mcp",
    headers: MCP_HEADERS,
    body: rpc("tools/call", { name, arguments: each }),
  }));
}

async function load(sent: object[], duration: number) {
  const times: number[] = [];
  const verifyBody = (body: string) => !body.includes('"isError"');
  const running = autocannon({ url: server.url, connections: CONNECTIONS, duration, requests: sent, verifyBody });
  running.on("response", (_client: unknown, _status: number, _bytes: number, ms: number) => times.push(ms));
  const { errors, non2xx, mismatches, duration: seconds } = await running;
  if (errors + non2xx + mismatches > 0) throw new Error(`${errors + non2xx + mismatches} requests failed`);
  return { perSecond: times.length / seconds, p50: percentile(times, 0.5), p99: percentile(times, 0.99) };
}

const { items } = await callTool<Recommendation>(server.url, "recommend_gifts", { segments: ["general"] });
const ROUTES = {
  "bare route (/api/live)": [{ path: "/api/live" }],
  recommend_gifts: toolCalls("recommend_gifts", requests),
  get_gift: toolCalls(
    "get_gift",
    items.map(({ id }) => ({ giftId: id })),
  ),
  update_shortlist: toolCalls(
    "update_shortlist",
    items.map(({ id }) => ({ add: [{ giftId: id }] })),
  ),
};

const table: Record<string, object> = {};
let bare: number | undefined;
for (const [name, sent] of Object.entries(ROUTES)) {
  await load(sent, SECONDS / 2);
  const { perSecond, p50, p99 } = await load(sent, SECONDS);
  bare ??= perSecond;
  const figure = (value: number, digits: number) => Number(value.toFixed(digits));
  table[name] = {
    "per second": figure(perSecond, 0),
    "× bare": figure(perSecond / bare, 2),
    "p50 ms": figure(p50, 1),
    "p99 ms": figure(p99, 1),
  };
}
console.table(table);

const started = performance.now();
for (const [number, request] of requests.entries())
  await shopperVisit(server.url, request, number % ONE_BUYER_IN === 0);
const visitsPerSecond = VISITS / ((performance.now() - started) / 1000);
console.log(`Whole visits, one after another, one in ${ONE_BUYER_IN} buying: ${visitsPerSecond.toFixed(1)} a second`);
await server.stop();
