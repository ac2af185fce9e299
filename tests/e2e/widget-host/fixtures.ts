import path from "node:path";
import { buildSync } from "esbuild";
import { connect } from "../../support/client";
import { serveOnLoopback } from "../../support/loopback";
import { test as base } from "../fixtures";
import { WidgetHost } from "./host";

export { expect, expectAccessible } from "../fixtures";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test host</title><body style="margin:0">
<iframe title="Widget" sandbox="allow-scripts" style="display:block;width:100%;height:100vh;border:0"></iframe>
<script src="/host.js"></script>`;

export const BROTHER = { segments: ["football_fan", "board_games"], budget: { max: 50, currency: "USD" } };

export const test = base.extend<{ host: WidgetHost }, { hostPageUrl: string }>({
  hostPageUrl: [
    async ({}, provide) => {
      const entryPoints = [path.join(import.meta.dirname, "app-bridge-page.ts")];
      const script = buildSync({ entryPoints, bundle: true, write: false, drop: ["console"] }).outputFiles[0]!.text;
      const server = await serveOnLoopback(({ url }, response) => {
        const [type, body] = url === "/host.js" ? ["text/javascript", script] : ["text/html", PAGE];
        response.writeHead(200, { "content-type": type }).end(body);
      });
      await provide(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],

  host: async ({ page, demo, hostPageUrl }, provide) => {
    const { client } = await connect(`${demo.url}/mcp`);
    const host = new WidgetHost(page, hostPageUrl, client);
    await page.setViewportSize({ width: 768, height: 800 });
    await page.exposeFunction("hostAction", host.act);
    await provide(host);
    await page.close();
    await client.close();
  },
});
