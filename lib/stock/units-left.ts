import type { StockCount } from "@/lib/contracts/product";
import type { Prisma, Queries } from "@/lib/platform/database/database";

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

/** The database adds them up from an index, so that a gift costs little more after 10,000 sales than after one. */
export async function readUnitsTaken(db: Queries, variants: readonly CountedVariant[]): Promise<UnitsTaken> {
  const counted = variants.filter(({ stock }) => typeof stock === "number");
  const giftIds = [...new Set(counted.map(({ giftId }) => giftId))];
  const open = await sumHolds(db, { giftId: { in: giftIds }, state: { in: ["held", "paid"] } });
  // Gifts are mostly counted by the same few imports, so this is a few queries however many there are.
  const sentSince = new Map<number, Sums>();
  for (const time of new Set(counted.map(({ countedAt }) => countedAt.getTime()))) {
    const then = new Set(counted.filter(({ countedAt }) => countedAt.getTime() === time).map(({ giftId }) => giftId));
    const where = { giftId: { in: [...then] }, state: "fulfilled", fulfilledAt: { gte: new Date(time) } };
    sentSince.set(time, await sumHolds(db, where));
  }
  return (variant) => ({ open: open(variant), sent: sentSince.get(variant.countedAt.getTime())?.(variant) ?? 0 });
}

type Sums = (variant: CountedVariant) => number;

async function sumHolds(db: Queries, where: Prisma.StockHoldWhereInput & { giftId: { in: string[] } }): Promise<Sums> {
  if (where.giftId.in.length === 0) return () => 0;
  const rows = await db.stockHold.groupBy({ by: ["giftId", "variantId"], where, _sum: { quantity: true } });
  const sums = new Map(rows.map((row) => [JSON.stringify([row.giftId, row.variantId]), row._sum.quantity ?? 0]));
  return ({ giftId, variantId, stockId = variantId }) =>
    [...new Set([variantId, stockId])].reduce((sum, id) => sum + (sums.get(JSON.stringify([giftId, id])) ?? 0), 0);
}

/** What can be bought is the count, less the units taken. So a stale file never resells a sold unit. */
export async function readUnitsLeft(db: Queries, variants: readonly CountedVariant[]): Promise<UnitsLeft> {
  const unitsTaken = await readUnitsTaken(db, variants);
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
