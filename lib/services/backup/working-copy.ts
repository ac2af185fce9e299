import { mkdtemp, rm } from "node:fs/promises";
import path from "node:path";
import { type Database, openDatabase } from "@/lib/platform/database/database";
import type { Environment } from "@/lib/platform/environment";

/** A copy of a large shop takes far longer than any other transaction may. */
export const WHOLE_SHOP_TIMEOUT_MS = 3_600_000;

/** Gives `work` a path in a private folder, since a copy of the shop holds buyers' addresses, and removes it afterwards. */
export async function withScratchFile<Value>(parent: string, work: (file: string) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(path.join(parent, ".giftgenius-"));
  try {
    return await work(path.join(folder, "shop.db"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Opens a SQLite file as a shop, migrating it to this release. */
export async function withSqliteFile<Value>(
  env: Environment,
  file: string,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  const db = await openDatabase({ ...env, database: { provider: "sqlite", file } });
  try {
    return await work(db);
  } finally {
    await db.$disconnect();
  }
}
