// Whole visits a second with 10,000 products: on PostgreSQL with one and two instances, beside one on SQLite.
import { spawnCommand } from "../support/command";
import { newPostgresDatabase } from "../support/scratch";
import { startServer } from "../support/server";
import { startMeteredServer } from "./metered-server";
import { shopperVisit } from "./shopper-visit";
import { syntheticCsv, syntheticRequests } from "./synthetic-catalog";
import { scratchPostgresUrl } from "./with-postgres";

const [PRODUCTS, SHOPPERS, VISITS, ROUNDS, ONE_BUYER_IN] = [10_000, 10, 120, 3, 20];

const postgres = await scratchPostgresUrl();
if (!postgres) process.exit();
const catalog = syntheticCsv(PRODUCTS);
const sqlite = await startMeteredServer(catalog);
const first = await startMeteredServer(catalog, { DATABASE_URL: await newPostgresDatabase(postgres) });
const second = await startServer(first.variables, spawnCommand);
const SET_UPS = {
  "SQLite, one instance": [sqlite],
  "PostgreSQL, one instance": [first],
  "PostgreSQL, two instances": [first, second],
};

async function secondsFor(servers: { url: string }[], wishes: ReturnType<typeof syntheticRequests>) {
  const waiting = [...wishes.entries()];
  async function shopper(_: unknown, place: number) {
    const { url } = servers[place % servers.length]!;
    for (let next; (next = waiting.pop());) await shopperVisit(url, next[1], next[0] % ONE_BUYER_IN === 0);
  }
  const started = performance.now();
  await Promise.all(Array.from({ length: SHOPPERS }, shopper));
  return (performance.now() - started) / 1000;
}

// They take turns, so that a busy moment on the machine falls on all alike. The first round only warms them up.
const wishes = syntheticRequests(VISITS * (ROUNDS + 1));
const seconds: Record<string, number> = {};
for (let round = 0; round <= ROUNDS; round++) {
  for (const [name, servers] of Object.entries(SET_UPS)) {
    const took = await secondsFor(servers, wishes.slice(round * VISITS, (round + 1) * VISITS));
    if (round > 0) seconds[name] = (seconds[name] ?? 0) + took;
  }
}
for (const [name, took] of Object.entries(seconds)) {
  const ratio = seconds["SQLite, one instance"]! / took;
  console.log(`${name}: ${((VISITS * ROUNDS) / took).toFixed(1)} visits a second, ${ratio.toFixed(2)}× SQLite`);
}
await Promise.all([sqlite, first, second].map((server) => server.stop()));
