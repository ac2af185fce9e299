import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { listen } from "@/cli/server/http-server";
import { requestListener } from "@/cli/server/request-listener";
import { importCatalog } from "@/lib/importer/import-catalog";
import { parseEnvironment, servedOn } from "@/lib/platform/environment";
import { openPlatform } from "@/lib/platform/platform";
import { ensureCatalog } from "@/lib/services/demo";
import { createServices, type Services } from "@/lib/services/services";
import { handleMcpRequest } from "@/mcp/http/connector";
import { connect } from "./client";
import { leftOpen } from "./left-open";
import { migratedShopVariables } from "./migrated-shop";
import { scratchFile } from "./scratch";

/** A shop that sells these lines of CSV, or the demo catalog if there are none. */
export function startShop(...csvLines: string[]) {
  return startShopWith({}, ...csvLines);
}

/** The real connector, database and SDK client on loopback, without the pages or the background jobs. */
export async function startShopWith(overrides: Record<string, string>, ...csvLines: string[]) {
  const variables = await migratedShopVariables({ PORT: "0", ...overrides });
  const env = parseEnvironment(variables);
  const http = await listen(env);
  const services = createServices(await openPlatform(servedOn(env, http.port)));
  http.open(requestListener(services, (request, response) => serveConnector(request, response, services), false));

  async function close() {
    leftOpen.delete(close);
    await http.close();
    await services.db.$disconnect();
  }
  leftOpen.add(close);

  async function importCsv(...lines: string[]) {
    const report = await importCatalog(services, scratchFile("catalog.csv", lines.join("\n")), { replace: true });
    await services.recommender.warmUp();
    return report;
  }

  await (csvLines.length > 0 ? importCsv(...csvLines) : ensureCatalog(services));
  await services.recommender.warmUp();
  const url = `http://127.0.0.1:${http.port}`;
  return { ...(await connect(`${url}/mcp`)), services, url, variables, importCsv, close };
}

async function serveConnector(incoming: IncomingMessage, outgoing: ServerResponse, services: Services) {
  const request = new Request(`http://localhost${incoming.url}`, {
    method: incoming.method,
    headers: incoming.headers as Record<string, string>,
    ...(incoming.method === "POST" && { body: Readable.toWeb(incoming) as ReadableStream, duplex: "half" }),
  });
  const response = await handleMcpRequest(request, services);
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  outgoing.end(Buffer.from(await response.arrayBuffer()));
}
