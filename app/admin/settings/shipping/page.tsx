import type { ReactNode } from "react";
import { ZoneRows } from "@/components/admin/zone-rows";
import { Panel } from "@/components/ui/panel";
import { settingsMessages, shellMessages } from "@/lib/i18n/messages";
import { EVERYWHERE_ELSE } from "@/lib/shop/settings-schema";
import { countryOptions } from "@/app/admin/_lib/country-options";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { readSettings } from "@/lib/shop/settings";
import { SettingsForm, SettingsPage } from "../settings-page";

export default async function ShippingSettingsPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/settings/shipping", props);
  const t = settingsMessages(visit.locale);
  const { currency } = visit.storefront;
  // Without the demo's own zone, which saving would make the merchant's.
  const settings = await readSettings(visit.shop.db);
  return (
    <SettingsPage visit={visit}>
      <Panel title={t("zones")}>
        <SettingsForm visit={visit} route="shipping/save">
          <p className="text-sm text-muted">{t("zonesHint")}</p>
          <ZoneRows
            zones={settings.zones}
            countries={[{ value: EVERYWHERE_ELSE, label: t("everywhereElse") }, ...countryOptions(visit.locale)]}
            texts={{
              addRow: t("addZone"),
              remove: shellMessages(visit.locale)("remove"),
              empty: t("noZones"),
              countries: t("countries"),
              addCountry: t("addCountry"),
              price: t("shippingPrice", { currency }),
              freeOver: t("freeOver", { currency }),
              workingDays: t("workingDays"),
            }}
          />
        </SettingsForm>
      </Panel>
    </SettingsPage>
  );
}
