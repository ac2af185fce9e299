import type { Queries } from "@/lib/platform/database/database";

const PAGE_SIZE = 500;

export interface LostOrder {
  number: string;
  status: string;
  /** Null if the backup does not have it at all. */
  statusInBackup: string | null;
}

/** The orders that were placed or moved on after the backup. Their buyers have been told things that it does not hold. */
export async function lostOrders(shop: Queries, backup: Queries): Promise<LostOrder[]> {
  const lost: LostOrder[] = [];
  const select = { number: true, status: true } as const;
  const placed = { OR: [{ submittedAt: { not: null } }, { status: "handed_off" }] };
  for (let after = ""; ;) {
    const where = { ...placed, number: { gt: after } };
    const orders = await shop.order.findMany({ where, select, orderBy: { number: "asc" }, take: PAGE_SIZE });
    const numbers = orders.map(({ number }) => number);
    if (numbers.length === 0) return lost;
    const saved = await backup.order.findMany({ where: { number: { in: numbers } }, select });
    const statuses = new Map(saved.map(({ number, status }) => [number, status]));
    for (const order of orders) {
      const statusInBackup = statuses.get(order.number) ?? null;
      if (statusInBackup !== order.status) lost.push({ ...order, statusInBackup });
    }
    after = numbers.at(-1) ?? "";
  }
}
