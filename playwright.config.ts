import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./lib/platform/chromium";

const args = [
  ...CHROMIUM_FLAGS,
  // Nothing but loopback can be reached. Blocking requests in Playwright instead would turn the browser's cache off.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  "--no-proxy-server",
  // Drawing plainly costs less than emulating a graphics card.
  "--disable-gpu",
  "--disable-software-rasterizer",
  // A full Chromium would start a process for each sandboxed frame.
  "--disable-site-isolation-trials",
];

export default defineConfig({
  testDir: "tests/e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en-US",
    actionTimeout: 30_000,
    // Chromium takes seconds to open a window. Between tests Playwright clears the cookies, storage and scripts.
    reuseContext: true,
    // A click waits for its button to stop moving.
    reducedMotion: "reduce",
    launchOptions: { executablePath: findChromium(), args },
  },
});
