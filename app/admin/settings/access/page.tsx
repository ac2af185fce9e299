import type { ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { settingsMessages } from "@/lib/i18n/messages";
import { MIN_PASSWORD_LENGTH } from "@/lib/platform/environment-schema";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { SettingsForm, SettingsPage } from "../settings-page";

export default async function AccessSettingsPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/settings/access", props);
  const t = settingsMessages(visit.locale);
  return (
    <SettingsPage visit={visit}>
      <Panel title={t("passwordTitle")}>
        {visit.shop.env.ADMIN_PASSWORD ? (
          <Notice>{t("setByServer", { variable: "ADMIN_PASSWORD" })}</Notice>
        ) : (
          <ActionForm
            action="/admin/settings/access/password"
            submit={t("changePassword")}
            values={{ back: visit.here }}
          >
            <TextField
              type="password"
              name="password"
              label={t("currentPassword")}
              autoComplete="current-password"
              required
            />
            <TextField
              type="password"
              name="newPassword"
              label={t("newPassword")}
              hint={t("newPasswordHint", { least: MIN_PASSWORD_LENGTH })}
              autoComplete="new-password"
              minLength={MIN_PASSWORD_LENGTH}
              required
            />
            <TextField
              type="password"
              name="repeated"
              label={t("repeatPassword")}
              autoComplete="new-password"
              required
            />
          </ActionForm>
        )}
      </Panel>
      <Panel title={t("directoryTitle")}>
        <SettingsForm visit={visit}>
          <TextField
            name="challengeToken"
            label={t("challengeToken")}
            hint={t("challengeTokenHint")}
            defaultValue={visit.storefront.settings.challengeToken}
          />
        </SettingsForm>
      </Panel>
    </SettingsPage>
  );
}
