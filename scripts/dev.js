// `npm run dev`: Next.js reloads the pages, the widgets rebuild on a change, and the server restarts on its own code's.
import { spawn } from "node:child_process";
import { QUIET_TOOLS, ROOT, toolPath } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";

await setUp(["prisma", "widgets", "cli"]);

const watchers = [
  ["scripts/build-widgets.ts", "--watch"],
  ["watch", "--clear-screen=false", "--exclude", ".next/**", "cli/main.ts", "serve", "--dev"],
].map((args) =>
  spawn(process.execPath, [toolPath("tsx"), ...args], {
    cwd: ROOT,
    stdio: ["ignore", "inherit", "inherit"],
    env: { ...process.env, ...QUIET_TOOLS },
  }),
);

/** @returns {void} */
function stopWatchers() {
  for (const watcher of watchers) watcher.kill();
}

for (const watcher of watchers) watcher.on("exit", stopWatchers);
process.on("SIGINT", stopWatchers).on("SIGTERM", stopWatchers);
