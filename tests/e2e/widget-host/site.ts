import path from "node:path";
import { buildSync } from "esbuild";
import { serveOnLoopback } from "../../support/loopback";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test host</title><body style="margin:0">
<iframe title="Widget" sandbox="allow-scripts" style="display:block;width:100%;height:100vh;border:0"></iframe>
<script src="/host.js"></script>`;

export type HostSite = Awaited<ReturnType<typeof serveHostSite>>;

/** The host's page, and the widgets that it fetches. Handing it one through Playwright costs more than drawing it. */
export async function serveHostSite() {
  const entryPoints = [path.join(import.meta.dirname, "app-bridge-page.ts")];
  const [script] = buildSync({ entryPoints, bundle: true, minify: true, write: false, drop: ["console"] }).outputFiles;
  const widgets: string[] = [];
  const server = await serveOnLoopback(({ url = "" }, response) => {
    const widget = widgets[Number(url.split("/widgets/")[1])];
    const [type, body] = url === "/host.js" ? ["text/javascript", script!.contents] : ["text/html", widget ?? PAGE];
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=3600" }).end(body);
  });
  return {
    url: `${server.url}/`,
    addressOf(html: string) {
      if (!widgets.includes(html)) widgets.push(html);
      return `/widgets/${widgets.indexOf(html)}`;
    },
  };
}
