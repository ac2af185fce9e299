// The smallest ChatGPT App. Run it with: npx tsx docs/examples/smallest-app.ts
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

// The widget: a page that greets its host, and shows the result that the host sends it.
const html = `<p id="gift">Loading…</p>
<script>
  const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data.id === 1 && data.result) send({ method: "ui/notifications/initialized" });
    if (data.method === "ui/notifications/tool-result")
      document.getElementById("gift").textContent = data.params.structuredContent.title;
  });
  const appInfo = { name: "smallest", version: "1.0.0" };
  send({ id: 1, method: "ui/initialize", params: { protocolVersion: "2026-01-26", appInfo, appCapabilities: {} } });
</script>`;

function createApp(): McpServer {
  const app = new McpServer({ name: "smallest", version: "1.0.0" });

  // The resource: the address at which the host reads the widget.
  const [uri, mimeType] = ["ui://smallest/gift.html", "text/html;profile=mcp-app"];
  app.registerResource("gift", uri, { mimeType }, () => ({ contents: [{ uri, mimeType, text: html }] }));

  // The tool: what the model calls. Its `_meta` names the resource that shows the result.
  app.registerTool(
    "suggest_gift",
    {
      description: "Use this when someone wants a gift idea.",
      inputSchema: { interest: z.string().describe('What the person likes, e.g. "chess"') },
      _meta: { ui: { resourceUri: uri } },
    },
    ({ interest }) => {
      const title = `A book about ${interest}`;
      return { content: [{ type: "text", text: title }], structuredContent: { title } };
    },
  );
  return app;
}

// The server keeps no sessions, so each request gets an app of its own.
export const server = createServer(async (request, response) => {
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  await createApp().connect(transport);
  await transport.handleRequest(request, response);
}).listen(Number(process.env.PORT ?? 3001), "127.0.0.1");
