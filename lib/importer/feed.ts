import type { FeedChange, FeedStatus, ImportChoices, ImportRefusal } from "@/lib/contracts/import";
import type { Queries } from "@/lib/platform/database/database";

const ROW = { id: 1 };

export interface Feed extends FeedStatus {
  choices: ImportChoices;
}

export function isAddress(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** The address that the catalog is refreshed from, and how that has gone; null if there is none. */
export async function readFeed(db: Queries): Promise<Feed | null> {
  const row = await db.feed.findUnique({ where: ROW });
  if (!row) return null;
  const { url, dueAt, succeededAt, failedAt } = row;
  const failure = failedAt && { at: failedAt, refusal: JSON.parse(row.failure ?? "") as ImportRefusal };
  return {
    url,
    everyMs: row.everySeconds * 1000,
    dueAt,
    succeededAt,
    failure,
    choices: JSON.parse(row.choices) as ImportChoices,
  };
}

export async function stopFeed(db: Queries): Promise<void> {
  await db.feed.deleteMany();
}

/** Changes how often the feed is read, counting from now. */
export async function setFeedInterval(db: Queries, everyMs: number): Promise<void> {
  await db.feed.updateMany({ data: scheduleOf(everyMs) });
}

/**
 * The latest import decides where the catalog comes from: a feed of another address stops, or its next refresh would
 * undo this import.
 */
export function feedChange(before: Feed | null, source: string, choices: ImportChoices): FeedChange {
  if (intervalAfter(before, source, choices)) return "scheduled";
  return before ? "stopped" : "none";
}

export async function noteSuccess(db: Queries, source: string, choices: ImportChoices): Promise<void> {
  const everyMs = intervalAfter(await readFeed(db), source, choices);
  if (!everyMs) return stopFeed(db);
  // `replace` and `recount` are for one import: a refresh must never empty the shop or forget what was sold. The
  // choices of columns are remembered with the table's headings.
  const { currency, language, decimalMark, encoding, publicOnly } = choices;
  const lasting = JSON.stringify({ currency, language, decimalMark, encoding, publicOnly });
  const data = {
    url: source,
    choices: lasting,
    ...scheduleOf(everyMs),
    succeededAt: new Date(),
    failedAt: null,
    failure: null,
  };
  await db.feed.upsert({ where: ROW, create: { ...ROW, ...data }, update: data });
}

export async function noteFailure(db: Queries, source: string, refusal: ImportRefusal): Promise<void> {
  await db.feed.updateMany({
    where: { url: source },
    data: { failedAt: new Date(), failure: JSON.stringify(refusal) },
  });
}

/** Moves a feed that is due to its next turn. Of several instances, only one is given it. */
export async function claimDueFeed(db: Queries): Promise<Feed | null> {
  const feed = await readFeed(db);
  if (!feed || feed.dueAt > new Date()) return null;
  const { count } = await db.feed.updateMany({ where: { dueAt: feed.dueAt }, data: scheduleOf(feed.everyMs) });
  return count === 1 ? feed : null;
}

function intervalAfter(before: Feed | null, source: string, { everyMs }: ImportChoices): number | undefined {
  return everyMs ?? (before?.url === source ? before.everyMs : undefined);
}

function scheduleOf(everyMs: number): { everySeconds: number; dueAt: Date } {
  return { everySeconds: Math.ceil(everyMs / 1000), dueAt: new Date(Date.now() + everyMs) };
}
