import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { logFault } from "@/lib/platform/log";
import type { Services } from "@/lib/services/services";
import { callTool, type ToolCall, type ToolResult } from "./call-tool";
import { listResources, readResource } from "./resources";
import { type ListedTool, listTools } from "./tool-list";

export interface Caller {
  address: string;
  /** False at `/mcp?widgets=off`. */
  widgets: boolean;
}

/** What the app answers, whichever revision of the protocol carries it. */
export interface Handlers {
  listTools(): Promise<{ tools: ListedTool[] }>;
  callTool(request: { params: ToolCall }): Promise<ToolResult>;
  listResources(): Promise<{ resources: ReturnType<typeof listResources> }>;
  listResourceTemplates(): { resourceTemplates: never[] };
  readResource(request: { params: { uri: string } }): Promise<{ contents: Awaited<ReturnType<typeof readResource>>[] }>;
}

export function createHandlers(services: Services, caller: Caller): Handlers {
  /** The SDK would send a fault's own message to the caller. */
  async function hidingFaults<Result>(answer: () => Promise<Result>): Promise<Result> {
    try {
      return await answer();
    } catch (error) {
      if (error instanceof McpError) throw error;
      const reference = logFault(services.log, error, "mcp");
      throw new McpError(ErrorCode.InternalError, `Something went wrong on the shop's side (reference ${reference}).`);
    }
  }

  return {
    async callTool({ params }) {
      const result = await callTool(params, services, caller.address);
      // A result's `_meta` holds the widget's messages, unless it is a refusal's.
      return caller.widgets || result.isError ? result : { ...result, _meta: undefined };
    },
    listTools: () => hidingFaults(async () => ({ tools: listTools(await services.storefront(), caller) })),
    listResources: () =>
      hidingFaults(async () => ({ resources: caller.widgets ? listResources(await services.storefront()) : [] })),
    listResourceTemplates: () => ({ resourceTemplates: [] }),
    readResource: ({ params }) =>
      hidingFaults(async () => ({
        contents: [await readResource(params.uri, services.env, await services.storefront())],
      })),
  };
}
