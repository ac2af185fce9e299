// `npm test`: sets up all that it needs, then runs every check. `npm test -- lint unit` runs only those stages.
import { mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBrowser } from "./lib/browser.js";
import { findPostgres, startScratchPostgres } from "./lib/postgres.js";
import { toolPasses } from "./lib/run.js";
import { scratchDisk } from "./lib/scratch-disk.js";
import { setUp } from "./lib/set-up.js";

const SOURCE = ["app", "cli", "components", "discovery", "lib", "mcp"];
/** What is repeated on PostgreSQL: all that depends on how the database behaves. */
const STORAGE_TESTS = [
  ...["platform", "shortlist", "orders", "mail", "insights"].map((folder) => `tests/lib/${folder}/`),
  "tests/lib/importer/reimport",
  "tests/cli/backup",
  "tests/faults/restore",
  "tests/faults/unpaid-cap",
  "tests/release/stored-orders",
];

/** @type {Record<string, () => Promise<boolean>>} */
const STAGES = {
  async lint() {
    const quiet = { quiet: true };
    const passed = await Promise.all([
      toolPasses("prettier", ["--check", "--cache", "--log-level=warn", "."], quiet),
      toolPasses("eslint", ["--max-warnings=0", "--cache", "--cache-location=node_modules/.cache/eslint/", "."], quiet),
      toolPasses("tsc", [], quiet),
      toolPasses("depcruise", SOURCE, quiet),
    ]);
    return passed.every(Boolean);
  },
  unit: () => toolPasses("vitest", ["run", "--exclude", "tests/postgres/**"]),
  browser: () => toolPasses("playwright", ["test"]),
  async postgres() {
    const programs = findPostgres();
    if (!programs) {
      console.error("Skipped: PostgreSQL is not installed, so storage was tested on SQLite alone.");
      return true;
    }
    const server = await startScratchPostgres(programs);
    process.on("exit", server.remove);
    const env = { TEST_POSTGRES_URL: server.url, TEST_DATABASE: "postgresql" };
    // The rush is run there against two instances, in tests/postgres.
    const args = [
      "run",
      "--maxWorkers=1",
      "--exclude",
      "tests/lib/orders/rush.test.ts",
      "tests/postgres/",
      ...STORAGE_TESTS,
    ];
    return toolPasses("vitest", args, { env, quiet: wanted.length > 1 });
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
if (!wanted.every((name) => name in STAGES)) {
  console.error(`The stages are ${Object.keys(STAGES).join(", ")}. For one file: npx vitest run FILE`);
  process.exit(1);
}

await setUp();
if (wanted.includes("unit") || wanted.includes("browser")) await ensureBrowser();

const scratch = mkdtempSync(path.join(scratchDisk(), "giftgenius-tests-"));
process.env.TEST_SCRATCH = scratch;
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

const preload = pathToFileURL(path.join(import.meta.dirname, "lib/optimise-late.js"));
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --import=${preload}`;

/** @type {(since: number) => string} */
const timeSince = (since) => `${Math.round((Date.now() - since) / 1000)} s`;
/** @type {string[]} */
const times = [];
/** @type {string[]} */
const failed = [];

/** @type {(names: string[]) => Promise<void>} */
async function runInTurn(names) {
  for (const name of names) {
    if (failed.length > 0) return;
    console.error(`\n▸ Checking: ${name}`);
    const stageStarted = Date.now();
    const passed = await STAGES[name]?.();
    console.error(`  ${name} ${passed ? "passed" : "failed"} in ${timeSince(stageStarted)}`);
    times.push(`${name} ${timeSince(stageStarted)}`);
    if (!passed) failed.push(name);
  }
}

const started = Date.now();
// ESLint uses one core, and the tests on PostgreSQL mostly wait for locks and mail, so they run beside the other stages.
const BESIDE = ["lint", "postgres"];
await Promise.all([
  runInTurn(wanted.filter((name) => !BESIDE.includes(name))),
  runInTurn(wanted.filter((name) => BESIDE.includes(name))),
]);
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(", ")}.`);
  process.exit(1);
}
console.error(`\nAll checks passed in ${timeSince(started)}: ${times.join(", ")}.`);
