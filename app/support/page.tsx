import type { ReactNode } from "react";
import { type PolicyProps, readPolicyRequest } from "@/app/policy-request";
import { PolicyPage } from "@/components/policies/policy-page";
import { policyMessages } from "@/lib/i18n/messages";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { manifestOf } from "@/mcp/manifest";

export default async function SupportPage(props: PolicyProps): Promise<ReactNode> {
  const { storefront, locale, shop } = await readPolicyRequest(props);
  const t = policyMessages(locale);
  const [example = ""] = manifestOf(storefront, locale).starters;
  const sections = [
    { heading: t("startHeading"), paragraphs: [t("start", { name: shop.name, example })] },
    { heading: t("nothingFitsHeading"), paragraphs: [t("nothingFits")] },
    { heading: t("noCardsHeading"), paragraphs: [t("noCards")] },
    { heading: t("whereHeading"), paragraphs: [t("where", { checkout: checkoutMode(storefront) })] },
    { heading: t("returnsHeading"), paragraphs: [storefront.settings.returns ?? t("noReturnsPolicy")] },
  ];
  return <PolicyPage policy="support" locale={locale} shop={shop} intro={t("supportIntro")} sections={sections} />;
}
