import { connect } from "../../support/client";
import { test as base } from "../fixtures";
import { WidgetHost } from "./host";
import { type HostSite, serveHostSite } from "./site";

export { expect, expectAccessible } from "../fixtures";

export const BROTHER = { segments: ["football_fan", "board_games"], budget: { max: 50, currency: "USD" } };

/** Made once, and kept for as long as the worker. */
let shared: [HostSite, Awaited<ReturnType<typeof connect>>] | undefined;

export const test = base.extend<{ host: WidgetHost }>({
  host: async ({ page, demo }, provide) => {
    const [site, { client }] = (shared ??= await Promise.all([serveHostSite(), connect(`${demo.url}/mcp`)]));
    const host = new WidgetHost(page, site, client);
    await page.setViewportSize({ width: 768, height: 800 });
    const binding = await page.exposeFunction("hostAction", host.act);
    await provide(host);
    await page.goto("about:blank");
    await binding.dispose();
  },
});
