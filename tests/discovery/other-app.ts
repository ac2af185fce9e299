import { json } from "node:stream/consumers";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { serveOnLoopback } from "@/tests/support/loopback";

export const READS = { readOnlyHint: true, destructiveHint: false, openWorldHint: false };
export const WRITES = { ...READS, readOnlyHint: false };

export function object(properties: Record<string, object>) {
  return { type: "object" as const, properties };
}

export function text(description?: string) {
  return { type: "string", description };
}

/** A tool with no fault but those in `changes`. */
export function tool(name: string, description: string, changes: Partial<Tool> = {}): Tool {
  return {
    name,
    description,
    inputSchema: object({ city: text('Where the traveller goes, e.g. "Lyon"') }),
    outputSchema: object({ summary: text("What was found or done") }),
    annotations: READS,
    ...changes,
  };
}

export const TRAINS = {
  instructions: "Finds train journeys in Europe, and books seats on them. Stay out of flights and hotels.",
  tools: [
    tool("find_station", "Use this when a place name is unclear, to learn which stations serve it."),
    tool("search_trains", "Use this when the traveller wants times or fares for a train journey.", {
      _meta: { "openai/outputTemplate": "ui://trains/list.html" },
    }),
    tool("book_seat", "Use this when the traveller has chosen a train and wants a ticket.", { annotations: WRITES }),
  ],
};

interface OtherApp {
  instructions?: string;
  tools: Tool[];
  /** The value of the `authorization` header that it insists on. */
  key?: string;
}

/** Someone else's MCP server, on loopback until the test ends. It lists its tools two to a page. */
export async function startOtherApp({ instructions, tools, key }: OtherApp) {
  const called: string[] = [];
  const { url, close } = await serveOnLoopback(async (request, response) => {
    if (key && request.headers.authorization !== key) return void response.writeHead(401).end();
    if (request.url !== "/mcp" || request.method !== "POST") return void response.writeHead(405).end();
    const server = new Server({ name: "other", version: "1" }, { capabilities: { tools: {} }, instructions });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const end = Number(params?.cursor ?? 0) + 2;
      return { tools: tools.slice(end - 2, end), nextCursor: end < tools.length ? String(end) : undefined };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
      called.push(params.name);
      return { content: [{ type: "text", text: `Live answer of ${params.name}` }] };
    });
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    await transport.handleRequest(request, response, await json(request));
  });
  onTestFinished(close);
  return { url: `${url}/mcp`, called };
}
