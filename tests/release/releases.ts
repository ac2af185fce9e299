import { readdirSync } from "node:fs";
import path from "node:path";

/** A folder for each release, which is never edited: its public contract, and a shop as that release stored it. */
export const RELEASED = path.join(import.meta.dirname, "released");

export function releases() {
  return readdirSync(RELEASED).sort();
}
