import { Server as LegacyServer } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import {
  CallToolRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { createMcpHandler, isLegacyRequest, Server } from "@modelcontextprotocol/server";
import type { Handlers } from "../handlers";

export interface Introduction {
  info: { name: string; version: string; title?: string; description?: string; icons?: { src: string }[] };
  instructions?: string;
}

const capabilities = { tools: {}, resources: {} };
// Each server would otherwise build its own, which halves the route's throughput.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** Revision 2026-07-28 and the ones before it have an SDK package each. Both get a server for this request alone. */
export async function answer(
  request: Request,
  parsedBody: unknown,
  handlers: Handlers,
  { info, instructions }: Introduction,
): Promise<Response> {
  const options = { capabilities, instructions, jsonSchemaValidator };
  if (await isLegacyRequest(request, parsedBody)) {
    const server = new LegacyServer(info, options);
    server.setRequestHandler(ListToolsRequestSchema, handlers.listTools);
    server.setRequestHandler(CallToolRequestSchema, handlers.callTool);
    server.setRequestHandler(ListResourcesRequestSchema, handlers.listResources);
    server.setRequestHandler(ListResourceTemplatesRequestSchema, handlers.listResourceTemplates);
    server.setRequestHandler(ReadResourceRequestSchema, handlers.readResource);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }

  const makeServer = (): Server => {
    const server = new Server(info, options);
    server.setRequestHandler("tools/list", handlers.listTools);
    server.setRequestHandler("tools/call", handlers.callTool);
    server.setRequestHandler("resources/list", handlers.listResources);
    server.setRequestHandler("resources/templates/list", handlers.listResourceTemplates);
    server.setRequestHandler("resources/read", handlers.readResource);
    return server;
  };
  // No subscriptions: each would be a stream that stays open, for lists that announce no changes.
  return createMcpHandler(makeServer, { legacy: "reject", maxSubscriptions: 0 }).fetch(request, { parsedBody });
}
