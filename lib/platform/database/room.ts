import { statfs } from "node:fs/promises";
import path from "node:path";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import type { Environment } from "../environment";
import type { Database } from "./types";

/** Imports, backups and restores leave this much of the disk, so that orders can still be written. */
export const RESERVE_BYTES = 32 * 2 ** 20;

export interface Store {
  db: Database;
  env: Environment;
}

/** In bytes. PostgreSQL does not tell a client of its disk, so there the room is endless. */
export interface Room {
  used: number;
  /** Inside the file, where rows were deleted. */
  reusable: number;
  /** By how much the file can grow. */
  free: number;
}

export async function readRoom({ db, env: { database } }: Store): Promise<Room> {
  if (database.provider !== "sqlite") return { used: 0, reusable: 0, free: Infinity };
  const pragma = async (name: string): Promise<number> =>
    Number((await db.$queryRawUnsafe<Record<string, unknown>[]>(`PRAGMA ${name}`))[0]?.[name]);
  const page = await pragma("page_size");
  const size = page * (await pragma("page_count"));
  const reusable = page * (await pragma("freelist_count"));
  const free = Math.min(await freeBytes(path.dirname(database.file)), page * (await pragma("max_page_count")) - size);
  return { used: size - reusable, reusable, free };
}

/** Refuses unless the database can take that many more bytes. */
export async function ensureRoom(store: Store, bytes: number): Promise<void> {
  const { reusable, free } = await readRoom(store);
  refuseUnlessFits(Math.max(0, bytes - reusable), free);
}

/** Likewise for a new file in that folder. */
export async function ensureRoomIn(folder: string, bytes: number): Promise<void> {
  refuseUnlessFits(bytes, await freeBytes(folder));
}

/** By its words, since Prisma passes on those of either database, but not their codes. */
export function isOutOfRoom(error: unknown): boolean {
  // SQLite calls a quota an I/O error.
  return /disk is (too )?full|disk I\/O error|no space left|quota exceeded|file too large/i.test(errorMessage(error));
}

export function inMegabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20).toLocaleString("en")} MB`;
}

function refuseUnlessFits(bytes: number, free: number): void {
  if (bytes + RESERVE_BYTES <= free) return;
  throw new UserError(
    `The disk is too full: this needs about ${inMegabytes(bytes + RESERVE_BYTES)}, and ${inMegabytes(free)} are free.`,
    "Nothing was changed. Free some space, and try again.",
  );
}

async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
