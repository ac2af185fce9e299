import { choice, field } from "@/app/admin/_lib/fields";
import { importRunPath } from "@/app/admin/_lib/links";
import { action } from "@/app/admin/_lib/route-guard";
import type { ImportChoices, ImportRun } from "@/lib/contracts/import";
import { importMessages } from "@/lib/i18n/messages";
import { confirmationOf, readImportRun } from "@/lib/importer/runs/run-rows";
import { startConsoleImport } from "@/lib/services/admin/uploads";
import { IGNORE, choiceOf, columnsOf } from "../column-choice";

/** Reads an earlier run's source again: for real if the form confirms its preview, or else as a dry run with new choices. */
export const POST = action(async (form, { shop, locale }) => {
  const run = await readImportRun(shop.db, field(form, "run"));
  if (!run) return { problem: importMessages(locale)("runGone") };
  const earlier =
    form.has("confirm") && run.state === "done" && (await confirmationOf(shop.db, run, run.summary.digest));
  if (earlier) return { location: importRunPath(earlier.id) };
  const choices =
    form.has("confirm") && run.state === "done"
      ? { dryRun: false, previewed: run.summary.digest, replace: form.has("replace"), recount: form.has("recount") }
      : {
          dryRun: true,
          previewed: undefined,
          replace: false,
          recount: false,
          ...readChoices(form),
          ...readColumns(form, run),
        };
  return { location: importRunPath(await startConsoleImport(shop, run.source, { ...run.choices, ...choices })) };
});

/** Only those that the form has a field for, so that earlier answers stay. */
function readChoices(form: URLSearchParams): ImportChoices {
  const choices: ImportChoices = {};
  for (const name of ["currency", "language", "shopUrl", "encoding"] as const) {
    if (form.has(name)) choices[name] = field(form, name) || undefined;
  }
  if (form.has("decimalMark")) choices.decimalMark = choice(form, "decimalMark", [".", ","]);
  if (form.has("sheet")) choices.sheets = form.getAll("sheet");
  return choices;
}

/** A form asks either for the column of each field, or for the field of each column. */
function readColumns(form: URLSearchParams, run: ImportRun): ImportChoices {
  const answers = columnsOf(run).flatMap((column, place) => {
    const answer = form.get(`column.${place}`);
    return answer === null ? [] : { name: column.name, answer, isNew: answer !== choiceOf(column) };
  });
  if (answers.length === 0) {
    const named = [...form].flatMap(([name, column]) =>
      name.startsWith("map.") ? [[name.slice(4), column] as const] : [],
    );
    const map = Object.entries({ ...run.choices.map, ...Object.fromEntries(named) });
    return { map: Object.fromEntries(map.filter(([, column]) => column)) };
  }
  // Where two columns claim one field, the one that was just changed gets it.
  const mapped = answers
    .filter(({ answer }) => answer && answer !== IGNORE)
    .sort((a, b) => Number(a.isNew) - Number(b.isNew));
  return {
    map: Object.fromEntries(
      mapped.flatMap(({ name, answer }) => answer.split(",").map((each) => [each, name] as const)),
    ),
    ignore: answers.filter(({ answer }) => answer === IGNORE).map(({ name }) => name),
    forgetColumns: true,
  };
}
