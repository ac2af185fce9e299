import type { ReactNode } from "react";
import type { Visit } from "@/app/admin/_lib/visit";
import { ActionForm } from "@/components/admin/action-form";
import { Disclosure } from "@/components/admin/disclosure";
import { type Fact, Facts } from "@/components/admin/facts";
import { Figures } from "@/components/admin/figures";
import { LinkButton } from "@/components/ui/button";
import { Choice } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { ImportRun, ImportSummary } from "@/lib/contracts/import";
import { formatMoney } from "@/lib/i18n/format";
import { importMessages } from "@/lib/i18n/messages";
import { HeldDown } from "../../held-down";
import { problemText, refusalText } from "../import-texts";
import { ChoicesForm } from "./choices-form";

const CHANGES = ["added", "changed", "retired", "heldBack"] as const;
const FIRST_LINES = 8;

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
      {summary.changedSincePreview && <Notice tone="warn">{t("changedSincePreview")}</Notice>}
      <Figures of={CHANGES.map((change) => ({ label: t(change), value: changes[change] }))} locale={locale} />
      <Panel className="grid grid-cols-1 gap-4">
        <p className="font-medium">
          {t("holds", { ...counts, live: changes.live - changes.soldOut, soldOut: changes.soldOut, currency })}
        </p>
        <Facts
          of={[
            ...CHANGES.map((change): Fact => [t(change), sample(examples[change], changes[change])]),
            ...howItWasRead(summary, locale),
          ]}
        />
        <Effects {...props} />
        {dryRun ? <Confirmation {...props} /> : <Afterwards {...props} />}
      </Panel>
      {summary.priceChanges.count > 0 && <PriceChanges {...props} />}
      <HeldDown counts={summary.heldDown} locale={locale} seen={dryRun ? undefined : run.startedAt} />
      {summary.problemCount > 0 && <Problems {...props} />}
      {dryRun && (
        <Panel title={t("howItIsRead")}>
          <ChoicesForm run={run} visit={visit} />
        </Panel>
      )}
    </>
  );
}

function howItWasRead({ format, formatLabel, encoding, table }: ImportSummary, locale: string): Fact[] {
  const t = importMessages(locale);
  const price = table?.columns.find(({ fields }) => fields.includes("price"));
  const { count = 0, examples = [] } = table?.rowsLeftOut ?? {};
  return [
    [
      t("file"),
      [format === "plain" ? t("plainTable") : formatLabel, encoding?.toUpperCase()].filter(Boolean).join(" · "),
    ],
    [t("priceColumn"), format === "plain" && price && `${price.name}: ${price.samples.join(" · ")}`],
    [
      t("rowsLeftOut"),
      sample(
        examples.slice(0, FIRST_LINES).map(({ row, text }) => `${t("row", { row })}: ${text}`),
        count,
      ),
    ],
  ];
}

/** What the import does beyond the catalog itself, and what it passes over. */
function Effects({ summary: { feed, shopUrl, shippingCurrency, table }, visit: { locale } }: SummaryProps): ReactNode {
  const t = importMessages(locale);
  const sheets = table?.sheets.flatMap(({ name, read }) => (read ? [] : name)).join(", ");
  return (
    <>
      {sheets && <Notice tone="warn">{t("sheetsLeftOut", { sheets })}</Notice>}
      {feed === "stopped" && <Notice tone="warn">{t("stopsFeed")}</Notice>}
      {feed === "scheduled" && <Notice>{t("schedulesFeed")}</Notice>}
      {shopUrl && <Notice tone="warn">{t("changesUrl", shopUrl)}</Notice>}
      {shippingCurrency && <Notice tone="warn">{t("changesCurrency", shippingCurrency)}</Notice>}
    </>
  );
}

function PriceChanges({ summary: { priceChanges }, visit: { locale } }: SummaryProps): ReactNode {
  const t = importMessages(locale);
  return (
    <Panel title={t("newPrices", { count: priceChanges.count })}>
      <FoldedList
        locale={locale}
        items={priceChanges.examples.map(({ title, from, to }, index) => (
          <li key={index} className="flex items-baseline justify-between gap-4">
            <span className="min-w-0">{title}</span>
            <span className="shrink-0 tabular-nums">
              <span className="text-muted">{formatMoney(from, locale)} → </span>
              <span className="font-medium">{formatMoney(to, locale)}</span>
            </span>
          </li>
        ))}
      />
    </Panel>
  );
}

function sample(titles: string[], count: number): string {
  return [...titles, ...(titles.length > 0 && count > titles.length ? ["…"] : [])].join(" · ");
}

function Confirmation({
  run,
  summary: { blockedBy, heldDown },
  visit: { locale, storefront },
}: SummaryProps): ReactNode {
  const t = importMessages(locale);
  const warning = blockedBy && <Notice tone="bad">{refusalText(blockedBy, locale)}</Notice>;
  if (blockedBy && blockedBy.code !== "replace_needed") return warning;
  return (
    <ActionForm action="/admin/catalog/import/again" submit={t("confirm")} values={{ run: run.id, confirm: "yes" }}>
      {warning}
      <div className="grid gap-3 text-sm empty:hidden">
        {blockedBy && <Choice name="replace" label={t("replace")} required />}
        {storefront.catalog?.isDemo && <Notice>{t("replacesDemo")}</Notice>}
        {heldDown.length > 0 && <Choice name="recount" label={t("recount")} />}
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
  return (
    <Panel title={t("problems", { count: problemCount })}>
      <FoldedList
        locale={locale}
        items={problems.map((problem, index) => (
          <li key={index}>
            {problem.row > 0 && <span className="mr-1 text-muted">{t("row", { row: problem.row })} </span>}
            {problemText(problem, locale)}
          </li>
        ))}
      />
    </Panel>
  );
}

function FoldedList({ items, locale }: { items: ReactNode[]; locale: string }): ReactNode {
  const list = (part: ReactNode[]): ReactNode => (
    <ul className="grid grid-cols-1 gap-2.5 text-sm wrap-anywhere">{part}</ul>
  );
  const rest = items.slice(FIRST_LINES);
  return (
    <div className="grid grid-cols-1 gap-3">
      {list(items.slice(0, FIRST_LINES))}
      {rest.length > 0 && (
        <Disclosure label={importMessages(locale)("moreProblems", { count: rest.length })}>{list(rest)}</Disclosure>
      )}
    </div>
  );
}
