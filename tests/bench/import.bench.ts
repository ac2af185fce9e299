// Imports 10,000 and then 100,000 products into a running shop, each twice, while a shopper reads and writes.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { csvLine } from "@/lib/platform/csv";
import { connect } from "@/tests/support/client";
import { spawnCommand } from "@/tests/support/command";
import { scratchFile } from "@/tests/support/scratch";
import { startServer, type TestServer } from "@/tests/support/server";
import { PRINT_USAGE, usageOf } from "./resource-usage";

const SIZES = [10_000, 100_000];
const MOST_RATIO = 12;
const THINGS = ["garden trowel", "chess set", "coffee grinder", "yoga mat", "wool scarf", "fountain pen", "dog lead"];
const STYLES = [
  "Oak",
  "Copper",
  "Linen",
  "Travel",
  "Classic",
  "Recycled",
  "Handmade",
  "Pocket",
  "Deluxe",
  "Nordic",
  "Blue",
];
const HEADER =
  "Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Option1 Name,Option1 Value,Variant SKU," +
  "Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Src,Status\r\n";

/** A Shopify export with one to three variants a product. `markup` changes every price. */
function shopifyFile(products: number, markup: number) {
  const file = scratchFile("products.csv", HEADER);
  for (let start = 0; start < products; start += 1000) {
    appendFileSync(file, Array.from({ length: 1000 }, (_, n) => rowsOf(start + n, markup)).join(""));
  }
  return file;
}

function rowsOf(n: number, markup: number) {
  const [thing, style] = [THINGS[n % THINGS.length]!, STYLES[n % STYLES.length]!];
  const body = `<p>A <b>${style}</b> ${thing}, number ${n}, made in our workshop &amp; packed with care.</p><ul><li>Lasts for years</li><li>Comes in a gift box with a card for your message</li></ul>`;
  const product = [`${style} ${thing} ${n}`, body, `Maker ${n % 200}`, thing, `${style}, gift`, "true", "Size"];
  return ["S", "M", "L"]
    .slice(0, 1 + (n % 3))
    .map((size, at) => {
      const variant = [size, `SKU-${n}-${size}`, "shopify", n % 9, "deny", (5 + (n % 195) + at + markup).toFixed(2)];
      const first = [...product, ...variant, `https://cdn.example/${n}.jpg`, "active"];
      return csvLine([`gift-${n}`, ...(at === 0 ? first : [...product.map(() => ""), ...variant, "", ""])]);
    })
    .join("");
}

/** Asks for ideas and starts a shortlist, which is a write, over and over until it is stopped. */
async function startShopper(server: TestServer) {
  const { call, client } = await connect(`${server.url}/mcp`);
  const tally = { calls: 0, failed: 0, slowestMs: 0 };
  let stopped = false;
  async function repeat(tool: string, args: Record<string, unknown>) {
    for (; !stopped; await sleep(100)) {
      const start = performance.now();
      await call(tool, args).catch(() => tally.failed++);
      tally.calls++;
      tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - start));
    }
  }
  const loops = [repeat("recommend_gifts", { segments: ["gardening"] }), repeat("start_gift_session", {})];
  return async () => {
    stopped = true;
    await Promise.all(loops);
    await client.close();
    return tally;
  };
}

async function measure(server: TestServer, products: number, markup: number) {
  const file = shopifyFile(products, markup);
  const stopShopper = await startShopper(server);
  const start = performance.now();
  const ended = await spawnCommand(["import", file, "--currency", "USD"], {
    ...server.variables,
    NODE_OPTIONS: PRINT_USAGE,
  }).ended;
  const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
  const run = { products, seconds, ...usageOf(ended), ...(await stopShopper()) };
  console.log(markup ? "every price changed" : "first import", JSON.stringify(run));
  return run;
}

const runs = [];
for (const products of SIZES) {
  const server = await startServer({}, spawnCommand);
  runs.push({ kind: "first import", ...(await measure(server, products, 0)) });
  runs.push({ kind: "every price changed", ...(await measure(server, products, 1)) });
  await server.stop();
}

for (const [small, large] of [0, 1].map((at) => [runs[at]!, runs[at + 2]!] as const)) {
  const [time, memory] = [large.seconds / small.seconds, large.peakMB / small.peakMB];
  console.log(
    `${small.kind}: ${time.toFixed(1)}× the time and ${memory.toFixed(1)}× the memory (at most ${MOST_RATIO}×)`,
  );
  if (Math.max(time, memory) > MOST_RATIO || small.failed + large.failed > 0) process.exitCode = 1;
}
