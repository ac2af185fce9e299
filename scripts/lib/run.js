// These scripts are JavaScript with typed comments because they run before anything is installed.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** Keeps the build tools from calling home. */
export const QUIET_TOOLS = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, quiet?: boolean }} [options] `quiet` shows output only on a failure
 * @returns {void}
 */
export function run(program, args, { env = {}, quiet = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...QUIET_TOOLS, ...env },
    stdio: quiet ? "pipe" : "inherit",
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    shell: process.platform === "win32" && program === "npm",
  });
  if (status === 0) return;
  if (quiet) console.error(stdout, stderr);
  console.error(`Failed: ${[path.basename(program), ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

const TOOLS = {
  depcruise: "dependency-cruiser/bin/dependency-cruise.mjs",
  eslint: "eslint/bin/eslint.js",
  next: "next/dist/bin/next",
  playwright: "@playwright/test/cli.js",
  prettier: "prettier/bin/prettier.cjs",
  prisma: "prisma/build/index.js",
  // TypeScript 7, which is five times as quick. ESLint and Next.js still need the programming interface of 6.
  tsc: "@typescript/native/bin/tsc",
  tsx: "tsx/dist/cli.mjs",
  vitest: "vitest/vitest.mjs",
};

/**
 * @param {keyof typeof TOOLS} tool
 * @returns {string}
 */
export function toolPath(tool) {
  return path.join(ROOT, "node_modules", TOOLS[tool]);
}

/**
 * @param {keyof typeof TOOLS} tool
 * @param {string[]} args
 * @param {Parameters<typeof run>[2]} [options]
 * @returns {void}
 */
export function runTool(tool, args, options) {
  run(process.execPath, [toolPath(tool), ...args], options);
}

/**
 * Runs a tool without holding up this process, and gives whether it succeeded.
 * @param {keyof typeof TOOLS} tool
 * @param {string[]} args
 * @param {Parameters<typeof run>[2]} [options]
 * @returns {Promise<boolean>}
 */
export async function toolPasses(tool, args, { env = {}, quiet = false } = {}) {
  const child = spawn(process.execPath, [toolPath(tool), ...args], {
    cwd: ROOT,
    env: { ...process.env, ...QUIET_TOOLS, ...env },
    stdio: quiet ? "pipe" : "inherit",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", (text) => (output += text));
  const [status] = await once(child, "close");
  if (status !== 0) console.error(`${output}Failed: ${[tool, ...args].join(" ")}`);
  return status === 0;
}
