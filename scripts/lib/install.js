import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run } from "./run.js";

/**
 * Installs the locked packages, unless npm's own record says that they are there.
 * @returns {void}
 */
export function ensurePackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(
    ([folder, { optional }]) => folder && !optional,
  );
  if (wanted.every(([folder, { version }]) => installed[folder]?.version === version)) return;

  console.error("▸ Installing packages (about a minute)…");
  // No package needs its install script, and Prisma's would try a download.
  run(
    "npm",
    [
      "ci",
      "--include=dev",
      "--ignore-scripts",
      "--global=false",
      "--dry-run=false",
      "--no-audit",
      "--no-fund",
      "--loglevel=error",
    ],
    { quiet: true },
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const file = path.join(ROOT, lockFile);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}
