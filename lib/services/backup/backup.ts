import { existsSync } from "node:fs";
import { chmod, rename } from "node:fs/promises";
import path from "node:path";
import { UserError } from "@/lib/contracts/errors";
import type { Database, Prisma } from "@/lib/platform/database/database";
import type { Platform } from "@/lib/platform/platform";
import { replaceTables, tableNames } from "./tables";
import { WHOLE_SHOP_TIMEOUT_MS, withScratchFile, withSqliteFile } from "./working-copy";

/**
 * Writes the shop as it is at one moment, without holding up the server. A backup is a SQLite database, whichever
 * kind the shop uses, so the ordinary migrations bring an old one up to date.
 */
export async function backUp({ db, env }: Platform, file: string): Promise<void> {
  const folder = path.dirname(file);
  if (existsSync(file))
    throw new UserError(`${file} already exists.`, "Name a new file; a backup never overwrites one.");
  if (!existsSync(folder)) throw new UserError(`There is no folder ${folder}.`, "Make it first, or name another.");

  // Under another name until it is whole, so that a cut-off backup cannot pass for a good one.
  await withScratchFile(folder, async (partial) => {
    if (env.database.provider === "sqlite") {
      await writeSnapshot(db, partial);
    } else {
      await withSqliteFile(env, `${partial}.rows`, async (copy) => {
        await copyFromPostgresql(db, copy);
        await writeSnapshot(copy, partial);
      });
    }
    await chmod(partial, 0o600);
    await rename(partial, file);
  });
}

async function writeSnapshot(sqlite: Database, file: string): Promise<void> {
  await sqlite.$executeRaw`VACUUM INTO ${file}`;
}

async function copyFromPostgresql(db: Database, copy: Database): Promise<void> {
  const names = await tableNames(copy);
  // The client's types are SQLite's, which has no such level.
  const isolationLevel = "RepeatableRead" as Prisma.TransactionIsolationLevel;
  await db.$transaction((tx) => replaceTables(tx, copy, names), { isolationLevel, timeout: WHOLE_SHOP_TIMEOUT_MS });
}
