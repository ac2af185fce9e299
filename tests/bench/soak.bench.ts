// Five minutes of shoppers who search, save and buy, with an import of new prices in the middle.
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFile } from "../support/scratch";
import { startMeteredServer } from "./metered-server";
import { percentile, reportRatio } from "./report";
import { shopperVisit } from "./shopper-visit";
import { syntheticCsv, syntheticRequests } from "./synthetic-catalog";

const PRODUCTS = 10_000;
const SHOPPERS = 8;
const SAMPLES = 30;
const SAMPLE_MS = 10_000;
const ONE_BUYER_IN = 20;

// With no counts, a sold-out gift cannot pass for a failed request.
const catalog = syntheticCsv(PRODUCTS).replace(/,USD,\d+$/gm, ",USD,unlimited");
const server = await startMeteredServer(catalog);
const repriced = scratchFile("after.csv", catalog.replace(/\.\d\d,USD,/g, ".99,USD,"));

const requests = syntheticRequests(2000);
const tally = { visits: 0, requests: 0, failures: [] as string[], running: true };
const shoppers = Array.from({ length: SHOPPERS }, async () => {
  while (tally.running) {
    const visit = (tally.visits += 1);
    try {
      const made = await shopperVisit(server.url, requests[visit % requests.length]!, visit % ONE_BUYER_IN === 0);
      tally.requests += made;
    } catch (error) {
      tally.failures.push(String(error));
    }
  }
});

const samples: Awaited<ReturnType<typeof server.usage>>[] = [];
let imported: Promise<unknown> | undefined;
while (samples.length < SAMPLES) {
  await sleep(SAMPLE_MS);
  samples.push(await server.usage());
  if (samples.length === SAMPLES / 2) imported = server.run("import", repriced);
}
tally.running = false;
await Promise.all([...shoppers, imported]);
await server.stop();

console.log(`${tally.visits} visits, ${tally.requests} requests, ${tally.failures.length} failed`);
for (const failure of new Set(tally.failures)) console.log(`  ${failure}`);
if (tally.failures.length > 0) process.exitCode = 1;

for (const measure of ["megabytes", "openFiles"] as const) {
  const values = samples.map((sample) => sample[measure]);
  const inMinute = (minute: number) => percentile(values.slice((minute - 1) * 6, minute * 6), 0.5);
  console.log(`${measure}, by minute: ${[1, 2, 3, 4, 5].map(inMinute).join(", ")}`);
  reportRatio(`${measure}, fifth minute beside the fourth`, inMinute(5) / inMinute(4), { atMost: 1.1 });
}
