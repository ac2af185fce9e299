import type { ImportRun, ReportedColumn } from "@/lib/contracts/import";
import { PLAIN_FIELDS } from "@/lib/importer/formats/plain-columns";

export const IGNORE = "ignore";

export function columnsOf(run: ImportRun): ReportedColumn[] {
  if (run.state === "running") return [];
  return (run.state === "done" ? run.summary.table?.columns : run.refusal.table) ?? [];
}

/** As the value of a select: blank where the merchant has left the column to the importer. */
export function choiceOf({ chosen, fields }: ReportedColumn): string {
  return chosen ? PLAIN_FIELDS.filter((field) => fields.includes(field)).join() || IGNORE : "";
}
