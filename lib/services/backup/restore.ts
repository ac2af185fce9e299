import { statSync } from "node:fs";
import { giftPages } from "@/lib/catalog/stored-gifts";
import { openShop, type ShopContext } from "@/lib/catalog/storefront";
import { withImportLease } from "@/lib/catalog/writing/import-lease";
import { insertRows } from "@/lib/catalog/writing/insert-rows";
import { UserError } from "@/lib/contracts/errors";
import { eraseAgain } from "@/lib/orders/erase";
import { lockOrders, withOrdersPaused } from "@/lib/orders/pause";
import { countChange, readChanges } from "@/lib/platform/changes";
import type { Database, Queries } from "@/lib/platform/database/database";
import { ensureRoom, readRoom } from "@/lib/platform/database/room";
import type { LeaseOutcome } from "@/lib/platform/lease";
import { explainFullDisk } from "./backup";
import { keepCopy } from "./kept-copies";
import { type LostOrder, lostOrders } from "./lost-orders";
import { allowLongTransaction, catchUpSequences, replaceTables, tableNames } from "./tables";
import { WHOLE_SHOP_TIMEOUT_MS, withCopyOf } from "./working-copy";

/** Not swapped like the rest: the catalog goes in as a new version, and the counters only ever move forwards. */
const CARRIED_APART = ["CatalogVersion", "Gift", "Variant", "Changes"];

export interface Restored {
  /** How many of the backup's orders lost personal details that had been erased since. */
  erased: number;
  /** A backup of the shop that was replaced, if it had anything of its own. */
  kept: string | undefined;
  lost: LostOrder[];
}

/** Makes the shop what the backup holds, all or nothing. A running server follows, and takes no orders meanwhile. */
export async function restore(shop: ShopContext, file: string, { replace }: { replace: boolean }): Promise<Restored> {
  const bytes = statSync(file, { throwIfNoEntry: false });
  if (!bytes?.isFile()) throw new UserError(`There is no file ${file}.`, "Name one that `giftgenius backup` wrote.");

  async function replaceShop(backup: Database): Promise<Restored> {
    const isOwn = (await shop.storefront()).catalog?.isDemo === false || (await shop.db.order.count()) > 0;
    if (isOwn && !replace) {
      throw new UserError(
        "This shop has a catalog or orders of its own, which the backup would replace.",
        "Run again with --replace. A backup of the shop as it is now is then kept.",
      );
    }
    const steps = await countSteps(shop.db);
    // The kept copy, then the old rows' pages in the log, and the new rows' in both the log and the file.
    await ensureRoom(shop, 2 * (await readRoom(shop)).used + 2 * Number(bytes?.size));
    const erased = await eraseAgain(shop, openShop({ ...shop, db: backup }));
    const kept = isOwn ? await keepCopy(shop) : undefined;
    const lost = await lostOrders(shop.db, backup);
    await restoreFrom(backup, shop, steps);
    return { erased, kept, lost };
  }

  return withCopyOf(shop.env, file, (backup) =>
    alone(withImportLease(shop.db, () => alone(withOrdersPaused(shop, () => replaceShop(backup))))),
  ).catch(explainFullDisk);
}

async function alone<Value>(leased: Promise<LeaseOutcome<Value>>): Promise<Value> {
  const outcome = await leased;
  if (!outcome.ran) throw new UserError("An import or another restore is running.", "Try again when it has ended.");
  return outcome.value;
}

/** Grows with whatever happens to an order once it is placed. */
function countSteps(db: Queries): Promise<number> {
  return db.orderEvent.count({ where: { order: { submittedAt: { not: null } } } });
}

async function restoreFrom(backup: Database, shop: ShopContext, steps: number): Promise<void> {
  const { db, env } = shop;
  const saved = await readChanges(backup);
  // A password that was changed since the backup must not come back.
  const hasPassword = (await db.adminAccess.count({ where: { passwordHash: { not: null } } })) > 0;
  const untouched = hasPassword ? [...CARRIED_APART, "AdminAccess"] : CARRIED_APART;
  const names = (await tableNames(backup)).filter((name) => !untouched.includes(name));
  const savedCounters = (await backup.counter.findMany()).map(({ name }) => name);
  const onPostgresql = env.database.provider === "postgresql";
  const catalogVersion = saved.catalogVersion === null ? null : await copyCatalog(backup, saved.catalogVersion, shop);

  await db.$transaction(
    async (tx) => {
      if (onPostgresql) {
        await allowLongTransaction(tx);
        // Buyers lock their order and then the counters. The other way round would deadlock with them.
        await lockOrders(tx);
      }
      if ((await countSteps(tx)) !== steps) {
        throw new UserError(
          "The restore stalled, and the shop took orders again meanwhile.",
          "Nothing was changed. Start it again.",
        );
      }
      await countChange(tx, "settings");
      const used = await tx.counter.findMany();
      await replaceTables(backup, tx, names);
      // An invoice that was sent since the backup keeps its number to itself.
      await tx.counter.createMany({ data: used.filter(({ name }) => !savedCounters.includes(name)) });
      for (const { name, last } of used)
        await tx.counter.updateMany({ where: { name, last: { lt: last } }, data: { last } });
      const counters = { stock: { increment: saved.stock + 1 }, corrections: { increment: saved.corrections + 1 } };
      await tx.changes.updateMany({ data: { catalogVersion, ...counters } });
      if (onPostgresql) await catchUpSequences(tx);
    },
    { timeout: WHOLE_SHOP_TIMEOUT_MS },
  );
}

/** In short writes beside the live version, so that shoppers can go on saving gifts meanwhile. */
async function copyCatalog(backup: Database, savedId: number, shop: ShopContext): Promise<number> {
  const saved = await backup.catalogVersion.findUniqueOrThrow({ where: { id: savedId } });
  const { id } = await shop.db.catalogVersion.create({ data: { ...saved, id: undefined } });
  for await (const gifts of giftPages(backup, savedId, 200)) await insertRows(shop, id, gifts);
  return id;
}
