import type { ReactNode } from "react";
import type { Visit } from "@/app/admin/_lib/visit";
import { ActionForm } from "@/components/admin/action-form";
import { Disclosure } from "@/components/admin/disclosure";
import { Facts } from "@/components/admin/facts";
import { Figures } from "@/components/admin/figures";
import { LinkButton } from "@/components/ui/button";
import { Choice } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { ImportProblem, ImportRun, ImportSummary } from "@/lib/contracts/import";
import { importMessages } from "@/lib/i18n/messages";
import { HeldDown } from "../../held-down";
import { problemText, refusalText } from "../import-texts";
import { ChoicesForm } from "./choices-form";

const CHANGES = ["added", "changed", "retired", "heldBack"] as const;
const FIRST_PROBLEMS = 8;

interface SummaryProps {
  run: ImportRun;
  summary: ImportSummary;
  visit: Visit;
}

/** What a dry run would change, or what an import did. */
export function Summary(props: SummaryProps): ReactNode {
  const { run, summary, visit } = props;
  const { locale } = visit;
  const t = importMessages(locale);
  const { changes, counts, examples, currency, dryRun } = summary;
  return (
    <>
      <Figures of={CHANGES.map((change) => ({ label: t(change), value: changes[change] }))} locale={locale} />
      <Panel className="grid grid-cols-1 gap-4">
        <p className="font-medium">{t("holds", { ...counts, live: changes.live, currency })}</p>
        <Facts of={CHANGES.map((change) => [t(change), sample(examples[change], changes[change])])} />
        {summary.feed === "stopped" && <Notice tone="warn">{t("stopsFeed")}</Notice>}
        {dryRun ? <Confirmation {...props} /> : <Afterwards {...props} />}
      </Panel>
      <HeldDown counts={summary.heldDown} locale={locale} seen={dryRun ? undefined : run.startedAt} />
      {summary.problemCount > 0 && <Problems {...props} />}
      {dryRun && (
        <Panel>
          <Disclosure
            label={t("readingOptions")}
            open={summary.problems.some(({ code }) => code === "ambiguous_price")}
          >
            <ChoicesForm run={run} visit={visit} />
          </Disclosure>
        </Panel>
      )}
    </>
  );
}

function sample(titles: string[], count: number): string {
  return [...titles, ...(titles.length > 0 && count > titles.length ? ["…"] : [])].join(" · ");
}

function Confirmation({ run, summary: { blockedBy }, visit: { locale, storefront } }: SummaryProps): ReactNode {
  const t = importMessages(locale);
  const warning = blockedBy && <Notice tone="bad">{refusalText(blockedBy, locale)}</Notice>;
  if (blockedBy && blockedBy.code !== "replace_needed") return warning;
  return (
    <ActionForm action="/admin/catalog/import/again" submit={t("confirm")} values={{ run: run.id, confirm: "yes" }}>
      {warning}
      <div className="grid gap-3 text-sm">
        {blockedBy && <Choice name="replace" label={t("replace")} required />}
        {storefront.catalog?.isDemo ? (
          <Notice>{t("replacesDemo")}</Notice>
        ) : (
          <Choice name="recount" label={t("recount")} />
        )}
      </div>
    </ActionForm>
  );
}

function Afterwards({ summary: { newImageHosts }, visit: { locale } }: SummaryProps): ReactNode {
  const t = importMessages(locale);
  return (
    <>
      {newImageHosts.length > 0 && (
        <Notice>{t("newImageHosts", { hosts: newImageHosts.slice(0, 3).join(", ") })}</Notice>
      )}
      <div className="flex flex-wrap gap-2">
        <LinkButton href="/admin/catalog" look="primary">
          {t("seeCatalog")}
        </LinkButton>
        <LinkButton href="/admin">{t("backToChecklist")}</LinkButton>
      </div>
    </>
  );
}

function Problems({ summary: { problems, problemCount }, visit: { locale } }: SummaryProps): ReactNode {
  const t = importMessages(locale);
  const list = (part: ImportProblem[]): ReactNode => (
    <ul className="grid grid-cols-1 gap-2.5 text-sm wrap-anywhere">
      {part.map((problem, index) => (
        <li key={index}>
          {problem.row > 0 && <span className="mr-1 text-muted">{t("row", { row: problem.row })} </span>}
          {problemText(problem, locale)}
        </li>
      ))}
    </ul>
  );
  const rest = problems.slice(FIRST_PROBLEMS);
  return (
    <Panel title={t("problems", { count: problemCount })}>
      <div className="grid grid-cols-1 gap-3">
        {list(problems.slice(0, FIRST_PROBLEMS))}
        {rest.length > 0 && <Disclosure label={t("moreProblems", { count: rest.length })}>{list(rest)}</Disclosure>}
      </div>
    </Panel>
  );
}
