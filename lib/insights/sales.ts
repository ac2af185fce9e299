import type { Queries } from "@/lib/platform/database/database";

export interface Sale {
  channel: string;
  currency: string;
  /** Less refunds, in minor units. */
  revenue: bigint;
  units: [giftId: string, units: number][];
}

const PAID = { test: false, status: { in: ["paid", "fulfilled"] } };

/** The units of each gift that have been paid for, here or at the shop's own checkout. */
export async function unitsSold(db: Queries, since?: Date): Promise<Map<string, number>> {
  const rows = await db.orderLine.groupBy({
    by: ["giftId"],
    where: { order: { ...PAID, paidAt: since && { gte: since } } },
    _sum: { quantity: true },
  });
  const sold = new Map(rows.map(({ giftId, _sum }) => [giftId, _sum.quantity ?? 0]));
  for (const [id, units] of (await shopSales(db, since)).flatMap((sale) => sale.units))
    sold.set(id, (sold.get(id) ?? 0) + units);
  return sold;
}

/** Real sales that have not been refunded whole. */
export async function readSales(db: Queries, since: Date): Promise<Omit<Sale, "units">[]> {
  const orders = await db.order.findMany({
    where: { ...PAID, paidAt: { gte: since } },
    select: {
      channel: true,
      currency: true,
      refunded: true,
      lines: { select: { unitPrice: true, quantity: true } },
      parcels: { select: { shipping: true } },
    },
  });
  const own = orders.map(({ channel, currency, refunded, lines, parcels }) => {
    const goods = sum(lines.map(({ unitPrice, quantity }) => unitPrice * BigInt(quantity)));
    return {
      channel: channel ?? "chat",
      currency,
      revenue: goods + sum(parcels.map(({ shipping }) => shipping ?? 0n)) - refunded,
    };
  });
  return [...own, ...(await shopSales(db, since))];
}

async function shopSales(db: Queries, since?: Date): Promise<Sale[]> {
  const rows = await db.shopSale.findMany({ where: { soldAt: since && { gte: since } }, include: { refunds: true } });
  return rows.flatMap(({ channel, currency, total, units, refunds }) => {
    const revenue = total - sum(refunds.map(({ amount }) => amount));
    return revenue > 0n ? { channel, currency, revenue, units: JSON.parse(units) as Sale["units"] } : [];
  });
}

export function sum(amounts: bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}
