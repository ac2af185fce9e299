import type { Queries } from "@/lib/platform/database/database";
import { isLeased, type LeaseOutcome, withLease } from "@/lib/platform/lease";
import type { Platform } from "@/lib/platform/platform";
import { refusal } from "./merchant/refusals";

/** A lease, so that a pause ends by itself when its process dies. */
const PAUSE = "orders-paused";
const LEASE_MS = 120_000;

/** Runs `work` while no instance makes or changes an order. */
export function withOrdersPaused<Value>(shop: Platform, work: () => Promise<Value>): Promise<LeaseOutcome<Value>> {
  return withLease(shop.db, PAUSE, LEASE_MS, async () => {
    // Waits out the changes that began before the pause. On SQLite, taking the lease did.
    if (shop.env.database.provider === "postgresql") await shop.db.$transaction(lockOrders);
    return work();
  });
}

/** PostgreSQL only. Others can still read. */
export async function lockOrders(tx: Queries): Promise<void> {
  await tx.$executeRaw`LOCK TABLE "Order" IN EXCLUSIVE MODE`;
}

export function areOrdersPaused(db: Queries): Promise<boolean> {
  return isLeased(db, PAUSE);
}

export async function refuseWhilePaused(db: Queries): Promise<void> {
  if (await areOrdersPaused(db)) throw refusal("paused");
}
