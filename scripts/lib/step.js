import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./run.js";

/**
 * @typedef {object} Step
 * @property {string} label what the user is told
 * @property {string[]} inputs files and folders, from the root
 * @property {string} output the folder that it makes
 * @property {() => void | Promise<void>} make
 */

/**
 * Runs a step unless its output was made from the same inputs, which is what makes a second start quick.
 * @param {Step} step
 * @returns {Promise<void>}
 */
export async function runStep({ label, inputs, output, make }) {
  const stampFile = path.join(ROOT, output, ".made-from");
  const stamp = fingerprint(inputs);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  console.error(`▸ ${label}…`);
  const started = Date.now();
  rmSync(stampFile, { force: true });
  await make();
  mkdirSync(path.dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, stamp);
  console.error(`  done in ${Math.ceil((Date.now() - started) / 1000)} s`);
}

/**
 * @param {string[]} inputs
 * @returns {string}
 */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  return hash.digest("hex");
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesIn(entry) {
  const stats = statSync(path.join(ROOT, entry), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [entry] : [];
  return readdirSync(path.join(ROOT, entry))
    .sort()
    .flatMap((name) => filesIn(`${entry}/${name}`));
}
