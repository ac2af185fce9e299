import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./run.js";

export const PROVIDERS = /** @type {const} */ (["sqlite", "postgresql"]);

/**
 * Every file of the schema, as one text.
 * @returns {string}
 */
export function readSchema() {
  const folder = path.join(ROOT, "prisma/schema");
  return readdirSync(folder)
    .sort()
    .map((name) => readFileSync(path.join(folder, name), "utf8"))
    .join("\n");
}

/**
 * The schema is written for SQLite. Any other database's differs only in its provider and its client's folder.
 * @param {string} schema
 * @param {(typeof PROVIDERS)[number]} provider
 * @returns {string}
 */
export function schemaFor(schema, provider) {
  return schema
    .replace(`provider = "sqlite"`, `provider = "${provider}"`)
    .replace("generated/sqlite", `generated/${provider}`);
}
