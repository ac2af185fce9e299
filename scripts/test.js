// `npm test`: sets up all that it needs, then runs every check. `npm test -- lint unit` runs only those stages.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ensureBrowser } from "./lib/browser.js";
import { findPostgres, startScratchPostgres } from "./lib/postgres.js";
import { runTool, runToolsTogether } from "./lib/run.js";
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

/** @type {Record<string, () => void | Promise<void>>} */
const STAGES = {
  lint: () =>
    runToolsTogether({
      prettier: ["--check", "--cache", "--log-level=warn", "."],
      eslint: ["--max-warnings=0", "--cache", "--cache-location=node_modules/.cache/eslint/", "."],
      tsc: [],
      depcruise: SOURCE,
    }),
  async unit() {
    await ensureBrowser();
    runTool("vitest", ["run", "--exclude", "tests/postgres/**"]);
  },
  async postgres() {
    const programs = findPostgres();
    if (!programs) return console.error("Skipped: PostgreSQL is not installed, so storage was tested on SQLite alone.");
    const server = await startScratchPostgres(programs);
    process.on("exit", server.remove);
    const env = { TEST_POSTGRES_URL: server.url, TEST_DATABASE: "postgresql" };
    runTool("vitest", ["run", "tests/postgres/", ...STORAGE_TESTS], { env });
  },
  async browser() {
    await ensureBrowser();
    runTool("playwright", ["test"]);
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
if (!wanted.every((name) => name in STAGES)) {
  console.error(`The stages are ${Object.keys(STAGES).join(", ")}. For one file: npx vitest run FILE`);
  process.exit(1);
}

await setUp();

const scratch = mkdtempSync(path.join(tmpdir(), "giftgenius-tests-"));
process.env.TEST_SCRATCH = scratch;
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @type {(since: number) => string} */
const timeSince = (since) => `${Math.round((Date.now() - since) / 1000)} s`;
const started = Date.now();
const times = [];
for (const name of wanted) {
  console.error(`\n▸ Checking: ${name}`);
  const stageStarted = Date.now();
  await STAGES[name]?.();
  console.error(`  done in ${timeSince(stageStarted)}`);
  times.push(`${name} ${timeSince(stageStarted)}`);
}
console.error(`\nAll checks passed in ${timeSince(started)}: ${times.join(", ")}.`);
