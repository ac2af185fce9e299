import type { ReactNode } from "react";
import type { Visit } from "@/app/admin/_lib/visit";
import { Panel } from "@/components/ui/panel";
import { toMoney } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";
import { insightMessages, settingsMessages } from "@/lib/i18n/messages";
import type { InsightReport } from "@/lib/insights/report";
import { readSales, sum } from "@/lib/insights/sales";
import { checkoutMode } from "@/lib/orders/checkout-mode";

const CHANNELS = ["chat", "site"] as const;

export async function SalesPanel({
  report,
  since,
  visit: { shop, storefront, locale },
}: {
  report: InsightReport;
  since: Date;
  visit: Visit;
}): Promise<ReactNode> {
  const t = insightMessages(locale);
  const sales = await readSales(shop.db, since);
  const salesIn = (channel: string): typeof sales => sales.filter((sale) => sale.channel === channel);
  const revenueOf = (some: typeof sales): string =>
    [...new Set(some.length > 0 ? some.map(({ currency }) => currency) : [storefront.currency])]
      .map((currency) =>
        formatMoney(
          toMoney(sum(some.flatMap((sale) => (sale.currency === currency ? sale.revenue : []))), currency),
          locale,
        ),
      )
      .join(" + ");
  const calls =
    (tool: string) =>
    (channel: string): string =>
      (
        report.channels.find(({ subject, detail }) => subject === tool && detail === channel)?.count ?? 0
      ).toLocaleString(locale);
  const rows: [string, (channel: string) => string][] = [
    [t("requests"), calls("recommend_gifts")],
    [t("details"), calls("get_gift")],
    [t("orders"), calls("create_gift_order")],
    [t("sales"), (channel) => salesIn(channel).length.toLocaleString(locale)],
    [t("revenue"), (channel) => revenueOf(salesIn(channel))],
  ];
  return (
    <Panel title={t("revenue")}>
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        <div className="grid content-start justify-items-start gap-2 text-sm text-muted">
          <p className="text-4xl font-semibold tracking-tight text-ink tabular-nums wrap-anywhere">
            {revenueOf(sales)}
          </p>
          <p>{t("revenueLead")}</p>
          {checkoutMode(storefront) === "shop" && !shop.env.SHOP_WEBHOOK_SECRET && (
            <a href="/admin/settings/checkout" className="font-medium text-accent underline">
              {settingsMessages(locale)("webhook")}
            </a>
          )}
        </div>
        <table className="w-full text-right text-sm tabular-nums">
          <thead>
            <tr className="text-muted">
              <td />
              {CHANNELS.map((channel) => (
                <th key={channel} scope="col" className="pb-1.5 pl-3 font-medium">
                  {t(channel)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, valueIn]) => (
              <tr key={label} className="border-t">
                <th scope="row" className="py-1.5 text-left font-normal">
                  {label}
                </th>
                {CHANNELS.map((channel) => (
                  <td key={channel} className="pl-3 font-semibold">
                    {valueIn(channel)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
