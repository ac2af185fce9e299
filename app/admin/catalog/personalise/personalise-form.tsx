import type { ReactNode } from "react";
import type { PageVisit } from "@/app/admin/_lib/page-guard";
import { ActionForm } from "@/components/admin/action-form";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { Gift } from "@/lib/catalog/gift";
import { writePersonalFields } from "@/lib/contracts/personalisation";
import { catalogMessages, shellMessages } from "@/lib/i18n/messages";
import { looksMadeToOrder } from "@/lib/services/admin/made-to-order";

/** Its children name the gifts, in fields called `id`. */
export function PersonaliseForm({
  visit: { locale, here },
  written,
  children,
}: {
  visit: PageVisit;
  written: string;
  children: ReactNode;
}): ReactNode {
  const t = catalogMessages(locale);
  return (
    <ActionForm action="/admin/catalog/personalise/save" submit={shellMessages(locale)("save")} values={{ back: here }}>
      {children}
      <TextField
        name="personalisation"
        label={t("buyerSupplies")}
        hint={t("buyerSuppliesHint")}
        defaultValue={written}
        maxLength={1000}
      />
    </ActionForm>
  );
}

export function PersonalisePanel({ gift, visit }: { gift: Gift; visit: PageVisit }): ReactNode {
  const t = catalogMessages(visit.locale);
  const isSuggested = !gift.personalisation && looksMadeToOrder(gift);
  return (
    <Panel title={t("personalisation")}>
      <PersonaliseForm
        visit={visit}
        written={isSuggested ? t("personalisationExample") : writePersonalFields(gift.personalisation ?? [])}
      >
        <input type="hidden" name="id" value={gift.id} />
        {isSuggested && <Notice tone="warn">{t("looksPersonalised")}</Notice>}
      </PersonaliseForm>
    </Panel>
  );
}
