import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { openPage, type PageProps, type PageVisit } from "@/app/admin/_lib/page-guard";
import { ActionForm } from "@/components/admin/action-form";
import { CopyBox } from "@/components/admin/copy-box";
import { KeepFresh } from "@/components/admin/keep-fresh";
import { ProgressBar } from "@/components/admin/progress-bar";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { StoredGift } from "@/lib/catalog/gift";
import { noteMessages, shellMessages } from "@/lib/i18n/messages";
import { modelSettingsOf } from "@/lib/model/settings";
import { noteProgress } from "@/lib/notes/products";
import { promptToCopy } from "@/lib/notes/prompt";
import { PRODUCTS_A_CALL } from "@/lib/notes/write-notes";

const COPIED_AT_ONCE = 50;

export default async function NotesPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/catalog/notes", props);
  const { shop, locale, query } = visit;
  const t = noteMessages(locale);
  const { products, due, next } = await noteProgress(shop, COPIED_AT_ONCE);
  const [saved, skipped] = ["saved", "skipped"].map((name) => Number(query.get(name)) || 0) as [number, number];
  const parent = { href: "/admin/catalog", label: shellMessages(locale)("catalog") };
  return (
    <ConsolePage visit={visit} section="catalog" title={t("title")} lead={t("lead")} parent={parent}>
      {saved > 0 && <Notice tone="good">{t("saved", { count: saved })}</Notice>}
      {skipped > 0 && <Notice tone="warn">{t("skipped", { count: skipped })}</Notice>}
      <Panel>
        <ProgressBar
          label={t("progress", { done: products - due, products })}
          share={products && (products - due) / products}
        />
      </Panel>
      <ModelPanel visit={visit} due={due} />
      {due > 0 && <AssistantPanel visit={visit} next={next} />}
    </ConsolePage>
  );
}

function ModelPanel({ visit: { shop, storefront, locale }, due }: { visit: PageVisit; due: number }): ReactNode {
  const t = noteMessages(locale);
  const model = modelSettingsOf(shop.env)?.model;
  if (!model) return null;
  const { writesNotes, notesFailure } = storefront.settings;
  const cost = { model, count: due, calls: Math.ceil(due / PRODUCTS_A_CALL), limit: shop.env.OPENAI_DAILY_LIMIT };
  const action = "/admin/catalog/notes/write";
  return (
    <Panel title={t("byModel")}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-sm text-muted">{due > 0 ? t("cost", cost) : t("allWritten")}</p>
        {writesNotes && notesFailure && (
          <Notice tone="bad">
            {t("failed")} {notesFailure.message}
          </Notice>
        )}
        {writesNotes && !notesFailure && <Notice tone="good">{t(due > 0 ? "writing" : "keepsUp")}</Notice>}
        {writesNotes && !notesFailure && due > 0 && <KeepFresh />}
        <div className="flex flex-wrap gap-2">
          {(!writesNotes || notesFailure) && (
            <ActionForm action={action} values={{ on: "yes" }} submit={t(writesNotes ? "retry" : "start")} />
          )}
          {writesNotes && <ActionForm action={action} submit={t("stop")} look="soft" />}
        </div>
      </div>
    </Panel>
  );
}

function AssistantPanel({ visit: { storefront, locale }, next }: { visit: PageVisit; next: StoredGift[] }): ReactNode {
  const t = noteMessages(locale);
  const texts = { label: t("prompt"), copy: t("copy", { count: next.length }), copied: t("copied") };
  return (
    <Panel title={t("byAssistant")}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-sm text-muted">{t("steps")}</p>
        <CopyBox text={promptToCopy(next, storefront.catalog?.language ?? "en")} texts={texts} long />
        <ActionForm action="/admin/catalog/notes/paste" submit={t("saveAnswer")}>
          <TextArea name="answer" label={t("answer")} rows={6} required />
        </ActionForm>
      </div>
    </Panel>
  );
}
