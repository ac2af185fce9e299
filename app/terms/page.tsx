import type { ReactNode } from "react";
import { type PolicyProps, readPolicyRequest } from "@/app/policy-request";
import { PolicyPage } from "@/components/policies/policy-page";
import { policyMessages } from "@/lib/i18n/messages";
import { checkoutMode } from "@/lib/orders/checkout-mode";

export default async function TermsPage(props: PolicyProps): Promise<ReactNode> {
  const { storefront, locale, shop } = await readPolicyRequest(props);
  const { settings, currency } = storefront;
  const t = policyMessages(locale);
  const sections = [
    { heading: t("suggestionsHeading"), paragraphs: [t("suggestions")] },
    { heading: t("pricesHeading"), paragraphs: [t("prices", { currency, tax: String(settings.taxIncluded) })] },
    {
      heading: t("ordersHeading"),
      paragraphs: [t("ordersInChat"), t("ordersCheckout", { checkout: checkoutMode(storefront) })],
    },
    { heading: t("returnsHeading"), paragraphs: [settings.returns ?? t("noReturnsPolicy"), t("legalRights")] },
    { heading: t("useHeading"), paragraphs: [t("use")] },
  ];
  return (
    <PolicyPage
      policy="terms"
      locale={locale}
      shop={shop}
      intro={t("termsIntro", { name: shop.name })}
      sections={sections}
    />
  );
}
