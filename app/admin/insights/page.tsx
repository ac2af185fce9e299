import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { choice } from "@/app/admin/_lib/fields";
import { link } from "@/app/admin/_lib/links";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { type Bar, BarList } from "@/components/admin/bar-list";
import { DayChart } from "@/components/admin/day-chart";
import { Disclosure } from "@/components/admin/disclosure";
import { Empty } from "@/components/admin/empty";
import { Tabs } from "@/components/admin/tabs";
import { Panel } from "@/components/ui/panel";
import { insightMessages, shellMessages } from "@/lib/i18n/messages";
import { INSIGHT_DAYS } from "@/lib/insights/insights";
import { unitsSold } from "@/lib/insights/sales";
import { readActivity } from "@/lib/services/admin/activity";
import { budgetBars, funnelBars, giftBars, interestBars, occasionBars, toolBars, unmetBars } from "./bars";
import { SalesPanel } from "./sales-panel";

const PERIODS = ["7", "30", "90", "365"];
const TOP = 10;
const MOST_BARS = 100;

export default async function InsightsPage(props: PageProps): Promise<ReactNode> {
  const visit = await openPage("/admin/insights", props);
  const { shop, locale, query, here } = visit;
  const t = insightMessages(locale);
  const period = choice(query, "days", PERIODS) ?? "30";
  const { report, funnel, since } = await readActivity(shop, Number(period));
  const bought = [...(await unitsSold(shop.db, since))].map(([subject, count]) => ({ subject, count }));
  const tabs = PERIODS.map((days) => ({
    href: link(here, { days }),
    label: t("days", { count: Number(days) }),
    isCurrent: days === period,
  }));
  const chart = (title: string, bars: Bar[]): ReactNode => <Chart title={title} bars={bars} locale={locale} />;

  return (
    <ConsolePage
      visit={visit}
      section="insights"
      title={shellMessages(locale)("insights")}
      aside={<Tabs label={t("period")} tabs={tabs} />}
    >
      <SalesPanel report={report} since={since} visit={visit} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-3">
        {chart(t("mostShown"), await giftBars(report.shown, visit))}
        {chart(t("mostOpened"), await giftBars(report.opened, visit))}
        {chart(t("mostBought"), await giftBars(bought, visit))}
      </div>
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        {chart(t("funnel"), funnelBars(funnel, locale))}
        <Panel title={t("requestsByDay")}>
          <DayChart days={report.requestsByDay} label={t("requestsByDay")} locale={locale} />
        </Panel>
      </div>
      <Chart title={t("unmet")} lead={t("unmetLead")} bars={unmetBars(report, locale)} locale={locale} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        {chart(t("interests"), interestBars(report, locale))}
        {chart(t("budgets"), budgetBars(report, locale))}
        {chart(t("occasions"), occasionBars(report, locale))}
        {chart(t("tools"), toolBars(report, locale))}
      </div>
      <p className="text-sm text-muted">{t("privacy", { days: INSIGHT_DAYS })}</p>
    </ConsolePage>
  );
}

function Chart({
  title,
  lead,
  bars,
  locale,
}: {
  title: string;
  lead?: string;
  bars: Bar[];
  locale: string;
}): ReactNode {
  const t = insightMessages(locale);
  const most = Math.max(0, ...bars.slice(0, MOST_BARS).map(({ value }) => value));
  const list = (part: Bar[]): ReactNode => <BarList bars={part} most={most} locale={locale} />;
  return (
    <Panel title={title}>
      <div className="grid grid-cols-1 gap-4">
        {lead && <p className="-mt-3 text-sm text-muted">{lead}</p>}
        {most > 0 ? list(bars.slice(0, TOP)) : <Empty>{t("nothingYet")}</Empty>}
        {bars.length > TOP && <Disclosure label={t("more")}>{list(bars.slice(TOP, MOST_BARS))}</Disclosure>}
      </div>
    </Panel>
  );
}
