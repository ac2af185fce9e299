import type { ReactNode } from "react";
import { ConsolePage } from "@/app/admin/_lib/console-page";
import { orderPath } from "@/app/admin/_lib/links";
import { openPage, type PageProps } from "@/app/admin/_lib/page-guard";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { formatTime } from "@/lib/i18n/format";
import { orderDeskMessages, orderMessages, shellMessages } from "@/lib/i18n/messages";
import { mailOfOrder } from "@/lib/mail/outbox";
import { isCorrectable } from "@/lib/orders/correct-order";
import { openOrder } from "@/lib/orders/merchant/list";
import { refusalCode } from "@/lib/orders/merchant/refusals";
import { differsFromOrder } from "@/lib/orders/parcels";
import { MailList } from "../mail/mail-list";
import { OrderBadges } from "../order-badges";
import { NextStep, OtherActions } from "./order-actions";
import { OrderDetails, OrderHistory, OrderLines, OrderParcels } from "./order-panels";

export default async function OrderPage(
  props: PageProps & { params: Promise<{ number: string }> },
): Promise<ReactNode> {
  const { number } = await props.params;
  const visit = await openPage(orderPath(number), props);
  const { shop, locale, storefront } = visit;
  const t = orderDeskMessages(locale);
  const parent = { href: "/admin/orders", label: shellMessages(locale)("orders") };
  const order = await openOrder(shop, number).catch((error: unknown) => {
    if (refusalCode(error) !== "not_found") throw error;
  });
  if (!order) return <ConsolePage visit={visit} section="orders" title={t("not_found")} parent={parent} />;

  const isPartRefund = order.attention === "refund_due" && (order.status === "paid" || order.status === "fulfilled");
  const mail = await mailOfOrder(shop.db, order.number);
  // What is to be packed comes before the button that says that it has been.
  const isToPack = order.status === "paid" && !order.attention;
  const canCorrect = await isCorrectable(shop.db, order, "merchant");
  return (
    <ConsolePage
      visit={visit}
      section="orders"
      title={orderMessages(locale)("order", { number: order.number })}
      lead={formatTime(order.createdAt, locale, storefront.settings.timeZone)}
      parent={parent}
      aside={<OrderBadges order={order} locale={locale} />}
    >
      {order.attention && <Notice tone="bad">{t(isPartRefund ? "partRefundDue" : `${order.attention}_help`)}</Notice>}
      {order.isDue && order.status === "paid" && <Notice tone="bad">{t("due_help")}</Notice>}
      {order.status === "paid" &&
        order.parcels.some(({ lines }) => lines.some((line) => differsFromOrder(line, order))) && (
          <Notice tone="warn">{t("packParcels")}</Notice>
        )}
      {order.test && <Notice tone="warn">{orderMessages(locale)("testOrder")}</Notice>}
      {mail.length > 0 && !order.test && !shop.env.SMTP_URL && <Notice tone="warn">{t("noMailServer")}</Notice>}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="grid grid-cols-1 gap-5">
          {!isToPack && <NextStep order={order} visit={visit} />}
          <OrderLines order={order} visit={visit} />
          <OrderDetails order={order} visit={visit} canCorrect={canCorrect} />
          <OrderParcels order={order} visit={visit} canCorrect={canCorrect} />
          {isToPack && <NextStep order={order} visit={visit} />}
        </div>
        <div className="grid grid-cols-1 gap-5">
          <OrderHistory order={order} visit={visit} />
          {mail.length > 0 && (
            <Panel title={t("mail")}>
              <MailList mail={mail} visit={visit} />
            </Panel>
          )}
          <OtherActions order={order} visit={visit} />
        </div>
      </div>
    </ConsolePage>
  );
}
