import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { field } from "@/app/admin/_lib/fields";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import type { Visit } from "@/app/admin/_lib/visit";
import { ReadinessReport } from "@/app/admin/readiness";
import { KeepFresh } from "@/components/admin/keep-fresh";
import { ProgressBar } from "@/components/admin/progress-bar";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { ImportProgress, ImportRun } from "@/lib/contracts/import";
import { catalogMessages, importMessages } from "@/lib/i18n/messages";
import { readImportRun } from "@/lib/importer/runs/run-rows";
import { sourceName } from "@/lib/services/admin/uploads";
import { refusalText } from "../import-texts";
import { ChoicesForm, isQuestion } from "./choices-form";
import { Summary } from "./summary";

export default async function ImportRunPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/catalog/import/run", props);
  const { shop, locale, query } = visit;
  const t = importMessages(locale);
  const run = await readImportRun(shop.db, field(query, "id"));
  const parent = { href: "/admin/catalog/import", label: catalogMessages(locale)("import") };
  if (!run) return <ConsolePage visit={visit} section="catalog" title={t("runGone")} parent={parent} />;
  return (
    <ConsolePage
      visit={visit}
      section="catalog"
      title={titleOf(run, locale)}
      lead={sourceName(run.source)}
      parent={parent}
    >
      <RunState run={run} visit={visit} />
      {run.state === "done" && !run.summary.dryRun && <ReadinessReport visit={visit} />}
    </ConsolePage>
  );
}

function titleOf(run: ImportRun, locale: string): string {
  const t = importMessages(locale);
  if (run.state === "refused") return t(isQuestion(run.refusal) ? "questionTitle" : "refusedTitle");
  if (run.state === "running") return t(run.choices.dryRun ? "checkingTitle" : "importingTitle");
  return t(run.summary.dryRun ? "previewTitle" : "doneTitle");
}

function RunState({ run, visit }: { run: ImportRun; visit: Visit }): ReactNode {
  if (run.state === "running") return <Progress progress={run.progress} locale={visit.locale} />;
  if (run.state === "done") return <Summary run={run} summary={run.summary} visit={visit} />;
  return (
    <Panel className="grid max-w-3xl grid-cols-1 gap-4">
      <Notice tone={isQuestion(run.refusal) ? "warn" : "bad"}>{refusalText(run.refusal, visit.locale)}</Notice>
      <ChoicesForm run={run} visit={visit} />
    </Panel>
  );
}

function Progress({ progress, locale }: { progress: ImportProgress | null; locale: string }): ReactNode {
  const t = importMessages(locale);
  return (
    <Panel className="grid max-w-3xl gap-4">
      <ProgressBar
        label={t(progress?.phase ?? "starting")}
        share={progress?.total ? progress.done / progress.total : undefined}
      />
      <p className="text-sm text-muted">{t("progressHint")}</p>
      <KeepFresh />
    </Panel>
  );
}
