import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run, runTool } from "./run.js";
import { PROVIDERS, readSchema, schemaFor } from "./schema.js";

const TOOLCHAIN = ["package-lock.json", "tsconfig.json", "scripts/lib/build-steps.js"];

/** @type {import("./step.js").Step} */
export const INSTALL = {
  label: "Installing packages",
  inputs: ["package-lock.json"],
  output: "node_modules",
  // No package needs its install script, and Prisma's would try a download.
  make: () => run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]),
};

/** @satisfies {Record<string, import("./step.js").Step>} */
export const BUILD = {
  prisma: {
    label: "Generating the database clients",
    inputs: [...TOOLCHAIN, "prisma/schema"],
    output: "lib/platform/database/generated",
    make: generateClients,
  },
  widgets: {
    label: "Building the widgets",
    inputs: [...TOOLCHAIN, "scripts/build-widgets.ts", "components", "lib/contracts", "lib/i18n"],
    output: "dist/widgets",
    make: () => runTool("tsx", ["scripts/build-widgets.ts"], { quiet: true }),
  },
  cli: {
    label: "Building the command",
    inputs: [...TOOLCHAIN, "package.json", "cli", "mcp", "lib"],
    output: "dist/cli",
    make: bundleCommand,
  },
  web: {
    label: "Building the pages (about a minute)",
    inputs: [...TOOLCHAIN, "package.json", "next.config.js", "postcss.config.js", "app", "components", "mcp", "lib"],
    output: ".next",
    // Turbopack's output holds symbolic links, which `npm pack` drops.
    make: () => runTool("next", ["build", "--webpack"], { quiet: true }),
  },
};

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
