import { existsSync } from "node:fs";
import { chmod, rename } from "node:fs/promises";
import path from "node:path";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import type { Database, Prisma } from "@/lib/platform/database/database";
import { ensureRoomIn, isOutOfRoom, readRoom } from "@/lib/platform/database/room";
import type { Platform } from "@/lib/platform/platform";
import { allowLongTransaction, replaceTables, tableNames } from "./tables";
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
  await ensureRoomIn(folder, (await readRoom({ db, env })).used);

  await writeWhole(file, async (partial) => {
    if (env.database.provider === "sqlite") return writeSnapshot(db, partial);
    await withSqliteFile(env, `${partial}.rows`, async (copy) => {
      await copyFromPostgresql(db, copy);
      await writeSnapshot(copy, partial);
    });
  }).catch(explainFullDisk);
}

/** Under another name until it is whole, so that a cut-off backup cannot pass for a good one. */
export function writeWhole(file: string, write: (partial: string) => Promise<void>): Promise<void> {
  return withScratchFile(path.dirname(file), async (partial) => {
    await write(partial);
    await chmod(partial, 0o600);
    await rename(partial, file);
  });
}

export async function writeSnapshot(sqlite: Database, file: string): Promise<void> {
  await sqlite.$executeRaw`VACUUM INTO ${file}`;
}

/** Room is checked first, but others write to the disk too, and a quota does not show. */
export function explainFullDisk(error: unknown): never {
  if (error instanceof UserError || !isOutOfRoom(error)) throw error;
  throw new UserError(
    `The disk could not take it (${errorMessage(error).trim().split("\n").at(-1)}).`,
    "Nothing was changed. Free some space, and try again.",
  );
}

async function copyFromPostgresql(db: Database, copy: Database): Promise<void> {
  const names = await tableNames(copy);
  // The client's types are SQLite's, which has no such level.
  const isolationLevel = "RepeatableRead" as Prisma.TransactionIsolationLevel;
  await db.$transaction(
    async (tx) => {
      await allowLongTransaction(tx);
      await replaceTables(tx, copy, names);
    },
    { isolationLevel, timeout: WHOLE_SHOP_TIMEOUT_MS },
  );
}
