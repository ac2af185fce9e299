import { ORDER_STATUSES, type OrderStatus } from "@/lib/contracts/order";
import type { Prisma } from "@/lib/platform/database/database";
import type { Platform } from "@/lib/platform/platform";
import { findOrder, findOrders, inShopsWords, type Order } from "../order";
import { plainLine } from "../plain-text";
import { UNPAID } from "../unpaid-cap";
import { refusal } from "./refusals";

const PAGE_SIZE = 50;

export interface OrderFilter {
  status?: OrderStatus;
  /** Part of a number, a buyer's or recipient's name, a company, its reference or an e-mail address. */
  search?: string;
  /** Only orders that wait for a refund or for a look at their payment, or are due to leave. */
  attention?: boolean;
  test?: boolean;
  /** Only unpaid orders of visitors who have reached the cap on unpaid units. */
  capped?: boolean;
  /** Made at or after this. */
  from?: Date;
  /** Made before this. */
  to?: Date;
}

export interface OrderList {
  orders: Order[];
  /** On all pages together. */
  total: number;
  page: number;
  pages: number;
}

type Store = Pick<Platform, "db">;

/** Newest first. Pages count from 1; one past the end gives the last. */
export async function listOrders({ db }: Store, filter: OrderFilter = {}, wantedPage = 1): Promise<OrderList> {
  const where = whereOf(filter);
  const total = await db.order.count({ where });
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(wantedPage) || 1));
  const orderBy = [{ createdAt: "desc" }, { number: "desc" }] as const;
  const orders = await findOrders(db, { where, orderBy: [...orderBy], skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE });
  return { orders: orders.map(inShopsWords), total, page, pages };
}

/** Oldest first, a page at a time, so that memory does not grow with the shop. */
export async function* allOrders({ db }: Store, filter: OrderFilter): AsyncGenerator<Order> {
  for (let after: Prisma.OrderWhereInput = {}; ;) {
    const orders = await findOrders(db, {
      where: { AND: [whereOf(filter), after] },
      orderBy: [{ createdAt: "asc" }, { number: "asc" }],
      take: 200,
    });
    const last = orders.at(-1);
    if (!last) return;
    yield* orders.map(inShopsWords);
    const { createdAt, number } = last;
    after = { OR: [{ createdAt: { gt: createdAt } }, { createdAt, number: { gt: number } }] };
  }
}

/** The whole order with its history, by its number, its invoice's or its id. */
export async function openOrder({ db }: Store, reference: string): Promise<Order> {
  const typed = plainLine(reference);
  const number = typed.toUpperCase().replace(/^#?(\w{4})[\s-]?(\w{4})$/, "$1-$2");
  // It is what a bank statement shows.
  const invoiceNumber = Number(/^INV-(\d{1,9})$/i.exec(typed)?.[1]);
  const order =
    (await findOrder(db, invoiceNumber ? { invoiceNumber } : { number })) ?? (await findOrder(db, { id: typed }));
  if (!order) throw refusal("not_found");
  return inShopsWords(order);
}

/** By the status that they have now. */
export async function countOrders({ db }: Store, filter: OrderFilter = {}): Promise<Record<OrderStatus, number>> {
  const groups = await db.order.groupBy({ by: ["status"], where: whereOf(filter), _count: true });
  const counts = ORDER_STATUSES.map((status) => [status, groups.find((group) => group.status === status)?._count ?? 0]);
  return Object.fromEntries(counts) as Record<OrderStatus, number>;
}

function whereOf({ status, search, attention, capped, test, from, to }: OrderFilter): Prisma.OrderWhereInput {
  // A backslash escapes in PostgreSQL's patterns but not in SQLite's; the one-character wildcard matches it in both.
  const words = plainLine(search ?? "")
    .toLowerCase()
    .replaceAll("\\", "_");
  return {
    status,
    test,
    searchText: words ? { contains: words } : undefined,
    OR: attention ? [{ attention: { not: null } }, { status: "paid", isDue: true }] : undefined,
    createdAt: { gte: from, lt: to },
    AND: capped ? { ...UNPAID, isCapped: true } : undefined,
  };
}
