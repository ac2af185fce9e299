import { startServer } from "../support/server";

const METRICS_TOKEN = "bench";

/** A server with test checkout, whose memory and open files can be read as it runs. */
export async function startMeteredServer(variables: Record<string, string> = {}) {
  const server = await startServer({ METRICS_TOKEN, CHECKOUT: "test", ...variables });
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
