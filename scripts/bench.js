// `npm run bench [NAME…]`: runs tests/bench/NAME.bench.ts, or all of them, each in a process of its own.
import { readdirSync } from "node:fs";
import path from "node:path";
import { ROOT, run } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";

const SUFFIX = ".bench.ts";
const all = readdirSync(path.join(ROOT, "tests/bench"))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
if (!wanted.every((name) => all.includes(name))) {
  console.error(`The benchmarks are ${all.join(", ")}.`);
  process.exit(1);
}

await setUp();
for (const name of wanted) {
  console.log(`\n▸ ${name}`);
  run(process.execPath, ["--expose-gc", "--import", "tsx", `tests/bench/${name}${SUFFIX}`]);
}
