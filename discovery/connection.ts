import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import { clip, quote } from "@/lib/contracts/text";
import type { Services } from "@/lib/services/services";
import { handleMcpRequest } from "@/mcp/http/connector";
import { APP_ID, APP_VERSION } from "@/mcp/manifest";

const HANDSHAKE_MS = 20_000;

/** Any MCP server: over Streamable HTTP, or over the older SSE transport, which many apps still use. */
export async function connectTo(address: string, headers: Record<string, string> = {}): Promise<Client> {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UserError(`${quote(address)} is not a web address.`, "Give one like https://gifts.example.com/mcp.");
  }
  const options = { requestInit: { headers: { "user-agent": APP_ID, ...headers } } };
  try {
    return await connect(new StreamableHTTPClientTransport(url, options));
  } catch (error) {
    const status = error instanceof StreamableHTTPError ? error.code : undefined;
    if (status !== 404 && status !== 405) throw explain(url, error, status);
    return connect(new SSEClientTransport(url, options)).catch(() => Promise.reject(explain(url, error, status)));
  }
}

/** Our own connector, through the handler that serves `/mcp`, with no server running. */
export function connectInProcess(services: Services): Promise<Client> {
  const url = new URL("http://localhost/mcp");
  function fetch(input: string | URL, init?: RequestInit): Promise<Response> {
    const request = new Request(input, init);
    request.headers.set("host", url.host);
    request.headers.set("user-agent", APP_ID);
    return handleMcpRequest(request, services);
  }
  return connect(new StreamableHTTPClientTransport(url, { fetch }));
}

async function connect(transport: Transport): Promise<Client> {
  const client = new Client({ name: `${APP_ID}-discovery`, version: APP_VERSION });
  // The SDK's own time-out starts only once a transport is open, and an event stream may never open.
  const deadline = Promise.race([
    client.connect(transport),
    new Promise((_, reject) => {
      AbortSignal.timeout(HANDSHAKE_MS).onabort = () => reject(new Error("no answer in time"));
    }),
  ]);
  try {
    await deadline;
    return client;
  } catch (error) {
    await transport.close();
    throw error;
  }
}

function explain({ origin, pathname }: URL, error: unknown, status: number | undefined): UserError {
  const problem = `No MCP server answers at ${origin}${pathname}`;
  if (status === 401 || status === 403) {
    return new UserError(`${problem}: it refuses with ${status}.`, 'If it needs a key, add --header "Name: value".');
  }
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const reason = status && status > 0 ? `HTTP ${status}` : clip(errorMessage(cause).replace(/\s+/g, " "), 160);
  return new UserError(`${problem} (${reason}).`, "Check that it is running, and the path, which is usually /mcp.");
}
