import type { StockCount } from "@/lib/contracts/product";
import type { Queries } from "@/lib/platform/database/database";

/** A variant's count, as its file last gave it. */
export interface CountedVariant {
  giftId: string;
  variantId: string;
  /** Of a count that it shares with other variants. */
  stockId?: string;
  stock: StockCount;
  countedAt: Date;
}

/** How many can still be bought; `Infinity` for a variant with no count. */
export type UnitsLeft = (variant: CountedVariant) => number;

/** The units that come off a variant's count: those of open orders, and those sent since a file first gave it. */
export type UnitsTaken = (variant: CountedVariant) => { open: number; sent: number };

export async function readUnitsTaken(db: Queries, giftIds: readonly string[]): Promise<UnitsTaken> {
  const holds = await db.stockHold.findMany({
    where: { giftId: { in: [...giftIds] }, state: { in: ["held", "paid", "fulfilled"] } },
    select: { giftId: true, variantId: true, quantity: true, fulfilledAt: true },
  });
  return ({ giftId, variantId, stockId, countedAt }) => {
    const taken = { open: 0, sent: 0 };
    for (const { quantity, fulfilledAt, ...hold } of holds) {
      if (hold.giftId !== giftId || (hold.variantId !== variantId && hold.variantId !== stockId)) continue;
      if (fulfilledAt === null) taken.open += quantity;
      else if (fulfilledAt >= countedAt) taken.sent += quantity;
    }
    return taken;
  };
}

/** What can be bought is the count, less the units taken. So a stale file never resells a sold unit. */
export async function readUnitsLeft(db: Queries, giftIds: readonly string[]): Promise<UnitsLeft> {
  const unitsTaken = await readUnitsTaken(db, giftIds);
  return (variant) => {
    if (typeof variant.stock !== "number") return Infinity;
    const { open, sent } = unitsTaken(variant);
    return Math.max(0, variant.stock - open - sent);
  };
}

/** The gifts whose holds changed after the stock counter stood at `changeNo`. From 0, every gift that ever had one. */
export async function giftsWithStockChanges(db: Queries, changeNo: number): Promise<string[]> {
  const rows = await db.stockHold.groupBy({ by: ["giftId"], where: { changeNo: { gt: changeNo } } });
  return rows.map(({ giftId }) => giftId);
}
