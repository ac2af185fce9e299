import { statSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { toGiftRow, toVariantRows } from "@/lib/catalog/gift-rows";
import { giftPages } from "@/lib/catalog/stored-gifts";
import { openShop, type ShopContext } from "@/lib/catalog/storefront";
import { clearVersions, writeBriefly } from "@/lib/catalog/writing/clear-versions";
import { UserError } from "@/lib/contracts/errors";
import { eraseAgain } from "@/lib/orders/erase";
import { countChange, readChanges } from "@/lib/platform/changes";
import type { Database } from "@/lib/platform/database/database";
import { isShopDatabase } from "@/lib/platform/database/sqlite";
import { withLease } from "@/lib/platform/lease";
import { catchUpSequences, replaceTables, tableNames } from "./tables";
import { WHOLE_SHOP_TIMEOUT_MS, withScratchFile, withSqliteFile } from "./working-copy";

const LEASE_MS = 120_000;
/** Not swapped like the rest: the catalog goes in as a new version, and the counters only ever move forwards. */
const CARRIED_APART = ["CatalogVersion", "Gift", "Variant", "Changes"];

/** Makes the shop what the backup holds, all or nothing. A running server follows, as it does an import. */
export async function restore(
  shop: ShopContext,
  file: string,
  { replace }: { replace: boolean },
): Promise<{ erased: number }> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`There is no file ${file}.`, "Name one that `giftgenius backup` wrote.");
  const { catalog } = await shop.storefront();
  if (!replace && (catalog?.isDemo === false || (await shop.db.order.count()) > 0)) {
    throw new UserError(
      "This shop has a catalog or orders of its own, which the backup would replace.",
      "Back it up first if you need them, then run again with --replace.",
    );
  }
  return withScratchFile(shop.env.dataFolder, async (copy) => {
    await copyFile(file, copy);
    if (!(await isShopDatabase(copy))) {
      throw new UserError(
        `${file} is not a whole GiftGenius backup.`,
        "Nothing was changed. Name one that `giftgenius backup` wrote.",
      );
    }
    const outcome = await withSqliteFile(shop.env, copy, (backup) =>
      withLease(shop.db, "import", LEASE_MS, async () => {
        const erased = await eraseAgain(shop, openShop({ ...shop, db: backup }));
        await restoreFrom(backup, shop);
        return { erased };
      }),
    );
    if (!outcome.ran) throw new UserError("An import or another restore is running.", "Try again when it has ended.");
    return outcome.value;
  });
}

async function restoreFrom(backup: Database, { db, env }: ShopContext): Promise<void> {
  const saved = await readChanges(backup);
  // A password that was changed since the backup must not come back.
  const hasPassword = (await db.adminAccess.count({ where: { passwordHash: { not: null } } })) > 0;
  const untouched = hasPassword ? [...CARRIED_APART, "AdminAccess"] : CARRIED_APART;
  const names = (await tableNames(backup)).filter((name) => !untouched.includes(name));
  const onPostgresql = env.database.provider === "postgresql";
  await clearVersions(db, { gt: (await readChanges(db)).catalogVersion ?? 0 });
  const catalogVersion = saved.catalogVersion === null ? null : await copyCatalog(backup, saved.catalogVersion, db);

  await db.$transaction(
    async (tx) => {
      // Buyers lock their order and then the counters. The other way round would deadlock with them.
      if (onPostgresql) await tx.$executeRaw`LOCK TABLE "Order" IN EXCLUSIVE MODE`;
      await countChange(tx, "settings");
      await replaceTables(backup, tx, names);
      const counters = { stock: { increment: saved.stock + 1 }, corrections: { increment: saved.corrections + 1 } };
      await tx.changes.updateMany({ data: { catalogVersion, ...counters } });
      if (onPostgresql) await catchUpSequences(tx);
    },
    { timeout: WHOLE_SHOP_TIMEOUT_MS },
  );
}

/** In short writes beside the live version, so that the server goes on taking orders meanwhile. */
async function copyCatalog(backup: Database, savedId: number, db: Database): Promise<number> {
  const saved = await backup.catalogVersion.findUniqueOrThrow({ where: { id: savedId } });
  const { id } = await db.catalogVersion.create({ data: { ...saved, id: undefined } });
  for await (const gifts of giftPages(backup, savedId)) {
    await writeBriefly(() => db.gift.createMany({ data: gifts.map((gift) => toGiftRow(id, gift)) }));
    await writeBriefly(() => db.variant.createMany({ data: gifts.flatMap((gift) => toVariantRows(id, gift)) }));
  }
  return id;
}
