import type { Queries } from "@/lib/platform/database/database";
import type { GiftRow, VariantRow } from "../gift-rows";
import { writeBriefly } from "./clear-versions";

/** Keeps a statement short, and far below either database's limit on parameters. */
const ROWS_A_STATEMENT = 500;

interface Tables {
  Gift: GiftRow;
  Variant: VariantRow;
}

/**
 * What `createMany` does, at a fraction of its cost: Prisma validates and plans each value of it, which took longer
 * than all the rest of an import. Every value is a bound parameter; only the table's own names are in the text.
 */
export async function insertRows<Table extends keyof Tables>(
  db: Queries,
  table: Table,
  rows: Tables[Table][],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Tables[Table] & string)[];
  const opening = `INSERT INTO "${table}" ("${columns.join('", "')}") VALUES (`;
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    const values = rows.slice(start, start + ROWS_A_STATEMENT).flatMap((row) => columns.map((column) => row[column]));
    const text = [...values.map((_, at) => (at === 0 ? opening : at % columns.length === 0 ? "), (" : ", ")), ")"];
    // As a template, so that Prisma writes the placeholders in the database's own way.
    await writeBriefly(() => db.$executeRaw(Object.assign(text, { raw: text }), ...values));
  }
}
