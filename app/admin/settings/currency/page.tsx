import type { ReactNode } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { currencyOptions } from "@/components/admin/currency-options";
import { Options } from "@/components/admin/options";
import { RateRows } from "@/components/admin/rate-rows";
import { SelectField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { formatDay } from "@/lib/i18n/format";
import { settingsMessages, shellMessages } from "@/lib/i18n/messages";
import { currentRateTable } from "@/lib/shop/rates";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { SettingsForm, SettingsPage } from "../settings-page";

export default async function CurrencySettingsPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/settings/currency", props);
  const { locale, storefront, here } = visit;
  const { settings, currency } = storefront;
  const t = settingsMessages(locale);
  const currencies = currencyOptions(locale);
  const rates = Object.entries(settings.rates).map(([pair, rate]) => ({
    from: pair.slice(0, 3),
    to: pair.slice(4),
    rate,
  }));
  const texts = {
    addRow: t("addRate"),
    remove: shellMessages(locale)("remove"),
    empty: t("noRates"),
    from: t("rateFrom"),
    rate: t("rateAmount"),
    to: t("rateTo"),
  };
  return (
    <SettingsPage visit={visit}>
      <Panel title={t("currencyTab")}>
        <SettingsForm visit={visit}>
          <SelectField
            name="currency"
            label={t("currency")}
            hint={t("currencyHint", { currency })}
            defaultValue={settings.currency}
          >
            <Options blank={t("notStated")} of={currencies} />
          </SelectField>
        </SettingsForm>
      </Panel>
      <Panel title={t("exchangeRates")}>
        <ActionForm
          action="/admin/settings/currency/refresh"
          submit={t("refreshRates")}
          values={{ back: here }}
          look="soft"
        >
          <p className="text-sm text-muted wrap-anywhere">
            {t("ratesDated", {
              day: formatDay(currentRateTable(settings).date, locale),
              host: new URL(visit.shop.env.RATES_URL).host,
            })}
          </p>
        </ActionForm>
      </Panel>
      <Panel title={t("rates")}>
        <SettingsForm visit={visit} route="currency/rates">
          <RateRows rates={rates} currencies={currencies} shopCurrency={currency} texts={texts} />
        </SettingsForm>
      </Panel>
    </SettingsPage>
  );
}
