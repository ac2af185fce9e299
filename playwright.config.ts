import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "./lib/platform/chromium";

export default defineConfig({
  testDir: "tests/e2e",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { locale: "en-US", launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } },
});
