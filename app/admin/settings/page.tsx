import type { ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { type Option, Options } from "@/components/admin/options";
import { UploadForm } from "@/components/admin/upload-form";
import { SelectField, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { languageName, LANGUAGES } from "@/lib/contracts/language";
import { settingsMessages, shellMessages } from "@/lib/i18n/messages";
import { openPage, type PageProps, type PageVisit } from "@/app/admin/_lib/page-guard";
import { SettingsForm, SettingsPage } from "./settings-page";

export default async function ShopSettingsPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/settings", props);
  const t = settingsMessages(visit.locale);
  const { name, sells, url, contact, language, timeZone } = visit.storefront.settings;
  return (
    <SettingsPage visit={visit}>
      <Panel title={t("shopTitle")}>
        <SettingsForm visit={visit}>
          <TextField name="name" label={t("name")} hint={t("nameHint")} defaultValue={name} maxLength={30} />
          <TextField name="sells" label={t("sells")} hint={t("sellsHint")} defaultValue={sells} maxLength={200} />
          <TextField name="url" label={t("url")} hint={t("urlHint")} defaultValue={url} inputMode="url" />
          <TextField
            name="contact"
            label={t("contact")}
            hint={t("contactHint")}
            defaultValue={contact}
            inputMode="email"
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <SelectField name="language" label={t("language")} hint={t("languageHint")} defaultValue={language}>
              <Options blank={t("asCatalog")} of={LANGUAGES.map((value) => ({ value, label: languageName(value) }))} />
            </SelectField>
            <SelectField name="timeZone" label={t("timeZone")} hint={t("timeZoneHint")} defaultValue={timeZone}>
              <Options of={timeZoneOptions(timeZone)} />
            </SelectField>
          </div>
        </SettingsForm>
      </Panel>
      <IconPanel visit={visit} />
    </SettingsPage>
  );
}

function IconPanel({ visit: { locale, storefront, here } }: { visit: PageVisit }): ReactNode {
  const t = settingsMessages(locale);
  const shell = shellMessages(locale);
  const texts = { choose: t("chooseIcon"), hint: t("iconHint"), submit: t("uploadIcon"), sending: shell("sending") };
  return (
    <Panel title={t("icon")}>
      <div className="grid gap-5 sm:grid-cols-[auto_1fr]">
        <div className="grid content-start justify-items-center gap-3">
          <img
            src={`/api/icon?v=${storefront.changes.settings}`}
            alt=""
            className="size-28 rounded-box border object-contain p-2"
          />
          {storefront.settings.icon && (
            <ActionForm
              action="/admin/settings/save"
              submit={shell("remove")}
              values={{ back: here, icon: "" }}
              look="danger"
              small
            />
          )}
        </div>
        <UploadForm action="/admin/settings/upload-icon" accept="image/png,image/jpeg,image/webp" texts={texts} />
      </div>
    </Panel>
  );
}

function timeZoneOptions(current: string): Option[] {
  const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone"), current]);
  return [...zones].map((zone) => ({ value: zone, label: zone.replaceAll("_", " ").replaceAll("/", " / ") }));
}
