import type { Fields } from "@/components/bridge/types";
import type { CallResult } from "@/lib/contracts/chat";
import { CHANNEL_KEY } from "@/lib/contracts/result-meta";
import { clip } from "@/lib/contracts/text";

const TIMEOUT_MS = 30_000;

export interface ListedTool {
  name: string;
  inputSchema: { properties?: Fields };
  _meta?: { ui?: { resourceUri?: string } };
}

export interface WidgetResource {
  html: string;
  /** The origins that it may load files from. Without a list: pictures, from wherever the page may. */
  resourceDomains?: string[];
}

/** The server answered, and said why it will not serve the request. */
export class ConnectorRefusal extends Error {}

/** The connector is stateless, so a request is one POST. The SDK's client would double the page's script. */
async function request<Result>(method: string, params: Fields): Promise<Result> {
  const response = await fetch("/mcp", {
    method: "POST",
    headers: {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      "mcp-protocol-version": "2025-11-25",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const type = response.headers.get("content-type") ?? "";
  if (type.startsWith("text/plain")) throw new ConnectorRefusal(clip(await response.text(), 300));
  const { result, error } = (await response.json()) as { result: Result; error?: { message: string } };
  if (error) throw new ConnectorRefusal(error.message);
  return result;
}

const kept = new Map<string, Promise<unknown>>();

/** Hosts store tools and widgets until a refresh. A failure is not stored. */
function once<Value>(key: string, load: () => Promise<Value>): Promise<Value> {
  const loading = (kept.get(key) as Promise<Value> | undefined) ?? load();
  kept.set(key, loading);
  loading.catch(() => kept.delete(key));
  return loading;
}

export async function findTool(name: string): Promise<ListedTool | undefined> {
  const { tools } = await once("tools", () => request<{ tools: ListedTool[] }>("tools/list", {}));
  return tools.find((tool) => tool.name === name);
}

export async function widgetUriOf(toolName: string): Promise<string | undefined> {
  return (await findTool(toolName))?._meta?.ui?.resourceUri;
}

export function readWidget(uri: string): Promise<WidgetResource> {
  type Read = { contents: [{ text: string; _meta?: { ui?: { csp?: { resourceDomains?: string[] } } } }] };
  return once(uri, async () => {
    const [{ text, _meta }] = (await request<Read>("resources/read", { uri })).contents;
    return { html: text, resourceDomains: _meta?.ui?.csp?.resourceDomains ?? [] };
  });
}

export function callTool(name: string, args: Fields, locale: string): Promise<CallResult> {
  const channel = typeof location !== "undefined" && location.pathname === "/embed" ? "site" : "chat";
  return request("tools/call", { name, arguments: args, _meta: { "openai/locale": locale, [CHANNEL_KEY]: channel } });
}

export function textOf({ content }: CallResult): string {
  return content.map(({ text }) => text).join("\n");
}
