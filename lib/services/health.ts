import { setTimeout as sleep } from "node:timers/promises";
import type { ShopContext } from "@/lib/catalog/storefront";

const PATIENCE_MS = 3000;

export interface Health {
  ready: boolean;
  database: "up" | "down";
  catalog: "ready" | "missing" | "unknown";
}

const DOWN: Health = { ready: false, database: "down", catalog: "unknown" };

/** Asks the database each time, so that it tells of an outage and of the recovery alike. */
export function checkHealth(shop: ShopContext): Promise<Health> {
  const answered = shop.storefront().then(
    ({ catalog }): Health => ({ ready: catalog !== undefined, database: "up", catalog: catalog ? "ready" : "missing" }),
    () => DOWN,
  );
  return Promise.race([answered, sleep(PATIENCE_MS, DOWN, { ref: false })]);
}
