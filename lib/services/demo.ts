import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ShopContext } from "@/lib/catalog/storefront";
import { isUserError } from "@/lib/contracts/errors";
import { importCatalog } from "@/lib/importer/import-catalog";

const RETRY_MS = 500;
const MOST_TRIES = 240;

/** Gives a shop with no catalog the demo's, through the same importer as a merchant's file. */
export async function ensureCatalog(shop: ShopContext): Promise<void> {
  const file = path.join(shop.env.packageRoot, "prisma", "demo", "catalog.csv");
  for (let tries = 1; !(await shop.storefront()).catalog; tries += 1) {
    try {
      await importCatalog(shop, file, { demo: true });
    } catch (error) {
      // Only one import runs at a time, and another instance's or the merchant's may be under way.
      if (!isUserError(error) || tries === MOST_TRIES) throw error;
      await sleep(RETRY_MS);
    }
  }
}
