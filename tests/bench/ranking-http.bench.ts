// Throughput of recommend_gifts at 100,000 products, beside MCP's ping on the same route of the same server.
import { Pool } from "undici";
import { startLargeShop } from "./large-shop";
import { percentile, reportRatio } from "./report";
import { syntheticRequests } from "./synthetic-catalog";

const CONNECTIONS = 10;
const ROUNDS = 9;
const CALLS_PER_ROUND = 1500;
const WARM_UP_ROUNDS = 2;
const HEADERS = {
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
  "mcp-protocol-version": "2025-06-18",
};

const { server } = await startLargeShop(100_000);
const connections = new Pool(server.url, { connections: CONNECTIONS });

/** Calls a second. Every answer is checked, since an error would be quick. */
async function throughput(messages: object[], expected: string) {
  const bodies = messages.map((message, id) => JSON.stringify({ jsonrpc: "2.0", id, ...message }));
  const began = performance.now();
  const caller = async () => {
    for (let body = bodies.pop(); body; body = bodies.pop()) {
      const response = await connections.request({ path: "/mcp", method: "POST", headers: HEADERS, body });
      const text = await response.body.text();
      if (!text.includes(expected)) throw new Error(`Unexpected answer: ${text.slice(0, 300)}`);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, caller));
  return messages.length / ((performance.now() - began) / 1000);
}

// No request is sent twice.
const requests = syntheticRequests((WARM_UP_ROUNDS + ROUNDS) * CALLS_PER_ROUND);
const rounds = [];
while (requests.length > 0) {
  const calls = requests
    .splice(0, CALLS_PER_ROUND)
    .map((input) => ({ method: "tools/call", params: { name: "recommend_gifts", arguments: input } }));
  const ping = await throughput(
    calls.map(() => ({ method: "ping" })),
    '"result"',
  );
  rounds.push({ ping, recommend: await throughput(calls, '"totalCandidates"') });
}
await connections.close();
await server.stop();

const measured = rounds.slice(WARM_UP_ROUNDS);
const median = (of: (round: (typeof measured)[number]) => number) => percentile(measured.map(of), 0.5);
console.log(`ping: ${median(({ ping }) => ping).toFixed(0)} calls a second`);
console.log(`recommend_gifts: ${median(({ recommend }) => recommend).toFixed(0)} calls a second`);
reportRatio(
  "Throughput",
  median(({ ping, recommend }) => recommend / ping),
  { atLeast: 0.5 },
);
