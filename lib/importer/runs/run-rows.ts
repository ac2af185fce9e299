import type { ImportProgress, ImportRefusal, ImportRun, ImportSummary } from "@/lib/contracts/import";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import { refuse } from "../refusals";

/** A process that has not written for this long has died. */
const SILENCE_MS = 120_000;

export type RunEnd = { state: "done"; summary: ImportSummary } | { state: "refused"; refusal: ImportRefusal };

export async function readImportRun(db: Queries, id: string): Promise<ImportRun | null> {
  const row = await db.importRun.findUnique({ where: { id } });
  const run = row && fromRow(row);
  // A report that an earlier release wrote lacks parts of today's, so it counts as gone.
  return run?.state === "done" && !("digest" in run.summary) ? null : run;
}

/** The import that has confirmed this preview already, if it is going or went well. */
export async function confirmationOf(
  db: Queries,
  { source, startedAt }: ImportRun,
  digest: string,
): Promise<ImportRun | undefined> {
  const rows = await db.importRun.findMany({ where: { source, startedAt: { gte: startedAt } } });
  return rows.map(fromRow).find(({ state, choices }) => state !== "refused" && choices.previewed === digest);
}

/** Says whether the run was still going; one that has ended keeps its first ending. */
export async function endRun(db: Queries, id: string, end: RunEnd): Promise<boolean> {
  const result = JSON.stringify(end.state === "done" ? end.summary : end.refusal);
  const { count } = await db.importRun.updateMany({
    where: { id, state: "running" },
    data: { state: end.state, result },
  });
  return count === 1;
}

function fromRow(row: Prisma.ImportRunGetPayload<object>): ImportRun {
  const { id, source, startedAt, state } = row;
  const run = { id, source, startedAt, choices: JSON.parse(row.choices) as ImportRun["choices"] };
  const result: unknown = JSON.parse(row.result ?? "null");
  if (state === "done") return { ...run, state, summary: result as ImportSummary };
  if (state === "refused") return { ...run, state, refusal: result as ImportRefusal };
  if (Date.now() - row.seenAt.getTime() > SILENCE_MS) {
    return { ...run, state: "refused", refusal: refuse("interrupted", {}).refusal };
  }
  return { ...run, state: "running", progress: result as ImportProgress | null };
}
