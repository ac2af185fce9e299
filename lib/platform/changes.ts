import type { Queries } from "./database/types";

/** Counters that move whenever something that a process may have cached changes. */
export interface Changes {
  catalogVersion: number | null;
  stock: number;
  corrections: number;
  settings: number;
  notes: number;
}

const ROW = { id: 1 };

export async function ensureChangesRow(db: Queries): Promise<void> {
  await db.$executeRaw`INSERT INTO "Changes" ("id") VALUES (1) ON CONFLICT DO NOTHING`;
}

export async function readChanges(db: Queries): Promise<Changes> {
  // Every call reads this, and plain SQL costs half of what Prisma's query does.
  const [row] = await db.$queryRaw<
    Changes[]
  >`SELECT "catalogVersion", "stock", "corrections", "settings", "notes" FROM "Changes"`;
  if (!row) throw new Error("the row of change counters is missing");
  return row;
}

/**
 * Moves a counter and gives its new value. The row stays locked until the transaction ends, so calling this first
 * also makes such transactions take turns, across instances too.
 */
export async function countChange(tx: Queries, counter: Exclude<keyof Changes, "catalogVersion">): Promise<number> {
  const row = await tx.changes.update({ where: ROW, data: { [counter]: { increment: 1 } } });
  return row[counter];
}

/** The one write by which an import goes live. */
export async function setLiveVersion(tx: Queries, catalogVersion: number): Promise<void> {
  await tx.changes.update({ where: ROW, data: { catalogVersion } });
}
