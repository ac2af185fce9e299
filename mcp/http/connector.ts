import { clientAddress } from "@/lib/platform/client-address";
import { logFault } from "@/lib/platform/log";
import type { Services } from "@/lib/services/services";
import { createHandlers } from "../handlers";
import { APP_ID, APP_VERSION, manifestOf } from "../manifest";
import { refuseStranger } from "./guard";
import { readMessage } from "./message";
import { refusal } from "./refusal";
import { answer, type Introduction } from "./revisions";

const ALLOWED_METHODS = "POST, OPTIONS";
/** Some hosts send their own origin with each call. */
const HOST_ORIGINS = ["https://chatgpt.com", "https://claude.ai"];

/** The connector: stateless Streamable HTTP. */
export async function handleMcpRequest(request: Request, services: Services): Promise<Response> {
  const refused = refuseStranger(request, services.env, HOST_ORIGINS);
  if (refused) return refused;

  const response = await respond(request, services).catch((error: unknown) =>
    refusal(500, `Something went wrong on the shop's side (reference ${logFault(services.log, error, "mcp")}).`),
  );
  const origin = request.headers.get("origin");
  if (origin) response.headers.set("access-control-allow-origin", origin);
  return response;
}

async function respond(request: Request, services: Services): Promise<Response> {
  if (request.method === "OPTIONS") {
    const headers = { "access-control-allow-methods": ALLOWED_METHODS, "access-control-allow-headers": "*" };
    return new Response(null, { status: 204, headers });
  }
  if (request.method !== "POST") {
    // A stateless server has nothing to stream, and a client that is given a stream waits on it for ever.
    const refused = refusal(
      405,
      "This is an MCP connector, which takes POST. Add its address to ChatGPT or another host.",
    );
    refused.headers.set("allow", ALLOWED_METHODS);
    return refused;
  }
  const read = await readMessage(request);
  if (read instanceof Response) return read;

  if (!isOurOwn(request, services)) services.insights.count("reached", ["connector"]);
  const widgets = new URL(request.url).searchParams.get("widgets") !== "off";
  const handlers = createHandlers(services, { address: clientAddress(request), widgets });
  return answer(acceptingBoth(request), read.message, handlers, await introduction(read.message, services, widgets));
}

/** The SDK insists that a client accepts a stream too, though every answer here is plain JSON. */
function acceptingBoth(request: Request): Request {
  const accept = request.headers.get("accept") ?? "*/*";
  const isUsual = accept.includes("application/json") && accept.includes("text/event-stream");
  if (isUsual || !/application\/json|\/\*/.test(accept)) return request;
  const headers = new Headers(request.headers);
  headers.set("accept", "application/json, text/event-stream");
  return new Request(request.url, { method: request.method, headers, signal: request.signal });
}

/** Only a handshake shows the manifest, so only a handshake pays for it. */
async function introduction(message: unknown, services: Services, widgets: boolean): Promise<Introduction> {
  const info = { name: APP_ID, version: APP_VERSION };
  const method = typeof message === "object" && message !== null && "method" in message ? message.method : undefined;
  if (method !== "initialize" && method !== "server/discover") return { info };

  const { name, description, icon, instructions, textOnlyInstructions } = manifestOf(await services.storefront());
  return {
    info: { ...info, title: name, description, icons: [{ src: icon }] },
    instructions: widgets ? instructions : textOnlyInstructions,
  };
}

/** Our pages and commands call the connector too, which does not show that a host has been connected. */
function isOurOwn({ headers }: Request, { env }: Services): boolean {
  return (
    headers.get("origin") === env.origin ||
    headers.get("sec-fetch-site") === "same-origin" ||
    headers.get("user-agent") === APP_ID
  );
}
