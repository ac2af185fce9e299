import { choice, field } from "@/app/admin/_lib/fields";
import { importRunPath } from "@/app/admin/_lib/links";
import { action } from "@/app/admin/_lib/route-guard";
import type { ImportChoices } from "@/lib/contracts/import";
import { importMessages } from "@/lib/i18n/messages";
import { readImportRun } from "@/lib/importer/runs/run-rows";
import { startConsoleImport } from "@/lib/services/admin/uploads";

/** Reads an earlier run's source again: for real if the form confirms it, or else as a dry run with new choices. */
export const POST = action(async (form, { shop, locale }) => {
  const run = await readImportRun(shop.db, field(form, "run"));
  if (!run) return { problem: importMessages(locale)("runGone") };
  const choices = form.has("confirm")
    ? { dryRun: false, replace: form.has("replace"), recount: form.has("recount") }
    : { dryRun: true, replace: false, ...readChoices(form) };
  return { location: importRunPath(await startConsoleImport(shop, run.source, { ...run.choices, ...choices })) };
});

/** Only those that the form has a field for, so that earlier answers stay. */
function readChoices(form: URLSearchParams): ImportChoices {
  const choices: ImportChoices = {};
  for (const name of ["currency", "language", "shopUrl", "encoding"] as const) {
    if (form.has(name)) choices[name] = field(form, name) || undefined;
  }
  if (form.has("decimalMark")) choices.decimalMark = choice(form, "decimalMark", [".", ","]);
  const columns = [...form].flatMap(([name, column]) => (name.startsWith("map.") ? [[name.slice(4), column]] : []));
  if (columns.length > 0) choices.map = Object.fromEntries(columns.filter(([, column]) => column));
  return choices;
}
