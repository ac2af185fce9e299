import { onTestFinished } from "vitest";
import { startServer } from "./server";

/** A server that is stopped when the test ends. */
export async function ownServer(variables: Record<string, string> = {}) {
  const server = await startServer(variables);
  onTestFinished(server.close);
  return server;
}
