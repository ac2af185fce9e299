// These scripts are JavaScript with typed comments because they run before anything is installed.
import { execFile, spawnSync } from "node:child_process";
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
  tsc: "typescript/bin/tsc",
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
 * Runs tools side by side. Once all have ended, it shows what the failed ones printed, and then ends this process.
 * @param {Partial<Record<keyof typeof TOOLS, string[]>>} tools each with its arguments
 * @returns {Promise<void>}
 */
export async function runToolsTogether(tools) {
  const options = { cwd: ROOT, env: { ...process.env, ...QUIET_TOOLS }, maxBuffer: 2 ** 28 };
  const reports = await Promise.all(
    Object.entries(tools).map(
      ([tool, args]) =>
        new Promise((resolve) => {
          const file = toolPath(/** @type {keyof typeof TOOLS} */ (tool));
          execFile(process.execPath, [file, ...args], options, (error, stdout, stderr) =>
            resolve(error && `${stdout}${stderr}Failed: ${[tool, ...args].join(" ")}`),
          );
        }),
    ),
  );
  if (!reports.some(Boolean)) return;
  console.error(reports.filter(Boolean).join("\n\n"));
  process.exit(1);
}
