import { chmodSync, closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import { errorCode } from "@/lib/contracts/errors";

/**
 * Makes a SQLite file readable by its owner alone, whatever its folder allows, creating it if need be. SQLite gives
 * the logs that it makes beside it the same mode.
 */
export function makePrivate(file: string): void {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // Never open one that exists: closing it would drop this process's locks on it.
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  for (const part of [file, `${file}-wal`, `${file}-shm`]) {
    try {
      chmodSync(part, 0o600);
    } catch (error) {
      // A log may be missing, and only a file's owner may change its mode.
      if (!["ENOENT", "EPERM"].includes(errorCode(error) ?? "")) throw error;
    }
  }
}
