import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Client, type Config, createClient, type Transaction } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { errorCode } from "@/lib/contracts/errors";
import { PrismaClient } from "./generated/sqlite/client";
import { applyMigrations, type Migration, type MigrationConnection, pendingMigrations } from "./migrations";
import { readsApart } from "./reads-apart";
import { BUSY_TIMEOUT_MS, type Result, SqliteConnection, type Statement } from "./sqlite-connection";
import type { Database, TransactionOptions } from "./types";

export async function openSqlite(
  file: string,
  migrations: readonly Migration[],
  transactionOptions: TransactionOptions,
): Promise<Database> {
  await migrate({ url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS }, migrations);
  const adapter = readsApart(new Adapter(file, reader), new Adapter(file, writer));
  return new PrismaClient({ adapter, transactionOptions });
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

/** As much of a libSQL client as Prisma's adapter uses. */
interface Driver {
  execute(statement: Statement): Promise<Result>;
  transaction?(): Promise<Pick<Driver, "execute"> & Record<"commit" | "rollback", () => Promise<void>>>;
}

/** Prisma's adapter, for its types, its errors and its queue of one query or transaction at a time, on our connection. */
class Adapter extends PrismaLibSql {
  constructor(
    private readonly file: string,
    private readonly driverOn: (connection: SqliteConnection) => Driver,
  ) {
    super({ url: pathToFileURL(file).href });
  }

  override createClient(): Client {
    const connection = new SqliteConnection(this.file);
    const client: unknown = { ...this.driverOn(connection), close: () => connection.close() };
    return client as Client;
  }
}

function reader(connection: SqliteConnection): Driver {
  return { execute: async (statement) => connection.run(statement) };
}

/** Even a lone write gets a transaction, so that it is acknowledged only once its COMMIT has succeeded. */
function writer(connection: SqliteConnection): Driver {
  const inTransaction = {
    async execute(statement: Statement) {
      if (!connection.inTransaction) throw new Error("the transaction was rolled back");
      return connection.run(statement);
    },
    commit: async () => connection.commit(),
    rollback: async () => connection.rollBack(),
  };
  return {
    transaction: () => connection.begin().then(() => inTransaction),
    async execute(statement) {
      if (/^(PRAGMA|VACUUM)\b/.test(statement.sql)) return connection.run(statement);
      await connection.begin();
      try {
        const result = connection.run(statement);
        connection.commit();
        return result;
      } finally {
        connection.rollBack();
      }
    },
  };
}

async function migrate(config: Config, migrations: readonly Migration[]): Promise<void> {
  const client = createClient(config);
  try {
    await switchToWriteAheadLog(client);
    if ((await pendingMigrations(connectionOf(client), migrations)).length === 0) return;
    // A table that is rebuilt would leave a copy of its rows, out of the reach of `erase`.
    await client.execute("PRAGMA secure_delete=ON");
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
