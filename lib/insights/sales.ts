import type { Queries } from "@/lib/platform/database/database";

/** The units of each gift that real orders have paid for. */
export async function unitsSold(db: Queries): Promise<Map<string, number>> {
  const rows = await db.orderLine.groupBy({
    by: ["giftId"],
    where: { order: { test: false, status: { in: ["paid", "fulfilled"] } } },
    _sum: { quantity: true },
  });
  return new Map(rows.map(({ giftId, _sum }) => [giftId, _sum.quantity ?? 0]));
}
