import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import type { OrderFormView, PageContext } from "@/lib/contracts/order-page";
import { formatMoney } from "@/lib/i18n/format";
import { checkoutMessages } from "@/lib/i18n/messages";
import { taxNote } from "@/lib/i18n/order-notes";
import { Frame } from "./frame";
import { OrderFields } from "./order-fields";
import { OrderLines } from "./order-lines";
import { CountryTotals } from "./totals";

interface Props {
  view: OrderFormView;
  page: PageContext;
}

/** On a phone the gifts come first and the total last; on a wide screen both stand beside the fields. */
export function OrderForm({ view, page, isOverCap }: Props & { isOverCap?: boolean }): ReactNode {
  const { locale } = page;
  const t = checkoutMessages(locale);
  const earlierPrice = (index: number): ReactNode => {
    const price = view.earlierPrices[index];
    return price && <p className="text-sm font-medium text-warn">{t("was", { price: formatMoney(price, locale) })}</p>;
  };
  return (
    <Frame page={page} title={t("title")} wide>
      <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">{t("title")}</h1>
      {isOverCap && <Notice tone="bad">{t("trouble_unpaid")}</Notice>}
      <Warnings view={view} page={page} />
      {/* The server checks every field, and answers in the order's language. */}
      <form
        method="post"
        action={`/orders/${view.order.orderId}/submit`}
        noValidate
        className="group grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[auto_1fr]"
      >
        <input type="hidden" name="shown" value={view.shown} />
        <input type="hidden" name="visit" value={view.visit} />
        <Panel title={t("yourOrder")} className="lg:col-start-2">
          <OrderLines
            lines={view.order.lines.map((line) => ({ ...line, personalisation: [] }))}
            locale={locale}
            extra={earlierPrice}
          />
        </Panel>
        <Panel className="lg:col-start-1 lg:row-span-2 lg:row-start-1">
          <OrderFields form={view} locale={locale} />
        </Panel>
        <Commit view={view} page={page} />
      </form>
    </Frame>
  );
}

function Warnings({ view, page }: Props): ReactNode {
  const t = checkoutMessages(page.locale);
  const obstacles = [
    ...view.shortages.map((shortage) => t("shortage", shortage)),
    ...(view.offers?.length === 0 ? [t("noCountry")] : []),
  ];
  return (
    <>
      {obstacles.length > 0 && (
        <Notice tone="bad">
          <p className="text-base font-semibold">{t("cannotOrder")}</p>
          <p>{[...obstacles, t("cannotOrderNote")].join(" ")}</p>
        </Notice>
      )}
      {view.priceChanged && (
        <Notice tone="warn">
          <p className="text-base font-semibold">{t("priceChanged")}</p>
          <p>{t("priceChangedNote")}</p>
        </Notice>
      )}
      {Object.keys(view.problems).length > 0 && <Notice tone="bad">{t("checkFields")}</Notice>}
    </>
  );
}

/** All that the buyer should know before they commit, next to the button that does it. */
function Commit({ view: { order, offers, paymentDays }, page: { locale, taxIncluded, returns } }: Props): ReactNode {
  const t = checkoutMessages(locale);
  const mode = order.checkout === "shop" ? "invoice" : order.checkout;
  const isUnpriced = offers?.some(({ prices }) => prices.some(({ shipping }) => !shipping));
  return (
    <Panel className="grid grid-cols-1 gap-3 lg:sticky lg:top-5 lg:col-start-2">
      <CountryTotals order={order} offers={offers} locale={locale} />
      <p className="text-sm text-muted">{taxNote(taxIncluded, locale)}</p>
      <Button type="submit" look="primary" className="mt-1">
        {t(`submit_${mode}`)}
      </Button>
      <p className="text-center text-sm text-pretty text-muted">
        {t(isUnpriced ? "next_shipping" : `next_${mode}`, { days: paymentDays })}
      </p>
      {returns && (
        <details className="border-t pt-3 text-sm">
          <summary className="font-medium">{t("returns")}</summary>
          <p className="mt-2 wrap-anywhere whitespace-pre-line text-muted">{returns}</p>
        </details>
      )}
    </Panel>
  );
}
