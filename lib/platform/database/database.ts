import { setFlagsFromString } from "node:v8";
import { errorCode, errorMessage, isUserError, UserError } from "@/lib/contracts/errors";
import { ensureChangesRow } from "../changes";
import type { Environment } from "../environment";
import { readMigrations } from "./migrations";
import { makePrivate } from "./private-file";
import type { Database } from "./types";

export type { Database, Prisma, Queries } from "./types";

// Under a rush, transactions queue for the one SQLite connection or for a locked row.
const transactionOptions = { maxWait: 30_000, timeout: 30_000 };

// Prisma plans each kind of query once, in WebAssembly. By default V8 soon optimises that code, which costs half a
// second and 50 MB, more than it ever saves. With this budget it does so only for code that stays in heavy use.
setFlagsFromString("--wasm-tiering-budget=1000000000");

/** Brings the database up to date and connects. Only the driver that is needed gets loaded. */
export async function openDatabase({ database, packageRoot }: Environment): Promise<Database> {
  const migrations = readMigrations(packageRoot, database.provider);
  try {
    if (database.provider === "sqlite") makePrivate(database.file);
    const db =
      database.provider === "sqlite"
        ? await (await import("./sqlite")).openSqlite(database.file, migrations, transactionOptions)
        : await (await import("./postgresql")).openPostgresql(database.url, migrations, transactionOptions);
    if ((await db.changes.count()) === 0) await ensureChangesRow(db);
    return db;
  } catch (error) {
    if (isUserError(error)) throw error;
    throw new UserError(
      `The database cannot be opened (${errorMessage(error) || errorCode(error)}).`,
      database.provider === "sqlite"
        ? `Check that ${database.file} is a GiftGenius database that you may write to.`
        : "Check DATABASE_URL, and that PostgreSQL is running.",
    );
  }
}
