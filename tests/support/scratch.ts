import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** A server on which tests may create databases. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

// `npm test` gives the whole run one folder, and removes it afterwards.
const folder = mkdtempSync(path.join(process.env.TEST_SCRATCH ?? tmpdir(), "giftgenius-test-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export function scratchFolder() {
  return mkdtempSync(path.join(folder, "f"));
}

export function scratchFile(name: string, content: string | Uint8Array) {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

export async function newPostgresDatabase(serverUrl = POSTGRES_URL!, template = "template1") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  await admin.end();
  return Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
}

/** The variables of a new, empty shop: on SQLite, or on PostgreSQL in the run that repeats tests there. */
export async function newShopVariables(overrides: Record<string, string> = {}): Promise<Record<string, string>> {
  const onPostgres = process.env.TEST_DATABASE === "postgresql" && !("DATABASE_URL" in overrides);
  return {
    GIFTGENIUS_DATA: scratchFolder(),
    DATABASE_URL: onPostgres ? await newPostgresDatabase() : "",
    RATE_LIMIT: "off",
    LOG_LEVEL: "error",
    ...overrides,
  };
}

/** The place of a copy of a shop that no process has open. */
export async function copyShop({ GIFTGENIUS_DATA, DATABASE_URL }: Record<string, string>) {
  const copy = scratchFolder();
  cpSync(GIFTGENIUS_DATA!, copy, { recursive: true });
  const database = DATABASE_URL && (await newPostgresDatabase(POSTGRES_URL, new URL(DATABASE_URL).pathname.slice(1)));
  return { GIFTGENIUS_DATA: copy, DATABASE_URL: database ?? "" };
}
