import type { Queries } from "@/lib/platform/database/database";
import { addDays } from "@/lib/shop/calendar";
import { type Count, type Metric, sumCounts, Tally } from "./daily-counts";
import type { Cause } from "./insights";
import { type PriceBand, readBand } from "./price-bands";

export interface BandCount {
  /** Undefined where no budget was named. */
  band: PriceBand | undefined;
  count: number;
}

export interface SubjectCount {
  subject: string;
  count: number;
}

/** Each list is largest first, apart from price bands, which go by price. */
export interface InsightReport {
  requestsByDay: { day: string; count: number }[];
  tools: (SubjectCount & { mistakes: number; faults: number })[];
  interests: SubjectCount[];
  occasions: SubjectCount[];
  budgets: BandCount[];
  unmet: (SubjectCount & { bands: BandCount[]; causes: { cause: Cause; count: number }[] })[];
  /** By gift id. */
  shown: SubjectCount[];
  opened: SubjectCount[];
  /** Answered calls, by tool and channel. */
  channels: Count[];
}

const REQUESTS = { metric: "call", subject: "recommend_gifts", detail: "ok" };

export async function readInsights(db: Queries, firstDay: string, lastDay: string): Promise<InsightReport> {
  const sums = (metric: Metric): Promise<Count[]> => sumCounts(db, metric, firstDay);
  return {
    requestsByDay: await requestsByDay(db, firstDay, lastDay),
    tools: bySubject(await sums("call")).map(({ parts, ...tool }) => ({
      ...tool,
      mistakes: countOf(parts, "mistake"),
      faults: countOf(parts, "fault"),
    })),
    interests: await sums("interest"),
    occasions: await sums("occasion"),
    budgets: byPrice(await sums("budget")),
    unmet: bySubject(await sums("unmet")).map(({ parts, ...demand }) => ({
      ...demand,
      bands: byPrice(byPart(parts, 0)),
      causes: byPart(parts, 1).flatMap(({ detail, count }) => (detail ? { cause: detail as Cause, count } : [])),
    })),
    shown: await sums("shown"),
    opened: await sums("opened"),
    channels: await sums("via"),
  };
}

export function answeredCalls({ tools }: InsightReport, tool: string): number {
  const calls = tools.find(({ subject }) => subject === tool);
  return calls ? calls.count - calls.mistakes - calls.faults : 0;
}

async function requestsByDay(db: Queries, firstDay: string, lastDay: string): Promise<InsightReport["requestsByDay"]> {
  const rows = await db.dailyCount.findMany({ where: { ...REQUESTS, day: { gte: firstDay } } });
  const counts = new Map(rows.map(({ day, count }) => [day, count]));
  const days = [];
  for (let day = firstDay; day <= lastDay; day = addDays(day, 1)) days.push({ day, count: counts.get(day) ?? 0 });
  return days;
}

function bySubject(counts: readonly Count[]): (SubjectCount & { parts: Count[] })[] {
  const groups = new Map<string, SubjectCount & { parts: Count[] }>();
  for (const part of counts) {
    const { count = 0, parts = [] } = groups.get(part.subject) ?? {};
    groups.set(part.subject, { subject: part.subject, count: count + part.count, parts: [...parts, part] });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}

/** Unmet demand's detail is its band and its cause, as "50 USD/price". */
function byPart(counts: readonly Count[], at: number): Count[] {
  const tally = new Tally();
  for (const count of counts) tally.add({ ...count, detail: count.detail.split("/")[at] ?? "" });
  return tally.take().sort((a, b) => b.count - a.count);
}

function countOf(parts: readonly Count[], outcome: string): number {
  return parts.find(({ detail }) => detail === outcome)?.count ?? 0;
}

function byPrice(counts: readonly Count[]): BandCount[] {
  const ceiling = ({ band }: BandCount): number => band?.to.amount ?? Number.MAX_VALUE;
  return counts.map(({ detail, count }) => ({ band: readBand(detail), count })).sort((a, b) => ceiling(a) - ceiling(b));
}
