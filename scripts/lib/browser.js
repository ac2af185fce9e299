import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { toolPath } from "./run.js";

/**
 * Finds a browser for the tests, or installs one: Playwright's own, or Debian's where that download is closed off.
 * @returns {Promise<void>}
 */
export async function ensureBrowser() {
  if (await hasBrowser()) return;
  console.error("▸ Installing a browser…");
  if (succeeds(process.execPath, toolPath("playwright"), "install", "chromium") && (await hasBrowser())) return;
  const mayInstall = process.getuid?.() === 0 && succeeds("apt-get", "update");
  if (mayInstall && succeeds("apt-get", "install", "-y", "chromium-headless-shell", "fonts-noto-cjk")) return;
  console.error("No browser could be installed. Install Chromium or Chrome, or set CHROMIUM_PATH to one.");
  process.exit(1);
}

/** @returns {Promise<boolean>} */
async function hasBrowser() {
  const { tsImport } = await import("tsx/esm/api");
  /** @type {typeof import("../../lib/platform/chromium")} */
  const { findChromium } = await tsImport("../../lib/platform/chromium.ts", import.meta.url);
  const { chromium } = await import("playwright-core");
  return existsSync(findChromium() ?? chromium.executablePath());
}

/**
 * @param {string} program
 * @param {...string} args
 * @returns {boolean}
 */
function succeeds(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(program, args, { stdio: ["ignore", "inherit", "inherit"], env }).status === 0;
}
