import { createHash, timingSafeEqual } from "node:crypto";

/** Takes the same time wherever two secrets differ, so that the time gives no hint. */
export function isSameSecret(given: string, expected: string): boolean {
  const digest = (secret: string): Buffer => createHash("sha256").update(secret).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
