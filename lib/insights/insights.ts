import { setImmediate as letOthersRun } from "node:timers/promises";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { RecommendInput } from "@/lib/contracts/recommendation";
import type { Job } from "@/lib/platform/jobs";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { GENERAL } from "@/lib/taxonomy/interests";
import { CommonTerms } from "./common-terms";
import { addCounts, type Metric, Tally } from "./daily-counts";
import { bandOf, NO_BUDGET } from "./price-bands";
import { isPlainTerm, OTHER, storedSubjects } from "./subjects";

export const INSIGHT_DAYS = 365;
const FLUSH_MS = 10_000;
const PURGE_MS = 3_600_000;
/** Different wordings held between two flushes. Any more are counted as "other". */
const MOST_WAITING = 2000;
/** Keeps each transaction short. */
const BATCH_SIZE = 100;

/** "ruledOut" is any other filter of the shopper's. */
export type Cause = "noneStocked" | "price" | "soldOut" | "country" | "date" | "ruledOut";

/** Counting only adds to a map in memory. Reading the words, and the database, wait for `flush`. */
export interface Insights {
  countCall(tool: string, outcome: string): void;
  /** A gift by its id, a tool by where it was called from, or a way in that someone has used. */
  count(metric: "shown" | "opened" | "via" | "reached", subjects: string[], detail?: string): void;
  countRequest(
    request: Pick<RecommendInput, "segments" | "occasion" | "budget" | "excludeIds">,
    outcome: { isServed: boolean; unmatched: string[]; causeOf?: (wish: string) => Cause },
    context: { storefront: Storefront; visitor: string },
  ): void;
  flush(): Promise<void>;
}

export function createInsights(shop: ShopContext): Insights {
  const waiting = new Tally();
  const unwritten = new Tally();
  const common = new CommonTerms();
  let lastFlush = Promise.resolve();

  function count(metric: Metric, wording: string, detail = "", visitors?: string[]): void {
    waiting.add({ metric, subject: waiting.size < MOST_WAITING ? wording : OTHER, detail, count: 1, visitors });
  }

  return {
    countCall: (tool, outcome) => waiting.add({ metric: "call", subject: tool, detail: outcome, count: 1 }),
    count(metric, subjects, detail = "") {
      for (const subject of subjects) unwritten.add({ metric, subject, detail, count: 1 });
    },
    countRequest(
      { segments = [GENERAL], occasion, budget, excludeIds },
      { isServed, unmatched, causeOf },
      { storefront, visitor },
    ) {
      const band = bandOf(budget && { amount: budget.max ?? budget.min ?? 0, currency: budget.currency }, storefront);
      for (const segment of new Set(segments)) count("interest", segment);
      if (occasion) count("occasion", occasion);
      if (band !== NO_BUDGET) count("budget", OTHER, band);
      // Reaching the end of what the shop did offer is not demand that it missed, nor is what the demo lacks.
      if (excludeIds?.length || storefront.catalog?.isDemo) return;
      for (const segment of new Set(isServed ? unmatched : segments))
        count("unmet", segment, `${band}/${causeOf?.(segment) ?? ""}`, [visitor]);
    },
    flush() {
      const next = (): Promise<void> => write(shop, waiting, unwritten, common);
      lastFlush = lastFlush.then(next, next);
      return lastFlush;
    },
  };
}

/** What a failed write leaves in `unwritten` goes out with the next one. */
async function write(shop: ShopContext, waiting: Tally, unwritten: Tally, common: CommonTerms): Promise<void> {
  if (waiting.size + unwritten.size === 0) return;
  const { settings, language } = await shop.storefront();
  const day = todayIn(settings.timeZone);
  const unmet = await shop.db.dailyCount.groupBy({ by: ["subject"], where: { day, metric: "unmet" } });
  const terms = new Set(unmet.map(({ subject }) => subject).filter(isPlainTerm));
  for (const { visitors = [], ...count } of waiting.take()) {
    const admits = (term: string): boolean => common.admit(term, visitors, terms);
    for (const subject of storedSubjects(count, language, admits)) unwritten.add({ ...count, subject });
    await letOthersRun();
  }

  const counts = unwritten.take();
  try {
    while (counts.length > 0) {
      await addCounts(shop.db, day, counts.slice(0, BATCH_SIZE));
      counts.splice(0, BATCH_SIZE);
    }
  } finally {
    for (const count of counts) unwritten.add(count);
  }
}

export function insightJobs({ db, insights }: ShopContext & { insights: Insights }): Job[] {
  async function purge(): Promise<void> {
    await db.dailyCount.deleteMany({ where: { day: { lt: addDays(todayIn("UTC"), -INSIGHT_DAYS) } } });
  }
  return [
    { name: "flush-insights", everyMs: FLUSH_MS, onEveryInstance: true, run: () => insights.flush() },
    { name: "purge-insights", everyMs: PURGE_MS, run: purge },
  ];
}
