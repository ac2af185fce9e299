import type { ReactNode } from "react";
import { type PolicyProps, readPolicyRequest } from "@/app/policy-request";
import { PolicyPage } from "@/components/policies/policy-page";
import { policyMessages } from "@/lib/i18n/messages";
import { INSIGHT_DAYS } from "@/lib/insights/insights";
import { modelSettingsOf } from "@/lib/model/settings";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { DAY_MS, KEPT_MS, MINUTE_MS } from "@/lib/orders/durations";
import { services } from "@/lib/services/registry";
import { SESSION_DAYS } from "@/lib/shortlist/sessions";

/** Every period is the one that the purging job itself uses, so that the page cannot fall behind. */
export default async function PrivacyPage(props: PolicyProps): Promise<ReactNode> {
  const { storefront, locale, shop } = await readPolicyRequest(props);
  const { env } = services();
  const t = policyMessages(locale);
  const checkout = checkoutMode(storefront);
  const orderPeriods = {
    unused: KEPT_MS.unusedOrder / DAY_MS,
    unpaid: KEPT_MS.unpaidDetails / DAY_MS,
    mail: KEPT_MS.sentMail / DAY_MS,
    draft: KEPT_MS.draft / MINUTE_MS,
  };
  const sections = [
    {
      heading: t("dataHeading"),
      paragraphs: [
        t("dataSearch"),
        t("dataCounts"),
        t("dataShortlist"),
        t(checkout === "shop" ? "dataHandOff" : "dataOrder"),
        t("dataTechnical"),
        t("dataBrowser"),
      ],
    },
    {
      heading: t("recipientsHeading"),
      paragraphs: [
        t("recipientsAlways"),
        env.SMTP_URL && t("recipientsMail"),
        checkout === "stripe" && t("recipientsStripe"),
        modelSettingsOf(env) && t("recipientsModel"),
      ],
    },
    {
      heading: t("retentionHeading"),
      paragraphs: [
        t("retentionShopping", { counts: INSIGHT_DAYS, session: SESSION_DAYS }),
        t("retentionOrders", orderPeriods),
        t("retentionRecords"),
      ],
    },
    { heading: t("controlsHeading"), paragraphs: [t("controls")] },
  ];
  return (
    <PolicyPage
      policy="privacy"
      locale={locale}
      shop={shop}
      intro={t("privacyIntro", { name: shop.name })}
      sections={sections}
    />
  );
}
