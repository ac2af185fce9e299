import type { StockCount } from "@/lib/contracts/product";
import type { Queries } from "@/lib/platform/database/database";

/** A variant's count, as its file last gave it. */
export interface CountedVariant {
  giftId: string;
  variantId: string;
  stock: StockCount;
  countedAt: Date;
}

/** How many can still be bought; `Infinity` for a variant with no count. */
export type UnitsLeft = (variant: CountedVariant) => number;

/**
 * What can be bought is the count, less units held or paid for, less units fulfilled since the count last changed.
 * So a stale file never resells a sold unit.
 */
export async function readUnitsLeft(db: Queries, giftIds: readonly string[]): Promise<UnitsLeft> {
  const holds = await db.stockHold.findMany({
    where: { giftId: { in: [...giftIds] }, state: { not: "released" } },
    select: { giftId: true, variantId: true, quantity: true, fulfilledAt: true },
  });
  return ({ giftId, variantId, stock, countedAt }) => {
    if (typeof stock !== "number") return Infinity;
    const taken = holds
      .filter((hold) => hold.giftId === giftId && hold.variantId === variantId)
      .filter(({ fulfilledAt }) => fulfilledAt === null || fulfilledAt >= countedAt)
      .reduce((sum, { quantity }) => sum + quantity, 0);
    return Math.max(0, stock - taken);
  };
}

/** The gifts whose holds changed after the stock counter stood at `changeNo`. From 0, every gift that ever had one. */
export async function giftsWithStockChanges(db: Queries, changeNo: number): Promise<string[]> {
  const rows = await db.stockHold.groupBy({ by: ["giftId"], where: { changeNo: { gt: changeNo } } });
  return rows.map(({ giftId }) => giftId);
}
