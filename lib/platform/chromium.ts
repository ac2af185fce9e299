import { existsSync } from "node:fs";
import path from "node:path";

/** The headless shell comes first: it draws the same pages, without the cost of a browser's own windows. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Keeps Chromium from calling home. */
export const CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

/** `CHROMIUM_PATH`, or an installed Chromium or Chrome. Undefined leaves Playwright to use its own download. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH || [...onPath, ...USUAL_PLACES].find((file) => existsSync(file));
}
