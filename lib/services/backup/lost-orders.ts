import type { Queries } from "@/lib/platform/database/database";

const PAGE_SIZE = 500;

export interface LostOrder {
  number: string;
  status: string;
  /** Null if the backup does not have it at all. */
  statusInBackup: string | null;
}

/** The orders that were placed or changed after the backup. Their buyers have been told things that it does not hold. */
export async function lostOrders(shop: Queries, backup: Queries): Promise<LostOrder[]> {
  const lost: LostOrder[] = [];
  // An address or a swap changes no status. Erasures are applied to the backup again, and so are not lost.
  const history = { where: { actor: { not: "system" }, kind: { not: "erased" } } };
  const select = { number: true, status: true, _count: { select: { history } } } as const;
  const placed = { OR: [{ submittedAt: { not: null } }, { status: "handed_off" }] };
  for (let after = ""; ;) {
    const where = { ...placed, number: { gt: after } };
    const orders = await shop.order.findMany({ where, select, orderBy: { number: "asc" }, take: PAGE_SIZE });
    const numbers = orders.map(({ number }) => number);
    if (numbers.length === 0) return lost;
    const saved = await backup.order.findMany({ where: { number: { in: numbers } }, select });
    const byNumber = new Map(saved.map((order) => [order.number, order]));
    for (const { number, status, _count } of orders) {
      const old = byNumber.get(number);
      if (old?.status !== status || old._count.history < _count.history)
        lost.push({ number, status, statusInBackup: old?.status ?? null });
    }
    after = numbers.at(-1) ?? "";
  }
}
