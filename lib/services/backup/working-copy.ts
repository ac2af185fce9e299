import { copyFile, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { UserError } from "@/lib/contracts/errors";
import { type Database, openDatabase } from "@/lib/platform/database/database";
import { ensureRoomIn } from "@/lib/platform/database/room";
import { isShopDatabase } from "@/lib/platform/database/sqlite";
import type { Environment } from "@/lib/platform/environment";
import { hasDied, thisProcess } from "@/lib/platform/lease";

/** A copy of a large shop takes far longer than any other transaction may. */
export const WHOLE_SHOP_TIMEOUT_MS = 3_600_000;

const PREFIX = ".giftgenius-";

/** Gives `work` a path in a private folder, since a copy of the shop holds buyers' addresses, and removes it afterwards. */
export async function withScratchFile<Value>(parent: string, work: (file: string) => Promise<Value>): Promise<Value> {
  await removeAbandonedCopies(parent);
  const folder = await mkdtemp(path.join(parent, `${PREFIX}${thisProcess()} `));
  try {
    return await work(path.join(folder, "shop.db"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Those of a backup or restore that was killed. One made on another machine is known only by its age. */
export async function removeAbandonedCopies(parent: string): Promise<void> {
  for (const name of (await readdir(parent)).filter((name) => name.startsWith(PREFIX))) {
    const folder = path.join(parent, name);
    const found = await stat(folder).catch(() => undefined);
    // The folder may be shared with other users and their files.
    if (!found?.isDirectory() || (process.getuid && found.uid !== process.getuid())) continue;
    const isOld = Date.now() - found.mtimeMs > 2 * WHOLE_SHOP_TIMEOUT_MS;
    if (isOld || hasDied(name.slice(PREFIX.length))) await rm(folder, { recursive: true, force: true });
  }
}

/** Opens a copy of a backup, so that the file itself stays as it is. */
export function withCopyOf<Value>(
  env: Environment,
  file: string,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  return withScratchFile(env.dataFolder, async (copy) => {
    await ensureRoomIn(env.dataFolder, (await stat(file)).size);
    await copyFile(file, copy);
    if (!(await isShopDatabase(copy))) {
      throw new UserError(
        `${file} is not a whole GiftGenius backup.`,
        "Nothing was changed. Name one that `giftgenius backup` wrote.",
      );
    }
    return withSqliteFile(env, copy, work);
  });
}

/** Opens a SQLite file as a shop, migrating it to this release. */
export async function withSqliteFile<Value>(
  env: Environment,
  file: string,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  const db = await openDatabase({ ...env, database: { provider: "sqlite", file } });
  try {
    // They were held in the shop, not in its copy.
    await db.lease.deleteMany();
    return await work(db);
  } finally {
    await db.$disconnect();
  }
}
