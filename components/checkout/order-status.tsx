import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Badge, Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { type BuyerAction, type OrderStatusView, type PageContext, type Trouble } from "@/lib/contracts/order-page";
import { formatDay, formatMoney } from "@/lib/i18n/format";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { shareNote, taxNote } from "@/lib/i18n/order-notes";
import { Copyable } from "./copyable";
import { Frame } from "./frame";
import { GiftMessage, OrderLines } from "./order-lines";
import { Outcome } from "./outcome";
import { ParcelList } from "./parcel-list";
import { standingOf } from "./standing";
import { Totals } from "./totals";

interface Props {
  view: OrderStatusView;
  page: PageContext;
}

export function OrderStatus({
  view,
  page,
  trouble,
  changed,
}: Props & { trouble?: Trouble; changed?: boolean }): ReactNode {
  const { order, addressLink, tracking } = view;
  const t = orderMessages(page.locale);
  const { actions, ...outcome } = standingOf(view, page);
  const isInvoiced = order.checkout === "invoice" && order.status === "awaiting_payment";
  const buttons = <Buttons view={view} page={page} actions={actions} />;
  return (
    <Frame page={page} title={outcome.title}>
      {trouble && <Notice tone="bad">{checkoutMessages(page.locale)(`trouble_${trouble}`)}</Notice>}
      {changed && <Notice tone="good">{checkoutMessages(page.locale)("changesSaved")}</Notice>}
      <Outcome {...outcome} />
      {!isInvoiced && buttons}
      <BuyersLinks view={view} page={page} />
      {isInvoiced && page.paymentInstructions && (
        <Panel title={t("howToPay")}>
          <p className="wrap-anywhere whitespace-pre-line">{page.paymentInstructions}</p>
        </Panel>
      )}
      {addressLink && (
        <Panel title={t("addressLink")}>
          <p className="mb-3">{shareNote(addressLink.count, view.recipientPicks !== null, page.locale)}</p>
          <Copyable text={addressLink.url} />
          {addressLink.count > 0 && <p className="mt-3 text-sm text-muted">{t("addressCount", addressLink)}</p>}
        </Panel>
      )}
      <ParcelList view={view} locale={page.locale} />
      {tracking.length > 0 && !view.buyer?.parcels.length && (
        <Panel title={t("tracking")}>
          <div className="grid grid-cols-1 gap-2">
            {tracking.map((text) => (
              <Copyable key={text} text={text} />
            ))}
          </div>
        </Panel>
      )}
      <Receipt view={view} page={page} />
      {isInvoiced && buttons}
    </Frame>
  );
}

/** A form for each, so that a client which knows nothing of named buttons can press any of them. */
function Buttons({ view: { order, buyer }, page: { locale }, actions }: Props & { actions: BuyerAction[] }): ReactNode {
  if (actions.length === 0) return null;
  return (
    <div className="flex flex-col justify-center gap-3 sm:flex-row">
      {actions.map((action) => (
        <form key={action} method="post" action={`/orders/${order.orderId}/${action}`}>
          {buyer && <input type="hidden" name="key" value={buyer.key} />}
          <Button type="submit" look={action === "pay" ? "primary" : "soft"} className="w-full sm:min-w-48">
            {checkoutMessages(locale)(action, { total: formatMoney(order.total, locale) })}
          </Button>
        </form>
      ))}
    </div>
  );
}

/** The pages that show what the buyer typed, or else how to reach them. */
function BuyersLinks({ view: { order, buyer, canCorrect, invoiceNumber }, page: { locale } }: Props): ReactNode {
  const t = checkoutMessages(locale);
  if (!canCorrect && !invoiceNumber) return null;
  if (!buyer) return <p className="text-center text-sm text-pretty text-muted">{t("keyNote")}</p>;
  const pathOf = (page: string): string => `/orders/${order.orderId}/${page}?key=${buyer.key}`;
  return (
    <div className="flex flex-col justify-center gap-3 sm:flex-row">
      {invoiceNumber && (
        <LinkButton href={pathOf("invoice")} look={order.status === "awaiting_payment" ? "primary" : "soft"}>
          {orderMessages(locale)("invoice", { number: invoiceNumber })}
        </LinkButton>
      )}
      {canCorrect && <LinkButton href={pathOf("details")}>{t("checkDetails")}</LinkButton>}
    </div>
  );
}

function Receipt({ view: { order, message, refunded }, page: { locale, taxIncluded } }: Props): ReactNode {
  const t = orderMessages(locale);
  const isShipped = order.lines.some(({ delivery }) => delivery === "physical");
  const isGood = order.status === "paid" || order.status === "fulfilled";
  return (
    <Panel className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-lg font-semibold">{t("order", { number: order.number })}</h2>
        <Badge tone={isGood ? "good" : "neutral"}>{t(order.status)}</Badge>
      </div>
      <OrderLines lines={order.lines} locale={locale} />
      <GiftMessage label={t("message")} message={message} />
      {order.deliverOn && (
        <p>
          <span className="block text-sm text-muted">{t(order.deliverOnConfirmed ? "deliverOn" : "requestedDay")}</span>
          {formatDay(order.deliverOn, locale)}
        </p>
      )}
      <div className="border-t pt-4">
        <Totals shipping={isShipped ? order.shipping : undefined} total={order.total} {...{ refunded, locale }} />
        <p className="mt-2 text-sm text-muted">{taxNote(taxIncluded, locale)}</p>
      </div>
    </Panel>
  );
}
