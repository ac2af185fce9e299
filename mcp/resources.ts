import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import type { Storefront } from "@/lib/catalog/storefront";
import { quote } from "@/lib/contracts/text";
import type { Environment } from "@/lib/platform/environment";
import { readWidgetHtml } from "@/lib/platform/widget-files";
import { WIDGETS } from "./widgets";

const mimeType = "text/html;profile=mcp-app";

type Meta = Record<string, unknown>;
type ResourceEntry = { uri: string; name: string; title: string; description: string; mimeType: string; _meta: Meta };
type ResourceContents = { uri: string; mimeType: string; text: string; _meta: Meta };

export function listResources(storefront: Storefront): ResourceEntry[] {
  return Object.entries(WIDGETS).map(([name, { uris, title, description }]) => ({
    uri: uris[0],
    name,
    title,
    description,
    mimeType,
    _meta: widgetMeta(description, storefront),
  }));
}

export async function readResource(uri: string, env: Environment, storefront: Storefront): Promise<ResourceContents> {
  const found = Object.entries(WIDGETS).find(([, { uris }]) => uris.some((known) => known === uri));
  if (!found) throw new McpError(ErrorCode.InvalidParams, `No resource is at ${quote(uri)}. See resources/list.`);
  const [name, { description }] = found;
  const text = await readWidgetHtml(env, name, storefront.origin);
  return { uri, mimeType, text, _meta: widgetMeta(description, storefront) };
}

/** Each fact goes in twice: under `ui` for MCP Apps hosts, and under `openai/` for ChatGPT, which has ignored the first. */
function widgetMeta(description: string, { origin, catalog, settings }: Storefront): Meta {
  const pictures = [...new Set([origin, ...(catalog?.pictureHosts ?? [])])];
  const links = [...new Set([origin, ...(settings.url ? [new URL(settings.url).origin] : [])])];
  // Listing fullscreen without preferring inline would open fullscreen by itself.
  const display = { availableDisplayModes: ["inline", "fullscreen"], preferredDisplayMode: "inline" };
  return {
    // No `domain` here: Claude refuses any but its own.
    ui: { csp: { connectDomains: [], resourceDomains: pictures }, prefersBorder: true, ...display },
    "openai/ui": display,
    "openai/widgetCSP": { connect_domains: [], resource_domains: pictures, redirect_domains: links },
    "openai/widgetPrefersBorder": true,
    "openai/widgetDescription": description,
    ...(origin.startsWith("https:") && { "openai/widgetDomain": origin }),
  };
}
