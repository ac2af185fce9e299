import { insertAll } from "@/lib/platform/database/insert-all";
import { ensureRoom, type Store } from "@/lib/platform/database/room";
import type { StoredGift } from "../gift";
import { toGiftRow, toVariantRows } from "../gift-rows";
import { writeBriefly } from "./clear-versions";

/** Keeps a statement short, and far below either database's limit on parameters. */
const ROWS_A_STATEMENT = 500;

/** Adds gifts and their variants to a version, in short writes. It stops before the disk is full. */
export async function insertRows(store: Store, versionId: number, gifts: readonly StoredGift[]): Promise<void> {
  await ensureRoom(store, 0);
  const tables = {
    Gift: gifts.map((gift) => toGiftRow(versionId, gift)),
    Variant: gifts.flatMap((gift) => toVariantRows(versionId, gift)),
  };
  for (const [table, rows] of Object.entries(tables)) {
    for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
      await writeBriefly(() => insertAll(store.db, table, rows.slice(start, start + ROWS_A_STATEMENT)));
    }
  }
}
