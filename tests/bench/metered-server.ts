import { spawnCommand } from "../support/command";
import { newShopVariables, scratchFile } from "../support/scratch";
import { startServer } from "../support/server";

const METRICS_TOKEN = "bench";

/** A server of that CSV, or of the demo, with test checkout, whose memory and open files can be read as it runs. */
export async function startMeteredServer(catalog: string | undefined, overrides: Record<string, string> = {}) {
  const variables = await newShopVariables({ METRICS_TOKEN, CHECKOUT: "test", ...overrides });
  // Before the start, or the first shoppers would be shown the demo's gifts while the catalog is indexed.
  const imported = catalog && (await spawnCommand(["import", scratchFile("catalog.csv", catalog)], variables).ended);
  if (imported && imported.code !== 0) throw new Error(`The import failed: ${imported.stderr}`);
  const server = await startServer(variables, spawnCommand);
  async function usage() {
    const response = await fetch(`${server.url}/api/metrics`, {
      headers: { authorization: `Bearer ${METRICS_TOKEN}` },
    });
    const text = await response.text();
    const metric = (name: string) => Number(new RegExp(`^${name} (.*)$`, "m").exec(text)?.[1]);
    return {
      megabytes: Math.round(metric("process_resident_memory_bytes") / 2 ** 20),
      openFiles: metric("process_open_fds"),
    };
  }
  return { ...server, usage };
}
