import type { ReactNode } from "react";
import { giftPath, link, orderPath } from "@/app/admin/_lib/links";
import { type Fact, Facts } from "@/components/admin/facts";
import { LinkButton } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Thumbnail } from "@/components/ui/thumbnail";
import { toMoney } from "@/lib/contracts/money";
import { formatDay, formatMoney, formatTime } from "@/lib/i18n/format";
import { orderDeskMessages, orderMessages, settingsMessages } from "@/lib/i18n/messages";
import { lineDetails } from "@/lib/i18n/order-notes";
import { describeContents } from "@/lib/orders/mail/blocks";
import { addressPath, invoiceName, lineTotal, type Parcel, readableEmail, totalOf } from "@/lib/orders/order";
import { giftLinkOf, shippedParcels } from "@/lib/orders/parcels";
import { addressLines } from "@/lib/orders/postal-address";
import { CorrectDetails, CorrectParcel } from "./order-corrections";
import type { OrderProps } from "./order-props";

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
              <p className="text-muted">{[...lineDetails(line, locale), line.sku].filter(Boolean).join(" · ")}</p>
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

export function OrderDetails({ order, visit, canCorrect }: OrderProps & { canCorrect: boolean }): ReactNode {
  const { locale, storefront } = visit;
  const t = orderDeskMessages(locale);
  const shoppers = orderMessages(locale);
  const { invoice, invoiceNumber, recipientPicks } = order;
  const giftLink = giftLinkOf(order);
  const invoiceLink = invoice && invoiceNumber && (
    <a href={`${orderPath(order.number)}/invoice`} className="underline underline-offset-2">
      {t("invoiceDue", { number: invoiceName(invoiceNumber), day: formatDay(invoice.dueOn, locale) })}
    </a>
  );
  return (
    <Panel title={t("details")}>
      <Facts
        of={[
          [t("buyer"), [order.buyerName, readableEmail(order.buyerEmail)].filter(Boolean).join("\n")],
          [shoppers("company"), order.company],
          [t("reference"), order.companyReference],
          [shoppers("billingAddress"), order.billingAddress],
          [t("invoice"), invoiceLink],
          [shoppers("addressLink"), giftLink && order.status === "paid" && storefront.origin + addressPath(giftLink)],
          [t("recipientPicks"), recipientPicks && t(`picks_${recipientPicks}`)],
          [t("deliveryEmail"), readableEmail(order.deliveryEmail)],
          [
            shoppers(order.deliverOnChecked ? "deliverOn" : "requestedDay"),
            order.deliverOn && formatDay(order.deliverOn, locale),
          ],
          [shoppers("message"), order.message],
          [t("code"), order.parcels.find(({ code }) => code)?.code],
          [t("payment"), settingsMessages(locale)(`${order.checkout}Mode`)],
        ]}
      />
      {canCorrect && <CorrectDetails order={order} visit={visit} />}
    </Panel>
  );
}

/** What is packed for whom, which a recipient's choice can make other than what was ordered. */
export function OrderParcels({ order, visit, canCorrect }: OrderProps & { canCorrect: boolean }): ReactNode {
  const { locale, storefront, query, here } = visit;
  const t = orderDeskMessages(locale);
  const parcels = shippedParcels(order);
  if (parcels.length === 0) return null;
  const factsOf = ({ lines, address, token, tracking, email }: Parcel): Fact[] => [
    [
      t("contents"),
      lines.map((line) => [describeContents([line], locale), line.sku ?? []].flat().join(" · ")).join("\n"),
    ],
    [t("address"), address ? addressLines(address, locale).join("\n") : t("noAddress")],
    [t("deliveryEmail"), readableEmail(email)],
    [
      t("ownLink"),
      !address && token && parcels.length > 1 && order.status === "paid" && storefront.origin + addressPath(token),
    ],
    [orderMessages(locale)("tracking"), tracking],
  ];
  return (
    <Panel title={orderMessages(locale)("parcels", { count: parcels.length })}>
      <ol className="divide-y">
        {parcels.map((parcel) => {
          const number = String(parcel.position + 1);
          // One form at a time: a hundred lists of countries would make the page slow.
          const isEdited = canCorrect && query.get("parcel") === number;
          return (
            <li
              key={number}
              id={`parcel-${number}`}
              className="grid scroll-mt-4 grid-cols-1 gap-3 py-4 first:pt-0 last:pb-0"
            >
              {parcels.length > 1 && <h3 className="text-sm font-semibold">{t("parcel", { number })}</h3>}
              <Facts of={factsOf(parcel)} />
              {isEdited && (
                <CorrectParcel order={order} visit={{ ...visit, here: link(here, { parcel: null }) }} parcel={parcel} />
              )}
              {canCorrect && !isEdited && (
                <LinkButton
                  small
                  href={`${link(here, { parcel: number })}#parcel-${number}`}
                  className="justify-self-start"
                >
                  {t("changeParcel", { number })}
                </LinkButton>
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

export function OrderHistory({ order, visit: { locale, storefront } }: OrderProps): ReactNode {
  const t = orderDeskMessages(locale);
  return (
    <Panel title={t("history")}>
      <ol className="ml-1 text-sm">
        {order.history.map(({ at, kind, actor, parcel }, position) => (
          <li key={position} className="relative border-l pb-4 pl-4 last:border-transparent last:pb-0">
            <span className="absolute top-1.5 -left-[4.5px] size-2 rounded-full bg-accent" />
            <p className="font-medium">
              {t(kind === "pending" ? "created" : kind)}
              {parcel !== null && order.parcels.length > 1 && (
                <span className="font-normal text-muted">{` · ${t("parcel", { number: parcel + 1 })}`}</span>
              )}
            </p>
            <p className="text-muted">{`${formatTime(at, locale, storefront.settings.timeZone)} · ${t(actor)}`}</p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
