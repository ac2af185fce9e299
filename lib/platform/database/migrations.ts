import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "@/lib/contracts/errors";

// Prisma's own migration engine is a separate download, which fails on a closed network. This runner keeps the same
// table, so Prisma's tools still understand the database.

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** One connection, inside a transaction that keeps other processes' migrations out. */
export interface MigrationConnection {
  runScript(sql: string): Promise<unknown>;
  query(sql: string, values?: string[]): Promise<Record<string, unknown>[]>;
}

export function readMigrations(packageRoot: string, provider: string): Migration[] {
  const folder = path.join(packageRoot, "prisma", "migrations", provider);
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => {
      // A checkout on Windows may have changed the line ends, which must not count as an edit.
      const sql = readFileSync(path.join(folder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

export async function pendingMigrations(
  connection: MigrationConnection,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  await connection.runScript(`CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" TIMESTAMPTZ,
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" TIMESTAMPTZ,
    "started_at" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`);
  const applied = await connection.query(`SELECT "migration_name", "checksum" FROM "_prisma_migrations"`);
  for (const row of applied) {
    if (migrations.some(({ name, checksum }) => name === row.migration_name && checksum === row.checksum)) continue;
    throw new UserError(
      `The database was made by a newer or different GiftGenius (migration ${String(row.migration_name)}).`,
      "Upgrade GiftGenius, or restore a backup made with this version.",
    );
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.migration_name === name));
}

export async function applyMigrations(
  connection: MigrationConnection,
  migrations: readonly Migration[],
): Promise<void> {
  for (const { name, sql, checksum } of await pendingMigrations(connection, migrations)) {
    await connection.runScript(sql);
    await connection.query(
      `INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
       VALUES ($1, $2, $3, CURRENT_TIMESTAMP, 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
