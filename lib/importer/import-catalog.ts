import path from "node:path";
import type { ShopContext } from "@/lib/catalog/storefront";
import { withImportLease } from "@/lib/catalog/writing/import-lease";
import { isUserError } from "@/lib/contracts/errors";
import type { ImportReport } from "@/lib/contracts/import";
import { isOutOfRoom } from "@/lib/platform/database/room";
import { Spool } from "./assembly/spool";
import { checkChoices } from "./choices";
import { isAddress, noteFailure, noteSuccess, readFeed } from "./feed";
import { withScratch } from "./files/scratch";
import { type ImportOptions, importSource } from "./import-source";
import { refusalOf, refuse } from "./refusals";

export type { ImportOptions };

/**
 * Imports a catalog from a file or a web address, all or nothing. It keeps the event loop busy, so a running server
 * uses `startImport` instead.
 * @throws UserError, with details that `refusalOf` gives, if the source is turned down
 */
export async function importCatalog(
  shop: ShopContext,
  source: string,
  given: ImportOptions = {},
): Promise<ImportReport> {
  const options = checkChoices(given, isAddress(source));
  if (options.dryRun) return importInScratch(shop, source, options);
  const outcome = await withImportLease(shop.db, () => importAndNote(shop, source, options)).catch(explainFullDisk);
  if (!outcome.ran) throw refuse("import_running", {});
  return outcome.value;
}

/** Keeps the feed's record in step with what the import did. */
async function importAndNote(shop: ShopContext, source: string, options: ImportOptions): Promise<ImportReport> {
  // Another import may have stopped the feed since this refresh was started.
  if (options.isRefresh && (await readFeed(shop.db))?.url !== source) throw refuse("interrupted", {});
  try {
    const report = await importInScratch(shop, source, options);
    if (!report.dryRun) await noteSuccess(shop.db, source, options);
    return report;
  } catch (error) {
    if (isAddress(source)) await noteFailure(shop.db, source, refusalOf(error) ?? refuse("fault", {}).refusal);
    throw error;
  }
}

function importInScratch(shop: ShopContext, source: string, options: ImportOptions): Promise<ImportReport> {
  return withScratch(async (scratch) => {
    const spool = new Spool(path.join(scratch, "drafts"));
    try {
      return await importSource(shop, source, options, { scratch, spool });
    } finally {
      spool.close();
    }
  }).catch(explainFullDisk);
}

function explainFullDisk(error: unknown): never {
  if (refusalOf(error) || !isOutOfRoom(error)) throw error;
  throw refuse("no_room", { detail: isUserError(error) ? error.problem : "The disk is full." });
}
