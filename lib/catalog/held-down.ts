import type { HeldDownCount } from "@/lib/contracts/import";
import type { Queries } from "@/lib/platform/database/database";
import { type UnitsTaken, readUnitsTaken } from "@/lib/stock/units-left";
import { countsOf } from "./find-gifts";
import { type StoredGift, variantTitle } from "./gift";
import { findStoredGifts } from "./stored-gifts";
import type { Storefront } from "./storefront";

const GIFTS_A_QUERY = 500;

/** The live counts that are higher than what is on sale, because a restock cannot be told from a stale file. */
export async function readHeldDown(db: Queries, { catalog }: Pick<Storefront, "catalog">): Promise<HeldDownCount[]> {
  const sold = await db.stockHold.groupBy({ by: ["giftId"], where: { state: "fulfilled" } });
  const counts: HeldDownCount[] = [];
  for (let start = 0; catalog && start < sold.length; start += GIFTS_A_QUERY) {
    const ids = sold.slice(start, start + GIFTS_A_QUERY).map(({ giftId }) => giftId);
    const gifts = await findStoredGifts(db, catalog.id, ids);
    const unitsTaken = await readUnitsTaken(db, gifts.flatMap(countsOf));
    for (const gift of gifts) counts.push(...heldDownIn(gift, unitsTaken));
  }
  return counts.sort((one, other) => one.count - one.sent - (other.count - other.sent));
}

export function heldDownIn(
  gift: Pick<StoredGift, "id" | "title" | "status" | "variants">,
  unitsTaken: UnitsTaken,
): HeldDownCount[] {
  const counts = new Map<string, HeldDownCount>();
  for (const variant of gift.status === "live" ? gift.variants : []) {
    const { id, stockId, stock: count } = variant;
    if (typeof count !== "number" || count === 0) continue;
    const { sent } = unitsTaken({ ...variant, giftId: gift.id, variantId: id });
    const title = stockId ? gift.title : variantTitle(gift, variant);
    if (sent > 0) counts.set(stockId ?? id, { giftId: gift.id, title, count, sent });
  }
  return [...counts.values()];
}
