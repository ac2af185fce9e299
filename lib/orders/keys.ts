import { createHash, timingSafeEqual } from "node:crypto";
import { newToken } from "@/lib/platform/token";
import type { Order } from "./order";

/** Where the visitor goes after a form, with the key that their browser is to keep for that link. */
export interface Onward {
  location: string;
  key?: string | null;
}

/**
 * The key that one showing of a form earns. A second click, whose browser never saw the answer to the first, thus gets
 * the same one.
 */
export function keyOfVisit(visit: string | undefined, ...subject: string[]): string {
  if (!visit || visit.length < 32) return newToken();
  return createHash("sha256")
    .update(JSON.stringify([visit, subject]))
    .digest("hex")
    .slice(0, 32);
}

/** The buyer's key, if it is among those shown. */
export function buyersKey({ buyerKey }: Order, ...shown: (string | undefined)[]): string | undefined {
  const own = Buffer.from(buyerKey ?? "");
  return shown.find((key) => key && Buffer.byteLength(key) === own.length && timingSafeEqual(Buffer.from(key), own));
}
