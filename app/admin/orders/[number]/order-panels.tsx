import type { ReactNode } from "react";
import { giftPath } from "@/app/admin/_lib/links";
import type { PageVisit } from "@/app/admin/_lib/page-guard";
import { type Fact, Facts } from "@/components/admin/facts";
import { Panel } from "@/components/ui/panel";
import { Thumbnail } from "@/components/ui/thumbnail";
import { toMoney } from "@/lib/contracts/money";
import { formatDay, formatMoney, formatOptions, formatTime } from "@/lib/i18n/format";
import { orderDeskMessages, orderMessages, settingsMessages } from "@/lib/i18n/messages";
import { addressLines, describeLine } from "@/lib/orders/mail/blocks";
import { addressPath, lineTotal, type Order, type Parcel, totalOf } from "@/lib/orders/order";
import { shippedParcels, trackingOf } from "@/lib/orders/parcels";

export interface OrderProps {
  order: Order;
  visit: PageVisit;
}

export function OrderLines({ order, visit: { locale } }: OrderProps): ReactNode {
  const t = orderMessages(locale);
  const money = (minor: bigint): string => formatMoney(toMoney(minor, order.currency), locale);
  const sum = (label: string, minor: bigint, className = "text-muted"): ReactNode => (
    <p className={`flex justify-between gap-4 ${className}`}>
      {label} <span className="tabular-nums">{money(minor)}</span>
    </p>
  );
  return (
    <Panel>
      <ul className="grid grid-cols-1 gap-4 text-sm">
        {order.lines.map((line, position) => (
          <li key={position} className="flex items-start gap-3">
            <Thumbnail src={line.image} className="size-14" />
            <div className="min-w-0 flex-1 wrap-anywhere">
              <a href={giftPath(line.giftId)} className="font-medium hover:underline">
                {line.title}
              </a>
              <p className="text-muted">{[formatOptions(line.options), line.sku].filter(Boolean).join(" · ")}</p>
              <p className="text-muted">{`${line.quantity} × ${money(line.unitPrice)}`}</p>
            </div>
            <span className="tabular-nums">{money(lineTotal(line))}</span>
          </li>
        ))}
      </ul>
      <div className="mt-4 grid gap-1 border-t pt-4 text-sm">
        {order.shipping !== null && sum(t("shipping"), order.shipping)}
        {sum(t(order.shipping === null ? "totalBeforeShipping" : "total"), totalOf(order), "text-base font-semibold")}
        {order.refunded > 0n && sum(t("refundedAmount"), order.refunded)}
      </div>
    </Panel>
  );
}

export function OrderDetails({ order, visit: { locale, storefront } }: OrderProps): ReactNode {
  const t = orderDeskMessages(locale);
  const shoppers = orderMessages(locale);
  const { addressToken } = order;
  const parcels = shippedParcels(order);
  const only = parcels.length === 1 ? parcels[0] : undefined;
  return (
    <Panel title={t("details")}>
      <Facts
        of={[
          [t("buyer"), [order.buyerName, order.buyerEmail].filter(Boolean).join("\n")],
          [shoppers("company"), order.company],
          [t("reference"), order.companyReference],
          [t("address"), only?.address && addressLines(only.address, locale).join("\n")],
          [shoppers("addressLink"), addressToken && storefront.origin + addressPath(addressToken)],
          [t("deliveryEmail"), order.deliveryEmail],
          [
            shoppers(order.deliverOnChecked ? "deliverOn" : "requestedDay"),
            order.deliverOn && formatDay(order.deliverOn, locale),
          ],
          [shoppers("message"), order.message],
          [shoppers("tracking"), parcels.length < 2 && trackingOf(order).join("\n")],
          [t("code"), order.parcels.find(({ code }) => code)?.code],
          [t("payment"), settingsMessages(locale)(`${order.checkout}Mode`)],
        ]}
      />
    </Panel>
  );
}

/** What goes to whom, where there is more than one parcel. */
export function OrderParcels({ order, visit: { locale, storefront } }: OrderProps): ReactNode {
  const t = orderDeskMessages(locale);
  const parcels = shippedParcels(order);
  if (parcels.length < 2) return null;
  const factsOf = ({ lines, address, token, tracking }: Parcel): Fact[] => [
    [t("contents"), lines.map((line) => `${describeLine(line)} ${formatOptions(line.options)}`).join("\n")],
    [t("address"), address ? addressLines(address, locale).join("\n") : t("noAddress")],
    [t("ownLink"), !address && token && order.status === "paid" && storefront.origin + addressPath(token)],
    [orderMessages(locale)("tracking"), tracking],
  ];
  return (
    <Panel title={orderMessages(locale)("parcels", { count: parcels.length })}>
      <ol className="divide-y">
        {parcels.map((parcel) => (
          <li key={parcel.position} className="py-3 first:pt-0 last:pb-0">
            <Facts of={factsOf(parcel)} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function OrderHistory({ order, visit: { locale, storefront } }: OrderProps): ReactNode {
  const t = orderDeskMessages(locale);
  return (
    <Panel title={t("history")}>
      <ol className="ml-1 text-sm">
        {order.history.map(({ at, kind, actor }, position) => (
          <li key={position} className="relative border-l pb-4 pl-4 last:border-transparent last:pb-0">
            <span className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-accent" />
            <p className="font-medium">{t(kind === "pending" ? "created" : kind)}</p>
            <p className="text-muted">{`${formatTime(at, locale, storefront.settings.timeZone)} · ${t(actor)}`}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
