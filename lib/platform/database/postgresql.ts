import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "./generated/postgresql/client";
import { applyMigrations, type Migration } from "./migrations";
import { readsApart } from "./reads-apart";
import type { Database, TransactionOptions } from "./types";

const CONNECT_TIMEOUT_MS = 10_000;
/** Any number that every instance agrees on. */
const MIGRATION_LOCK = 4_438_436;
const CONNECTIONS = { reading: 4, writing: 6 };

/**
 * An instance that freezes in a transaction is cut off after the first limit, which frees its locks. Its other
 * connections may each get the lock in turn, until the second limit ends their wait. They are set by statements, since
 * poolers refuse them as parameters of the connection.
 */
const LIMITS = `SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '15s'; SET statement_timeout = '30s'`;

export async function openPostgresql(
  connectionString: string,
  migrations: readonly Migration[],
  transactionOptions: TransactionOptions,
): Promise<Database> {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  await migrate(config, migrations);
  // The pool applies this time-out to waiting for a free connection too.
  const pool = (max: number): PrismaPg =>
    new PrismaPg({
      ...config,
      max,
      connectionTimeoutMillis: transactionOptions.maxWait,
      onConnect: (connection) => connection.query(LIMITS),
    });
  const adapter = readsApart(pool(CONNECTIONS.reading), pool(CONNECTIONS.writing));
  const client: unknown = new PrismaClient({ adapter, transactionOptions });
  return client as Database;
}

async function migrate(config: pg.ClientConfig, migrations: readonly Migration[]): Promise<void> {
  const client = new pg.Client(config);
  await client.connect();
  try {
    // A migration may take long, but a frozen instance must not keep the others from starting.
    await client.query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s'`);
    await client.query("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0");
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
