import type { ReactNode } from "react";
import { ChoiceCard } from "@/components/admin/choice-card";
import { CopyBox } from "@/components/admin/copy-box";
import { Options } from "@/components/admin/options";
import { SelectField, TextArea, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { homeMessages, settingsMessages } from "@/lib/i18n/messages";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { hasStripe } from "@/lib/payments/stripe-client";
import { openPage, type PageProps, type PageVisit } from "@/app/admin/_lib/page-guard";
import { readSettings } from "@/lib/shop/settings";
import { SettingsForm, SettingsPage } from "../settings-page";

export default async function CheckoutSettingsPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/settings/checkout", props);
  const t = settingsMessages(visit.locale);
  const { paymentInstructions, taxIncluded, digitalGoods, maxUnitsPerOrder } = visit.storefront.settings;
  const { legalDetails, paymentDays, taxRate } = visit.storefront.settings;
  // Without the demo's own policy, which saving would make the merchant's.
  const { returns } = await readSettings(visit.shop.db);
  const yesOrNo = [
    { value: "true", label: t("yes") },
    { value: "false", label: t("no") },
  ];
  return (
    <SettingsPage visit={visit}>
      <Panel title={t("checkout")}>
        <SettingsForm visit={visit}>
          <CheckoutModes visit={visit} />
          <TextArea
            name="paymentInstructions"
            label={t("paymentInstructions")}
            hint={t("paymentInstructionsHint")}
            defaultValue={paymentInstructions}
          />
          <TextArea
            name="legalDetails"
            label={t("legalDetails")}
            hint={t("legalDetailsHint")}
            defaultValue={legalDetails}
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField
              type="number"
              min={1}
              max={120}
              name="paymentDays"
              label={t("paymentDays")}
              hint={t("paymentDaysHint")}
              defaultValue={paymentDays}
            />
            <TextField
              inputMode="decimal"
              name="taxRate"
              label={t("taxRate")}
              hint={t("taxRateHint")}
              defaultValue={taxRate}
            />
          </div>
          <TextArea name="returns" label={t("returns")} hint={t("returnsHint")} defaultValue={returns} />
          <div className="grid items-end gap-4 sm:grid-cols-3">
            <SelectField name="taxIncluded" label={t("taxIncluded")} defaultValue={String(taxIncluded ?? "")}>
              <Options blank={t("notStated")} of={yesOrNo} />
            </SelectField>
            <SelectField name="digitalGoods" label={t("digitalGoods")} defaultValue={String(digitalGoods)}>
              <Options of={yesOrNo} />
            </SelectField>
            <TextField
              type="number"
              min={1}
              max={100_000}
              name="maxUnitsPerOrder"
              label={t("maxUnitsPerOrder")}
              defaultValue={maxUnitsPerOrder}
            />
            <TextField
              type="number"
              min={1}
              max={1_000_000}
              name="maxUnpaidUnits"
              label={t("maxUnpaidUnits")}
              defaultValue={visit.storefront.settings.maxUnpaidUnits}
            />
          </div>
        </SettingsForm>
      </Panel>
      {checkoutMode(visit.storefront) === "shop" && <WebhookPanel visit={visit} />}
    </SettingsPage>
  );
}

function WebhookPanel({ visit: { locale, storefront, shop } }: { visit: PageVisit }): ReactNode {
  const [t, home] = [settingsMessages(locale), homeMessages(locale)];
  return (
    <Panel title={t("webhook")}>
      <div className="grid grid-cols-1 gap-4">
        <p className="-mt-3 text-sm text-muted">{t("webhookHint")}</p>
        <CopyBox
          text={`${storefront.origin}/api/shop/webhook`}
          texts={{ label: t("webhook"), copy: home("copy"), copied: home("copied") }}
        />
        {!shop.env.SHOP_WEBHOOK_SECRET && <Notice tone="warn">{t("webhookNeedsSecret")}</Notice>}
      </div>
    </Panel>
  );
}

function CheckoutModes({ visit: { locale, storefront, shop } }: { visit: PageVisit }): ReactNode {
  const t = settingsMessages(locale);
  const { CHECKOUT } = shop.env;
  const { url, checkout = "" } = storefront.settings;
  const hasKeys = hasStripe(shop.env);
  const automatic = checkoutMode({ ...storefront, settings: { ...storefront.settings, checkout: undefined } });
  const modes = [
    { value: "", label: t("automatic"), hint: t("automaticHint", { mode: t(`${automatic}Mode`) }) },
    { value: "shop", label: t("shopMode"), hint: url ? t("shopModeHint") : t("shopNeedsUrl") },
    { value: "invoice", label: t("invoiceMode"), hint: t("invoiceModeHint") },
    {
      value: "stripe",
      label: t("stripeMode"),
      hint: t(hasKeys ? "stripeModeHint" : "stripeNeedsKeys"),
      disabled: !hasKeys,
    },
    { value: "test", label: t("testMode"), hint: t("testModeHint") },
  ];
  return (
    <fieldset aria-label={t("checkout")} disabled={Boolean(CHECKOUT)} className="grid min-w-0 gap-2">
      {CHECKOUT && <Notice tone="warn">{t("setByServer", { variable: "CHECKOUT" })}</Notice>}
      {modes.map((mode) => (
        <ChoiceCard key={mode.value} name="checkout" defaultChecked={mode.value === checkout} {...mode} />
      ))}
    </fieldset>
  );
}
