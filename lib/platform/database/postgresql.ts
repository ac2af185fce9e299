import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "./generated/postgresql/client";
import { applyMigrations, type Migration } from "./migrations";
import type { Database, TransactionOptions } from "./types";

const CONNECT_TIMEOUT_MS = 10_000;
/** Any number that every instance agrees on. */
const MIGRATION_LOCK = 4_438_436;

export async function openPostgresql(
  connectionString: string,
  migrations: readonly Migration[],
  transactionOptions: TransactionOptions,
): Promise<Database> {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  await migrate(config, migrations);
  // The pool applies this time-out to waiting for a free connection too.
  const pool = { ...config, connectionTimeoutMillis: transactionOptions.maxWait };
  const client: unknown = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions });
  return client as Database;
}

async function migrate(config: pg.ClientConfig, migrations: readonly Migration[]): Promise<void> {
  const client = new pg.Client(config);
  await client.connect();
  try {
    await client.query("BEGIN");
    await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    await applyMigrations(
      {
        runScript: (sql) => client.query(sql),
        query: async (sql, values) => (await client.query<Record<string, unknown>>(sql, values)).rows,
      },
      migrations,
    );
    await client.query("COMMIT");
  } finally {
    // Ending the connection rolls back whatever was not committed.
    await client.end();
  }
}
