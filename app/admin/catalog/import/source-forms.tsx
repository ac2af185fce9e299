import type { ReactNode } from "react";
import type { Visit } from "@/app/admin/_lib/visit";
import { ActionForm } from "@/components/admin/action-form";
import { Options } from "@/components/admin/options";
import { UploadForm } from "@/components/admin/upload-form";
import { SelectField, TextField } from "@/components/ui/field";
import { importMessages, shellMessages } from "@/lib/i18n/messages";
import { intervalOptions } from "./import-texts";

const HOURLY = "3600000";

export function AddressForm({ visit: { locale, storefront } }: { visit: Visit }): ReactNode {
  const t = importMessages(locale);
  return (
    <ActionForm action="/admin/catalog/import/address" submit={t("checkAddress")}>
      <TextField
        name="address"
        label={t("address")}
        hint={t("addressHint")}
        inputMode="url"
        autoCapitalize="none"
        defaultValue={storefront.settings.url}
        required
      />
      <SelectField name="every" label={t("refresh")} defaultValue={HOURLY}>
        <Options blank={t("never")} of={intervalOptions(locale)} />
      </SelectField>
    </ActionForm>
  );
}

export function SourceForms({ visit }: { visit: Visit }): ReactNode {
  const t = importMessages(visit.locale);
  const sending = shellMessages(visit.locale)("sending");
  return (
    <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
      <AddressForm visit={visit} />
      <div className="grid grid-cols-1 gap-1.5 max-md:border-t max-md:pt-6">
        <p className="text-sm font-medium">{t("orFile")}</p>
        <UploadForm
          action="/admin/catalog/import/upload"
          texts={{ choose: t("chooseFile"), hint: t("fileHint"), submit: t("checkFile"), sending }}
        />
      </div>
    </div>
  );
}
