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

async function serveHostPage() {
  const entryPoints = [path.join(import.meta.dirname, "app-bridge-page.ts")];
  const [script] = buildSync({ entryPoints, bundle: true, minify: true, write: false, drop: ["console"] }).outputFiles;
  const server = await serveOnLoopback(({ url }, response) => {
    const [type, body] = url === "/host.js" ? ["text/javascript", script!.contents] : ["text/html", PAGE];
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=3600" }).end(body);
  });
  return server.url;
}

/** Made once, and kept for as long as the worker. */
let shared: [pageUrl: string, Awaited<ReturnType<typeof connect>>] | undefined;

export const test = base.extend<{ host: WidgetHost }>({
  host: async ({ page, demo }, provide) => {
    const [pageUrl, { client }] = (shared ??= await Promise.all([serveHostPage(), connect(`${demo.url}/mcp`)]));
    const host = new WidgetHost(page, pageUrl, client);
    await page.setViewportSize({ width: 768, height: 800 });
    const binding = await page.exposeFunction("hostAction", host.act);
    await provide(host);
    await page.goto("about:blank");
    await binding.dispose();
  },
});
