import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ShopContext } from "@/lib/catalog/storefront";
import type { Database } from "@/lib/platform/database/database";
import { isOutOfRoom } from "@/lib/platform/database/room";

const PATIENCE_MS = 3000;
/** Anyone may ask, as often as they like, so one write answers for this long. */
const WRITE_KEPT_MS = 1000;
/** About what an order with its mail writes. A smaller write can fit where an order no longer does. */
const PROBE_BYTES = 48_000;

/** Whether a write works, and if not, why. */
export type Writes = "ok" | "full" | "locked" | "failing";

export interface Health {
  ready: boolean;
  database: "up" | "down";
  writes: Writes | "unknown";
  catalog: "ready" | "missing" | "unknown";
}

const DOWN: Health = { ready: false, database: "down", writes: "unknown", catalog: "unknown" };

/** Asks the database each time, so that it tells of an outage and of the recovery alike. */
export function watchHealth(shop: ShopContext): () => Promise<Health> {
  let write: Promise<Writes> | undefined;
  return async () => {
    const storefront = await inTime(shop.storefront(), undefined).catch(() => undefined);
    if (!storefront) return DOWN;
    write ??= tryWrite(shop.db).finally(() => setTimeout(() => (write = undefined), WRITE_KEPT_MS).unref());
    const writes = await inTime(write, "locked" as const);
    const catalog = storefront.catalog ? "ready" : "missing";
    return { ready: catalog === "ready" && writes === "ok", database: "up", writes, catalog };
  };
}

/** Commits what an order would: new pages, under the lock that every buyer needs. */
export async function tryWrite(db: Database): Promise<Writes> {
  const probe = { holder: randomBytes(PROBE_BYTES / 2).toString("hex"), until: new Date(0) };
  try {
    await db.$transaction(async (tx) => {
      await tx.lease.upsert({ where: { name: "health" }, create: { name: "health", ...probe }, update: probe });
      await tx.changes.updateMany({ data: { stock: { increment: 0 } } });
    });
    return "ok";
  } catch (error) {
    return isOutOfRoom(error) ? "full" : /lock/i.test(String(error)) ? "locked" : "failing";
  }
}

function inTime<Value, Late>(work: Promise<Value>, late: Late): Promise<Value | Late> {
  return Promise.race([work, sleep(PATIENCE_MS, late, { ref: false })]);
}
