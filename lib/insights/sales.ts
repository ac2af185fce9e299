import type { Queries } from "@/lib/platform/database/database";

export interface Sale {
  channel: string;
  currency: string;
  /** Less refunds, in minor units. */
  revenue: bigint;
  /** Less those that were refunded. */
  units: SoldUnits[];
}

/** The id is empty for an item that we did not hand over. The price is in minor units. */
export type SoldUnits = [giftId: string, units: number, unitPrice?: number];

const PAID = { test: false, status: { in: ["paid", "fulfilled"] } };

/** The units of each gift that have been paid for and kept, here or at the shop's own checkout. */
export async function unitsSold(db: Queries, since?: Date): Promise<Map<string, number>> {
  const paid = { ...PAID, paidAt: since && { gte: since } };
  const rows = await db.orderLine.groupBy({
    by: ["giftId"],
    where: { order: { ...paid, refunded: 0n } },
    _sum: { quantity: true },
  });
  const sold = new Map(rows.map(({ giftId, _sum }) => [giftId, _sum.quantity ?? 0]));
  const partlyRefunded = await db.order.findMany({
    where: { ...paid, refunded: { gt: 0n } },
    select: { refunded: true, lines: { select: { giftId: true, quantity: true, unitPrice: true } } },
  });
  const kept = partlyRefunded.flatMap(({ refunded, lines }) =>
    lessAmount(
      lines.map(({ giftId, quantity, unitPrice }) => [giftId, quantity, Number(unitPrice)]),
      refunded,
    ),
  );
  for (const [id, units] of [...kept, ...(await shopSales(db, since)).flatMap((sale) => sale.units)])
    if (id && units > 0) sold.set(id, (sold.get(id) ?? 0) + units);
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
    const kept = refunds.reduce(
      (left, refund) =>
        refund.units ? lessUnits(left, JSON.parse(refund.units) as SoldUnits[]) : lessAmount(left, refund.amount),
      JSON.parse(units) as SoldUnits[],
    );
    return revenue > 0n ? { channel, currency, revenue, units: kept } : [];
  });
}

function lessUnits(sold: SoldUnits[], returned: SoldUnits[]): SoldUnits[] {
  const count = (all: SoldUnits[], giftId: string): number =>
    all.reduce((total, [id, units]) => total + (id === giftId ? units : 0), 0);
  return [...new Set(sold.map(([id]) => id))].map((id) => [id, count(sold, id) - count(returned, id)]);
}

/** A refund that names no item is taken to be for as many whole units as it covers, the dearest first. */
function lessAmount(sold: SoldUnits[], amount: bigint): SoldUnits[] {
  let left = Number(amount);
  return sold
    .toSorted(([, , one = 0], [, , other = 0]) => other - one)
    .map(([id, units, price = 0]) => {
      const returned = price > 0 ? Math.min(units, Math.floor(left / price)) : 0;
      left -= returned * price;
      return [id, units - returned, price];
    });
}

export function sum(amounts: bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}
