import { randomBytes } from "node:crypto";

/** Finds tokens in any text, so that the log can leave them out. */
export const TOKEN_PATTERN = /[0-9a-f]{32}/g;

/** An unguessable id of 128 bits. Holding one is the only proof of owning an order or a session. */
export function newToken(): string {
  return randomBytes(16).toString("hex");
}
