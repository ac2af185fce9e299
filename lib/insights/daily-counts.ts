import type { Database, Queries } from "@/lib/platform/database/database";
import { LEAST_VISITORS } from "./common-terms";

export type Metric = "call" | "interest" | "occasion" | "budget" | "unmet" | "shown" | "opened" | "via" | "reached";

export interface Count {
  metric: Metric;
  subject: string;
  detail: string;
  count: number;
  /** Some of those who asked. They are never stored. */
  visitors?: string[];
}

/** Sums counts of the same thing. */
export class Tally {
  private readonly byKey = new Map<string, Count>();

  get size(): number {
    return this.byKey.size;
  }

  add({ metric, subject, detail, count, visitors = [] }: Count): void {
    const key = `${metric}\n${detail}\n${subject}`;
    const known = this.byKey.get(key) ?? { metric, subject, detail, count: 0 };
    known.count += count;
    if (visitors.length > 0)
      known.visitors = [...new Set(visitors.concat(known.visitors ?? []))].slice(0, LEAST_VISITORS);
    this.byKey.set(key, known);
  }

  /** Empties the tally. The order is the same on every instance, so that their writes cannot deadlock. */
  take(): Count[] {
    const counts = [...this.byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, count]) => count);
    this.byKey.clear();
    return counts;
  }
}

export async function addCounts(db: Database, day: string, counts: readonly Count[]): Promise<void> {
  await db.$transaction(async (tx) => {
    for (const { metric, subject, detail, count } of counts) {
      await tx.$executeRaw`
        INSERT INTO "DailyCount" ("day", "metric", "subject", "detail", "count")
        VALUES (${day}, ${metric}, ${subject}, ${detail}, ${count})
        ON CONFLICT ("day", "metric", "subject", "detail")
        DO UPDATE SET "count" = "DailyCount"."count" + excluded."count"`;
    }
  });
}

/** Totals from that day on, largest first. */
export async function sumCounts(db: Queries, metric: Metric, firstDay: string): Promise<Count[]> {
  const rows = await db.dailyCount.groupBy({
    by: ["subject", "detail"],
    where: { metric, day: { gte: firstDay } },
    _sum: { count: true },
    orderBy: [{ _sum: { count: "desc" } }, { subject: "asc" }, { detail: "asc" }],
  });
  return rows.map(({ subject, detail, _sum }) => ({ metric, subject, detail, count: _sum.count ?? 0 }));
}
