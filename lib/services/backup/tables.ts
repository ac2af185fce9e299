import { setImmediate as endOfTurn } from "node:timers/promises";
import type { Database, Queries } from "@/lib/platform/database/database";
import { insertAll } from "@/lib/platform/database/insert-all";

/** Mail has long rows, and a page is in memory several times over. */
const PAGE_SIZE = 100;

/** These belong to running processes and browsers, not to the shop. */
const NOT_COPIED = ["AdminSession", "Lease", "RateLimit", "_prisma_migrations"];

/** The methods that Prisma has for every model. */
interface Table {
  findMany(query: { skip: number; take: number }): Promise<object[]>;
  deleteMany(): Promise<unknown>;
}

export function table(db: Queries, name: string): Table {
  return Reflect.get(db, name.charAt(0).toLowerCase() + name.slice(1)) as Table;
}

/** Read from the database itself, so that a new model is backed up without anyone's remembering it. Parents come first. */
export async function tableNames(sqlite: Database): Promise<string[]> {
  const links = await sqlite.$queryRaw<{ name: string; parent: string | null }[]>`
    SELECT tables.name AS name, keys."table" AS parent
    FROM sqlite_master AS tables LEFT JOIN pragma_foreign_key_list(tables.name) AS keys
    WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'`;
  const withParents = (name: string): string[] => [
    ...links.flatMap((link) =>
      link.name === name && link.parent && link.parent !== name ? withParents(link.parent) : [],
    ),
    name,
  ];
  return [...new Set(links.flatMap(({ name }) => withParents(name)))].filter((name) => !NOT_COPIED.includes(name));
}

/** A table's rows, a page at a time. Prisma orders pages by the primary key. */
export async function* rowPages(db: Queries, name: string): AsyncGenerator<object[]> {
  for (let skip = 0; ; skip += PAGE_SIZE) {
    const rows = await table(db, name).findMany({ skip, take: PAGE_SIZE });
    if (rows.length > 0) yield rows;
    if (rows.length < PAGE_SIZE) return;
  }
}

/** Makes the target's tables hold just what the source's do. */
export async function replaceTables(source: Queries, target: Queries, names: readonly string[]): Promise<void> {
  for (const name of names.toReversed()) await table(target, name).deleteMany();
  for (const name of names) {
    for await (const rows of rowPages(source, name)) {
      await insertAll(target, name, rows);
      // SQLite never waits, and its driver's memory is freed only between turns of the event loop.
      await endOfTurn();
    }
  }
}

/** Lifts the limits that guard against a frozen instance, as far as a copy of the whole shop needs. */
export async function allowLongTransaction(postgresql: Queries): Promise<void> {
  await postgresql.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = '60s'`;
  await postgresql.$executeRaw`SET LOCAL statement_timeout = 0`;
}

/** PostgreSQL does not move a sequence on when rows bring their own ids. */
export async function catchUpSequences(postgresql: Queries): Promise<void> {
  const serials = await postgresql.$queryRaw<{ name: string; field: string }[]>`
    SELECT table_name::text AS name, column_name::text AS field FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_default LIKE 'nextval%'`;
  for (const { name, field } of serials) {
    await postgresql.$queryRawUnsafe(
      `SELECT setval(pg_get_serial_sequence('"${name}"', '${field}'), COALESCE(MAX("${field}"), 0) + 1, false) FROM "${name}"`,
    );
  }
}
