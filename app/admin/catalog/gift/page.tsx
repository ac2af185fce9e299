import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { field } from "@/app/admin/_lib/fields";
import { openPage, type PageProps, type PageVisit } from "@/app/admin/_lib/page-guard";
import { ActionForm } from "@/components/admin/action-form";
import { Panel } from "@/components/ui/panel";
import { catalogMessages, shellMessages } from "@/lib/i18n/messages";
import {
  AllergensField,
  AudienceField,
  DeliveryField,
  HiddenField,
  InterestsField,
  KindField,
  MinAgeField,
  OccasionsField,
  StyleField,
} from "../correct/correction-fields";
import { GiftBadges } from "../gift-row";
import { PersonalisePanel } from "../personalise/personalise-form";
import { NotePanel } from "../notes/note-panel";
import { ProductPanel, WhyPanel } from "./gift-panels";
import { currentValues, type OpenGift, openGift } from "./open-gift";

export default async function GiftPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/catalog/gift", props);
  const { locale, query } = visit;
  const parent = { href: "/admin/catalog", label: shellMessages(locale)("catalog") };
  const opened = await openGift(visit, field(query, "id"));
  if (!opened)
    return <ConsolePage visit={visit} section="catalog" title={catalogMessages(locale)("notFound")} parent={parent} />;

  const { gift, explanation } = opened;
  return (
    <ConsolePage
      visit={visit}
      section="catalog"
      title={gift.title || gift.id}
      parent={parent}
      aside={<GiftBadges gift={gift} locale={locale} />}
    >
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          <WhyPanel explanation={explanation} locale={locale} />
          <ProductPanel gift={gift} visit={visit} />
        </div>
        <div className="grid grid-cols-1 gap-5">
          <CorrectionPanel opened={opened} visit={visit} />
          <PersonalisePanel gift={gift} visit={visit} />
          <NotePanel id={gift.id} visit={visit} />
        </div>
      </div>
    </ConsolePage>
  );
}

function CorrectionPanel({ opened, visit: { locale, here } }: { opened: OpenGift; visit: PageVisit }): ReactNode {
  const t = catalogMessages(locale);
  const { interests, minAge, allergens, hidden, kind, audience, occasions, style, delivery } = currentValues(opened);
  const form = { action: "/admin/catalog/correct/gift", values: { id: opened.gift.id, back: here } };
  return (
    <Panel title={t("correct")}>
      <ActionForm {...form} submit={shellMessages(locale)("save")}>
        <p className="-mt-3 text-sm text-muted">{t("correctHint")}</p>
        <InterestsField locale={locale} value={interests} />
        <KindField locale={locale} value={kind} />
        <AudienceField locale={locale} value={audience} />
        <OccasionsField locale={locale} value={occasions} />
        <StyleField locale={locale} value={style} />
        <DeliveryField locale={locale} value={delivery} />
        <MinAgeField locale={locale} value={minAge} />
        <AllergensField locale={locale} value={allergens} />
        <hr />
        <HiddenField locale={locale} value={hidden} />
      </ActionForm>
      {Object.keys(opened.gift.correction).some((part) => part !== "personalisation") && (
        <div className="mt-4 border-t pt-4">
          <ActionForm {...form} submit={t("undo")} look="danger" small />
        </div>
      )}
    </Panel>
  );
}
