// `npm run bench [NAME…] [FOLDER]`: runs tests/bench/NAME.bench.ts, or all of them, each in a process of its own.
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT, run } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";

const SUFFIX = ".bench.ts";
const all = readdirSync(path.join(ROOT, "tests/bench"))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const words = process.argv.slice(2);
// npm runs a script in the project's folder, and keeps the caller's in INIT_CWD.
const last = path.resolve(process.env.INIT_CWD ?? "", words.at(-1) ?? "");
const folders = words.length > 1 && !all.includes(words.at(-1) ?? "") && existsSync(last) ? [last] : [];
const wanted = words.length > 0 ? words.slice(0, words.length - folders.length) : all;
if (!wanted.every((name) => all.includes(name))) {
  console.error(`The benchmarks are ${all.join(", ")}.`);
  process.exit(1);
}

await setUp();
for (const name of wanted) {
  console.log(`\n▸ ${name}`);
  run(process.execPath, ["--expose-gc", "--import", "tsx", `tests/bench/${name}${SUFFIX}`, ...folders]);
}
