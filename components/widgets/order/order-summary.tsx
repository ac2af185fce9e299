import { ArrowLeft, ArrowUpRight, Reload } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useState } from "react";
import type { Order } from "@/components/bridge/results";
import { goBack, openLink } from "@/components/widgets/actions/navigation";
import { refreshOrder } from "@/components/widgets/actions/orders";
import { runTask } from "@/components/widgets/actions/tasks";
import { Action } from "@/components/widgets/parts/action";
import { Heading } from "@/components/widgets/parts/heading";
import { LineItem } from "@/components/widgets/parts/line-item";
import { useWidget } from "@/components/widgets/state/hooks";
import { isWidgetMessage } from "@/components/widgets/state/language";
import { formatDay, formatList, formatOptions } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/translator";
import { isOpen, useOrderUpdates } from "./use-order-updates";

const STATUS_COLOURS: Record<string, string> = {
  pending: "bg-orange-400",
  awaiting_payment: "bg-orange-400",
  paid: "bg-green-400",
  fulfilled: "bg-green-400",
  handed_off: "bg-blue-400",
};

/** Our words for one of the server's codes. A code newer than this widget is shown as it is. */
function wordsFor(t: Translate<"widgets">, prefix: string, code: string): string {
  const key = `${prefix}_${code}`;
  return isWidgetMessage(key) ? t(key) : code;
}

export function OrderSummary({ order }: { order: Order }): ReactNode {
  const { widget, state, layout, t, money, locale } = useWidget();
  const lost = order.notCarried.map((code) => wordsFor(t, "notCarried", code));
  return (
    <section className={`space-y-3 ${layout === "inline" ? "" : "mx-auto max-w-xl"}`}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {layout === "inline" && state.views.length > 1 && (
          <Action variant="ghost" size="md" uniform aria-label={t("back")} onClick={() => goBack(widget)}>
            <ArrowLeft />
          </Action>
        )}
        <Heading className={layout === "inline" ? "heading-sm" : "heading-md"}>{t("yourOrder")}</Heading>
        <span className="me-auto text-secondary">{order.number}</span>
        <p role="status" className="flex items-center gap-1.5 rounded-full bg-alpha/6 px-2.5 py-1 text-xs font-medium">
          <span className={`size-2 rounded-full ${STATUS_COLOURS[order.status] ?? "bg-gray-450"}`} />
          {wordsFor(t, "status", order.status)}
        </p>
      </div>
      <ul>
        {order.lines.map((line, index) => (
          <LineItem
            key={index}
            image={line.image}
            title={line.title}
            details={[
              line.isOpen ? t("leftOpen") : formatOptions(line.options),
              ...line.personalisation.map(({ label, text }) => `${label}: ${text}`),
              t("quantityOf", { count: line.quantity }),
            ]}
            price={money(line.total)}
          />
        ))}
      </ul>
      <Totals order={order} />
      {lost.length > 0 && <p className="note">{t("notCarried", { things: formatList(lost, locale) })}</p>}
      {(order.test || order.checkout === "test") && <p className="note">{t("testOrder")}</p>}
      <NextStep order={order} />
    </section>
  );
}

function Totals({ order }: { order: Order }): ReactNode {
  const { t, money, locale } = useWidget();
  const { shipping } = order;
  const shipped = order.lines.some(({ delivery }) => delivery !== "digital");
  const shippingPrice = shipping && (shipping.amount === 0 ? t("free") : money(shipping));
  return (
    <dl className="grid grid-cols-[auto_auto] gap-x-4 gap-y-1.5 border-t border-subtle pt-3 text-secondary [&>dd]:text-end">
      {order.deliverOn && (
        <>
          <dt>{t(order.deliverOnConfirmed ? "deliverOn" : "requestedDay")}</dt>
          <dd>{formatDay(order.deliverOn, locale)}</dd>
        </>
      )}
      {shipped && (
        <>
          <dt>{t("shipping")}</dt>
          <dd>{shippingPrice ?? t("atCheckout")}</dd>
        </>
      )}
      <dt className="heading-xs text-default">{t("total")}</dt>
      <dd className="heading-xs text-default">{money(order.total)}</dd>
    </dl>
  );
}

function NextStep({ order }: { order: Order }): ReactNode {
  const { widget, state, t } = useWidget();
  const [visits, setVisits] = useState(0);
  useOrderUpdates(order, visits);
  const pending = order.status === "pending";
  const atShop = order.checkout === "shop" && (pending || order.status === "handed_off");

  function open(): void {
    setVisits(visits + 1);
    openLink(widget, order.checkoutUrl);
  }

  return (
    <div className="pt-1">
      <div className="flex gap-2">
        <Action primary={pending || order.status === "awaiting_payment"} size="xl" className="flex-1" onClick={open}>
          {t(atShop ? "continueToShop" : pending ? "continueToCheckout" : "viewOrder")}
          <ArrowUpRight />
        </Action>
        {isOpen(order) && (visits > 0 || !pending) && widget.bridge.can("callTool") && (
          <Action
            size="xl"
            uniform
            aria-label={t("checkStatus")}
            loading={state.busy.includes("status")}
            onClick={() => runTask(widget, "status", () => refreshOrder(widget, order.orderId))}
          >
            <Reload />
          </Action>
        )}
      </div>
      {pending && <p className="mt-2.5 text-center text-xs text-secondary">{t("nothingCharged")}</p>}
    </div>
  );
}
