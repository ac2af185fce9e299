// How import time, start time and the server's memory grow from 10,000 to 100,000 products.
import { execFileSync } from "node:child_process";
import { startLargeShop } from "./large-shop";
import { reportRatio } from "./report";

async function measure(products: number) {
  const { server, importSeconds, startSeconds } = await startLargeShop(products);
  const megabytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)], { encoding: "utf8" })) / 1000;
  await server.stop();
  console.log(
    `${products} products: import ${importSeconds.toFixed(1)} s, start ${startSeconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB resident`,
  );
  return { importSeconds, startSeconds, megabytes };
}

const [small, large] = [await measure(10_000), await measure(100_000)];
reportRatio("Import time", large.importSeconds / small.importSeconds, { atMost: 12 });
reportRatio("Start time", large.startSeconds / small.startSeconds, { atMost: 12 });
reportRatio("Memory, as a share of 450 MB", large.megabytes / 450, { atMost: 1 });
reportRatio("Memory", large.megabytes / small.megabytes, { atMost: 12 });
