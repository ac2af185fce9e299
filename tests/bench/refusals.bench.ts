// How long the connector takes to refuse a request that is too large, too deep or malformed, with its heap capped.
import { post, rpc } from "../support/http";
import { startMeteredServer } from "./metered-server";
import { percentile } from "./report";

const HEAP_MB = 256;
const ROUNDS = 20;
const MOST_MS = 1000;

const recommend = (args: object) => rpc("tools/call", { name: "recommend_gifts", arguments: args });
const huge = rpc("ping", { pad: "x".repeat(50_000_000) });
const REQUESTS: Record<string, [body: string, headers?: Record<string, string>]> = {
  "a 50 MB body": [huge],
  "the same, with no length given": [huge, { "transfer-encoding": "chunked" }],
  "100,000 levels of nesting": ["[".repeat(100_000) + "]".repeat(100_000)],
  "broken JSON": [`{"jsonrpc":"2.0","method":"${"x".repeat(200_000)}`],
  "a 200 kB string": [recommend({ segments: ["x".repeat(200_000)] })],
  "a list of 100,000 wrong items": [recommend({ segments: Array(100_000).fill(1) })],
  "20,000 unknown arguments": [recommend(Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [`k${at}`, 1])))],
};

const server = await startMeteredServer(undefined, { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` });

async function timed(body: string, headers?: Record<string, string>) {
  const started = performance.now();
  const { status, text } = await post(`${server.url}/mcp`, body, { connection: "keep-alive", ...headers });
  return { refused: status >= 400 || text.includes('"isError":true'), ms: performance.now() - started };
}

// The first request loads the route.
await timed(recommend({ segments: ["tech"] }));

const table: Record<string, object> = {};
for (const [name, request] of Object.entries(REQUESTS)) {
  const [refusals, goodOnes]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    const [bad, good] = [await timed(...request), await timed(recommend({ segments: ["tech"] }))];
    if (!bad.refused || good.refused) throw new Error(`${name} was not refused, or the next request was`);
    refusals.push(bad.ms);
    goodOnes.push(good.ms);
  }
  const slowest = Math.max(...refusals);
  const ratio = percentile(refusals, 0.5) / percentile(goodOnes, 0.5);
  table[name] = { "slowest ms": Math.round(slowest), "median × a good request": Number(ratio.toFixed(1)) };
  if (slowest > MOST_MS) process.exitCode = 1;
}
console.table(table);
console.log(`Heap capped at ${HEAP_MB} MB; ${(await server.usage()).megabytes} MB resident at the end.`);
await server.stop();
