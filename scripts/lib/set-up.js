import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ensurePackages } from "./install.js";
import { ROOT, runTool } from "./run.js";
import { PROVIDERS, readSchema, schemaFor } from "./schema.js";
import { runStep } from "./step.js";

const TOOLCHAIN = ["package-lock.json", "tsconfig.json", "scripts/lib/set-up.js"];

/** @satisfies {Record<string, import("./step.js").Step>} */
const STEPS = {
  prisma: {
    label: "Generating the database clients",
    inputs: [...TOOLCHAIN, "prisma/schema"],
    output: "lib/platform/database/generated",
    make: generateClients,
  },
  widgets: {
    label: "Building the widgets",
    inputs: [...TOOLCHAIN, "scripts/build-widgets.ts", "components", "lib/contracts", "lib/i18n", "lib/languages"],
    output: "dist/widgets",
    make: () => runTool("tsx", ["scripts/build-widgets.ts"], { quiet: true }),
  },
  cli: {
    label: "Building the command",
    inputs: [...TOOLCHAIN, "package.json", "cli", "discovery", "mcp", "lib"],
    output: "dist/cli",
    make: bundleCommand,
  },
  web: {
    label: "Building the pages (about a minute)",
    inputs: [...TOOLCHAIN, "package.json", "next.config.ts", "postcss.config.js", "app", "components", "mcp", "lib"],
    output: ".next",
    // Turbopack's output holds symbolic links, which `npm pack` drops.
    make: () => runTool("next", ["build", "--webpack"], { quiet: true }),
  },
};

/**
 * Installs and builds whatever is missing or out of date.
 * @param {string[]} [only] the names of some steps, instead of all
 * @returns {Promise<void>}
 */
export async function setUp(only = []) {
  ensurePackages();
  for (const [name, step] of Object.entries(STEPS)) {
    if (only.length === 0 || only.includes(name)) await runStep(step);
  }
}

/** @returns {void} */
function generateClients() {
  // Two levels below the root, like prisma/schema, so that the schema's relative output path holds.
  const folder = path.join(ROOT, "dist/prisma");
  mkdirSync(folder, { recursive: true });
  for (const provider of PROVIDERS) {
    const file = path.join(folder, `${provider}.prisma`);
    writeFileSync(file, schemaFor(readSchema(), provider));
    // `generate` never runs the schema engine, but downloads it unless this names some existing file.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
    runTool("prisma", ["generate", "--schema", file], { env, quiet: true });
  }
}

/** @returns {Promise<void>} */
async function bundleCommand() {
  const { build } = await import("esbuild");
  const commands = readdirSync(path.join(ROOT, "cli/commands")).map((name) => `cli/commands/${name}`);
  rmSync(path.join(ROOT, "dist/cli"), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["cli/main.ts", ...commands],
    outdir: "dist/cli",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    logLevel: "error",
  });
}
