import type { Queries } from "./types";

/**
 * What `createMany` does, at a fraction of its time and memory: Prisma validates and plans each value of it. Every
 * value is a bound parameter; only the table's own names are in the text. It is one statement, so give a few hundred
 * rows at most.
 */
export async function insertAll(db: Queries, table: string, rows: readonly object[]): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]);
  const opening = `INSERT INTO "${table}" ("${columns.join('", "')}") VALUES (`;
  const values = rows.flatMap((row) => columns.map((column): unknown => Reflect.get(row, column)));
  const text = [...values.map((_, at) => (at === 0 ? opening : at % columns.length === 0 ? "), (" : ", ")), ")"];
  // As a template, so that Prisma writes the placeholders in the database's own way.
  await db.$executeRaw(Object.assign(text, { raw: text }), ...values);
}
