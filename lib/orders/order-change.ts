import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { OrderStatus } from "@/lib/contracts/order";
import { withdrawMail } from "@/lib/mail/outbox";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import type { Environment } from "@/lib/platform/environment";
import { untrueOf } from "./mail/truths";
import { type Actor, canMove, type HistoryKind } from "./moves";
import { findOrder, type Order, searchTextOf } from "./order";
import { refuseWhilePaused } from "./pause";

/** One transaction on one order. `order` always shows what has been written so far. */
export interface OrderChange {
  tx: Queries;
  env: Environment;
  storefront: Storefront;
  actor: Actor;
  order: Order;
}

/**
 * Runs `work` with the order locked, so that a double click, a webhook and the merchant take turns, across instances
 * too. Its status, stock, history and mail are then written together or not at all.
 */
export async function changeOrder<Value>(
  shop: ShopContext,
  { id }: Pick<Order, "id">,
  actor: Actor,
  work: (change: OrderChange) => Promise<Value>,
): Promise<Value> {
  const storefront = await shop.storefront();
  return shop.db.$transaction(async (tx) => {
    await tx.order.updateMany({ where: { id }, data: { updatedAt: new Date() } });
    // Only once the order is locked: a restore waits for changes that got past this.
    await refuseWhilePaused(tx);
    return work({ tx, env: shop.env, storefront, actor, order: await reload(tx, id) });
  });
}

/** One conditional write and its history row. */
export async function move(change: OrderChange, to: OrderStatus, data: Prisma.OrderUpdateInput = {}): Promise<void> {
  const { status, number } = change.order;
  if (!canMove(status, to)) throw new Error(`order ${number} cannot go from ${status} to ${to}`);
  const uncounted = { networkKey: null, mailboxKey: null, isCapped: false };
  await record(change, to, { requestKey: null, expiresAt: null, settling: false, ...uncounted, ...data, status: to });
}

/** Adds a step to the history, with whatever it changes, and takes back waiting mail that it makes untrue. */
export async function record(
  change: OrderChange,
  kind: HistoryKind,
  data: Prisma.OrderUpdateInput = {},
  parcel?: number,
): Promise<void> {
  const { order, actor } = change;
  const status = typeof data.status === "string" ? data.status : order.status;
  await amend(change, {
    ...data,
    history: { create: { position: order.history.length, kind, status, actor, parcel } },
  });
  await withdrawMail(change.tx, order.number, untrueOf(change.order));
}

/** Changes what needs no line in the history. */
export async function amend(change: OrderChange, data: Prisma.OrderUpdateInput): Promise<void> {
  const { id, status } = change.order;
  await change.tx.order.update({ where: { id, status }, data, select: { id: true } });
  change.order = await reload(change.tx, id);
  const searchText = searchTextOf(change.order);
  if (searchText !== change.order.searchText) await change.tx.order.updateMany({ where: { id }, data: { searchText } });
}

async function reload(tx: Queries, id: string): Promise<Order> {
  const order = await findOrder(tx, { id });
  if (!order) throw new Error("the order was deleted while it was being changed");
  return order;
}
