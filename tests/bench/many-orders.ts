import type { Database } from "@/lib/platform/database/database";
import { insertAll } from "@/lib/platform/database/insert-all";
import { rowPages, tableNames } from "@/lib/services/backup/tables";

const AT_ONCE = 100;

/** Copies a SQLite shop's one order, with all its rows in every table, until there are that many. */
export async function multiplyOrder(db: Database, orders: number) {
  const { id, number } = await db.order.findFirstOrThrow();
  const copyOf = (key: string, value: unknown, n: number) => {
    if (key === "invoiceNumber") return value && 1_000_000 + n;
    const serial = String(n).padStart(8, "0");
    if (typeof value !== "string") return value;
    return value
      .replaceAll(number, `${serial.slice(0, 4)}-${serial.slice(4)}`)
      .replace(/[0-9a-f]{24,}/g, (token) => token.slice(0, -8) + serial);
  };
  for (const name of await tableNames(db)) {
    const { value: page = [] } = await rowPages(db, name).next();
    const rows = (page as object[]).filter((row) =>
      Object.values(row).some((value) => value === id || value === number),
    );
    for (let start = 1; rows.length > 0 && start < orders; start += AT_ONCE) {
      const serials = Array.from({ length: Math.min(AT_ONCE, orders - start) }, (_, at) => start + at);
      const copies = serials.flatMap((n) =>
        rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, copyOf(key, value, n)]))),
      );
      await insertAll(db, name, copies);
    }
  }
}
