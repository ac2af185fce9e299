import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ListToolsResultSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import { clip } from "@/lib/contracts/text";

export type ToolView = Tool;

/** What a client learns of an app before any call: all that a host has to choose it by. */
export interface AppView {
  id: string;
  name: string;
  description: string;
  instructions: string;
  tools: ToolView[];
}

export async function readApp(client: Client): Promise<AppView> {
  const { name = "", title, description = "" } = client.getServerVersion() ?? {};
  const instructions = client.getInstructions() ?? "";
  return { id: name, name: title ?? name, description, instructions, tools: await readTools(client) };
}

/** Not `listTools`, which gives up on an output schema that it cannot compile: a lint must read faulty servers. */
async function readTools(client: Client): Promise<ToolView[]> {
  const tools: ToolView[] = [];
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  try {
    while (!cursors.has(cursor)) {
      cursors.add(cursor);
      const page = await client.request({ method: "tools/list", params: { cursor } }, ListToolsResultSchema);
      tools.push(...page.tools);
      cursor = page.nextCursor;
    }
  } catch (error) {
    const reason = clip(errorMessage(error).replace(/\s+/g, " "), 300);
    throw new UserError(`The server gives no valid list of tools (${reason}).`, "Mend its answer to tools/list.");
  }
  return tools;
}

/** Without those that only a widget may call. */
export function modelTools({ tools }: AppView): ToolView[] {
  return tools.filter((tool) => {
    const { visibility } = uiOf(tool);
    const isForModel = !Array.isArray(visibility) || visibility.includes("model");
    return isForModel && tool._meta?.["openai/visibility"] !== "private";
  });
}

export function widgetUri(tool: ToolView | undefined): string | undefined {
  const uri = uiOf(tool).resourceUri ?? tool?._meta?.["ui/resourceUri"] ?? tool?._meta?.["openai/outputTemplate"];
  return typeof uri === "string" ? uri : undefined;
}

/** A tool that does not say is taken to write. */
export function isReadOnly(tool: ToolView | undefined): boolean {
  return tool?.annotations?.readOnlyHint === true && tool.annotations.destructiveHint !== true;
}

/** What the model reads in every conversation, in UTF-8 bytes: instructions, descriptions and input schemas. */
export function modelBytes(app: AppView): number {
  const texts = modelTools(app).map(({ description = "", inputSchema }) => description + JSON.stringify(inputSchema));
  return Buffer.byteLength(app.instructions + texts.join(""));
}

function uiOf(tool: ToolView | undefined): { visibility?: unknown; resourceUri?: unknown } {
  const ui = tool?._meta?.ui;
  return typeof ui === "object" && ui !== null ? ui : {};
}
