import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { spawnCommand } from "../support/command";
import { newShopVariables, scratchFile } from "../support/scratch";
import { startServer } from "../support/server";
import { syntheticCsv } from "./synthetic-catalog";

async function timed<Value>(work: () => Promise<Value>) {
  const began = performance.now();
  const value = await work();
  return { value, seconds: (performance.now() - began) / 1000 };
}

/** A new index goes on to write its captions, which would take time from what is measured, and takes memory. */
async function untilIdle(pid: number | undefined) {
  const secondsUsed = () => execFileSync("ps", ["-o", "time=", "-p", String(pid)], { encoding: "utf8" });
  for (let before = ""; before !== secondsUsed(); await sleep(5000)) before = secondsUsed();
}

/** Imports a synthetic catalog with the built command, and then serves it. The caller stops the server. */
export async function startLargeShop(products: number) {
  const variables = await newShopVariables();
  const file = scratchFile("catalog.csv", syntheticCsv(products));
  const imported = await timed(() => spawnCommand(["import", file], variables).ended);
  if (imported.value.code !== 0) throw new Error(`The import failed: ${imported.value.stderr}`);

  const started = await timed(async () => {
    const server = await startServer(variables, spawnCommand);
    // A request waits until the catalog is indexed.
    await fetch(`${server.url}/api/health`);
    return server;
  });
  await untilIdle(started.value.pid);
  return { server: started.value, importSeconds: imported.seconds, startSeconds: started.seconds };
}
