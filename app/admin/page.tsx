import type { ReactNode } from "react";
import { Figures } from "@/components/admin/figures";
import { LinkButton } from "@/components/ui/button";
import { readHeldDown } from "@/lib/catalog/held-down";
import { homeMessages, shellMessages } from "@/lib/i18n/messages";
import { countOrders } from "@/lib/orders/merchant/list";
import { readActivity } from "@/lib/services/admin/activity";
import { ConsolePage } from "./_lib/console-page";
import { openPage, type PageProps } from "./_lib/page-guard";
import type { Visit } from "./_lib/visit";
import { HeldDown } from "./catalog/held-down";
import { Checklist } from "./checklist";
import { ReadinessReport } from "./readiness";
import { Troubles } from "./troubles";

export default async function HomePage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin", props);
  const { shop, locale, storefront } = visit;
  const t = homeMessages(locale);
  const isDemo = storefront.catalog?.isDemo;
  return (
    <ConsolePage
      visit={visit}
      section="home"
      title={isDemo ? t("welcome") : shellMessages(locale)("home")}
      lead={isDemo ? t("demoLead") : undefined}
      aside={<LinkButton href="/">{t("openPreview")}</LinkButton>}
    >
      <Troubles visit={visit} />
      {!isDemo && <Today visit={visit} />}
      <HeldDown seen={new Date()} counts={await readHeldDown(shop.db, storefront)} locale={locale} />
      <Checklist visit={visit} />
      {!isDemo && <ReadinessReport visit={visit} />}
    </ConsolePage>
  );
}

async function Today({ visit: { shop, locale } }: { visit: Visit }): Promise<ReactNode> {
  const t = homeMessages(locale);
  const { paid, awaiting_payment } = await countOrders(shop);
  const { funnel, report } = await readActivity(shop, 7);
  const figures = [
    { label: t("toFulfil"), value: paid, href: "/admin/orders?status=paid" },
    { label: t("awaitingPayment"), value: awaiting_payment, href: "/admin/orders?status=awaiting_payment" },
    { label: t("requestsThisWeek"), value: funnel.requests, href: "/admin/insights?days=7" },
    { label: t("unmetThisWeek"), value: report.unmet.length, href: "/admin/insights?days=7" },
  ];
  return <Figures of={figures} locale={locale} />;
}
