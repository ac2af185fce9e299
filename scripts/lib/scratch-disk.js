import { existsSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";

const MEMORY_DISK = "/dev/shm";
const SCRATCH_BYTES = 4e9;

/**
 * A folder in memory, if there is room. The tests make hundreds of databases, and on a real disk each commit waits.
 * @returns {string}
 */
export function scratchDisk() {
  const room = existsSync(MEMORY_DISK) ? statfsSync(MEMORY_DISK) : { bavail: 0, bsize: 0 };
  return room.bavail * room.bsize > SCRATCH_BYTES ? MEMORY_DISK : tmpdir();
}
