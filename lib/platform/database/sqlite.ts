import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Client, type Config, createClient, type Transaction } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { errorCode } from "@/lib/contracts/errors";
import { PrismaClient } from "./generated/sqlite/client";
import { applyMigrations, type Migration, type MigrationConnection, pendingMigrations } from "./migrations";
import type { Database, TransactionOptions } from "./types";

const BUSY_TIMEOUT_MS = 5000;

export async function openSqlite(
  file: string,
  migrations: readonly Migration[],
  transactionOptions: TransactionOptions,
): Promise<Database> {
  const config = { url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS };
  await migrate(config, migrations);
  const db = new PrismaClient({ adapter: new OneConnectionAdapter(config), transactionOptions });
  // Erased personal data would otherwise stay readable in the file's free pages.
  await db.$queryRaw`PRAGMA secure_delete=ON`;
  return db;
}

/** Whether the file is undamaged and has had our migrations. Opening any other would make an empty shop of it. */
export async function isShopDatabase(file: string): Promise<boolean> {
  let client: Client | undefined;
  try {
    client = createClient({ url: pathToFileURL(file).href });
    await client.execute(`SELECT 1 FROM "_prisma_migrations", "Changes"`);
    return (await client.execute("PRAGMA quick_check")).rows[0]?.[0] === "ok";
  } catch {
    return false;
  } finally {
    client?.close();
  }
}

/**
 * The stock adapter opens a connection for each transaction and never closes it, and begins deferred, which fails as
 * busy when a reader turns writer. This one stays on its connection; the adapter's mutex keeps other queries out.
 */
class OneConnectionAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    client.transaction = () => beginImmediate(client);
    return client;
  }
}

async function beginImmediate(client: Client): Promise<Transaction> {
  await client.execute("BEGIN IMMEDIATE");
  const rollback = (): Promise<void> => client.executeMultiple("ROLLBACK");
  return {
    closed: false,
    execute: (statement) => client.execute(statement),
    batch: () => Promise.reject(new Error("Prisma sends no batches inside a transaction")),
    executeMultiple: () => Promise.reject(new Error("Prisma sends no scripts inside a transaction")),
    async commit() {
      try {
        await client.execute("COMMIT");
      } catch (error) {
        await rollback().catch(() => undefined);
        throw error;
      }
    },
    rollback,
    close: () => undefined,
  };
}

async function migrate(config: Config, migrations: readonly Migration[]): Promise<void> {
  const client = createClient(config);
  try {
    await switchToWriteAheadLog(client);
    if ((await pendingMigrations(connectionOf(client), migrations)).length === 0) return;
    // Inside a transaction this pragma does nothing, and rebuilding a table would then cascade deletes.
    await client.execute("PRAGMA foreign_keys=OFF");
    const transaction = await client.transaction("write");
    try {
      await applyMigrations(connectionOf(transaction), migrations);
      const broken = await transaction.execute("PRAGMA foreign_key_check");
      if (broken.rows.length > 0) throw new Error("a migration would break a foreign key");
      await transaction.commit();
    } finally {
      transaction.close();
    }
  } finally {
    client.close();
  }
}

/** SQLite ignores the busy time-out for this switch, which two processes starting on a new file both attempt. */
async function switchToWriteAheadLog(client: Client): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      return await client.executeMultiple("PRAGMA journal_mode=WAL");
    } catch (error) {
      if (errorCode(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

function connectionOf(client: Client | Transaction): MigrationConnection {
  return {
    runScript: (sql) => client.executeMultiple(sql),
    query: async (sql, args = []) => (await client.execute({ sql: sql.replace(/\$\d/g, "?"), args })).rows,
  };
}
