import type { ReactNode } from "react";
import { ColourField } from "@/components/admin/colour-field";
import { type Option, Options } from "@/components/admin/options";
import { PictureField } from "@/components/admin/picture-field";
import { SelectField, TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { lookOf } from "@/lib/catalog/look";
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
          <TextField name="name" label={t("name")} hint={t("nameHint")} defaultValue={name} />
          <TextField name="sells" label={t("sells")} hint={t("sellsHint")} defaultValue={sells} />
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
          <LookFields visit={visit} />
        </SettingsForm>
      </Panel>
    </SettingsPage>
  );
}

function LookFields({ visit: { locale, storefront } }: { visit: PageVisit }): ReactNode {
  const t = settingsMessages(locale);
  const { icon, headline, accent } = storefront.settings;
  const pictures = { icon: icon && `/api/icon?v=${storefront.changes.settings}`, logo: lookOf(storefront).logo };
  return (
    <>
      <h3 className="mt-2 border-t pt-5 text-lg font-semibold">{t("lookTitle")}</h3>
      {(["icon", "logo"] as const).map((name) => (
        <PictureField
          key={name}
          name={name}
          current={pictures[name]}
          texts={{ label: t(name), hint: t(`${name}Hint`), remove: shellMessages(locale)("remove") }}
        />
      ))}
      <TextField name="headline" label={t("headline")} hint={t("headlineHint")} defaultValue={headline} />
      <ColourField name="accent" initial={accent} label={t("accent")} hint={t("accentHint")} />
    </>
  );
}

function timeZoneOptions(current: string): Option[] {
  const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone"), current]);
  return [...zones].map((zone) => ({ value: zone, label: zone.replaceAll("_", " ").replaceAll("/", " / ") }));
}
