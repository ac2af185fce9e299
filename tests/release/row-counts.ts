import { parseEnvironment } from "@/lib/platform/environment";
import { tableNames } from "@/lib/services/backup/tables";
import { withSqliteFile } from "@/lib/services/backup/working-copy";

/** How many rows each table has, once the file is migrated to this version. */
export function rowCounts(file: string) {
  return withSqliteFile(parseEnvironment({}), file, async (db) => {
    const counts: Record<string, number> = {};
    for (const name of await tableNames(db)) {
      const [{ rows }] = await db.$queryRawUnsafe<{ rows: bigint }[]>(`SELECT COUNT(*) AS "rows" FROM "${name}"`);
      counts[name] = Number(rows);
    }
    return counts;
  });
}
