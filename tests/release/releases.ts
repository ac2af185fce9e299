import { readdirSync } from "node:fs";
import path from "node:path";

/** A folder for each release, with what its manual promised and a shop as it stored one. Never edit the shop. */
export const RELEASED = path.join(import.meta.dirname, "released");

export function releases() {
  return readdirSync(RELEASED).sort();
}
