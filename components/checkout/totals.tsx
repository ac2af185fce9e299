import type { ReactNode } from "react";
import type { Money } from "@/lib/contracts/money";
import type { OrderSummary } from "@/lib/contracts/order";
import type { ShippingOffer } from "@/lib/contracts/order-page";
import { formatDay, formatMoney } from "@/lib/i18n/format";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";

interface TotalsProps {
  /** Null while it depends on the country, and left out where nothing is shipped. */
  shipping?: Money | null;
  /** What stands in place of a shipping price that is not known. */
  unknown?: string;
  parcels?: number;
  total: Money;
  arrivesBy?: string | null;
  refunded?: Money | null;
  locale: string;
}

export function Totals({ shipping, unknown, parcels = 1, total, arrivesBy, refunded, locale }: TotalsProps): ReactNode {
  const [t, page] = [orderMessages(locale), checkoutMessages(locale)];
  const price = shipping && (shipping.amount > 0 ? formatMoney(shipping, locale) : t("free"));
  return (
    <dl className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-2 [&_dd]:text-end [&_dd]:tabular-nums">
      {shipping !== undefined && (
        <>
          <dt>
            {t("shipping")}
            {parcels > 1 && <span className="block text-sm text-muted">{t("parcels", { count: parcels })}</span>}
            {arrivesBy && (
              <span className="block text-sm text-muted">
                {page("arrivesBy", { day: formatDay(arrivesBy, locale) })}
              </span>
            )}
          </dt>
          <dd className={price ? "" : "max-w-28 text-sm text-muted sm:max-w-none"}>
            {price ?? unknown ?? t("toBeConfirmed")}
          </dd>
        </>
      )}
      <dt className="font-semibold">{t(shipping === null ? "totalBeforeShipping" : "total")}</dt>
      <dd className="text-xl font-semibold">{formatMoney(total, locale)}</dd>
      {refunded && (
        <>
          <dt>{t("refundedAmount")}</dt>
          <dd>{formatMoney(refunded, locale)}</dd>
        </>
      )}
    </dl>
  );
}

interface CountryTotalsProps {
  order: OrderSummary;
  offers: ShippingOffer[] | null;
  locale: string;
}

/**
 * The totals for whichever country and number of parcels are chosen, with no script: all are in the page, and `:has()` shows one. A browser
 * too old for that still has each country's shipping in the list itself.
 */
export function CountryTotals({ order, offers, locale }: CountryTotalsProps): ReactNode {
  if (!offers) return <Totals total={order.total} locale={locale} />;
  const counts = offers[0]?.prices.map(({ parcels }) => parcels) ?? [];
  const chosen = (count: number): string =>
    `form:has([name=askRecipient]:checked):has([name=parcels][value="${count}"]:checked)`;
  const rules = [
    ...offers.map((_, index) => `form:has([data-offer="${index}"]:checked) .offer-${index}{display:block}`),
    "form:has([data-offer]:checked) .no-offer{display:none}",
    ...counts
      .slice(0, -1)
      .map((count) => `${chosen(count)} .parcels-${count}{display:block}${chosen(count)} .parcels-1{display:none}`),
  ];
  return (
    <div aria-live="polite">
      <style href="country-totals" precedence="default">
        {rules.join("")}
      </style>
      {offers.length !== 1 && (
        <div className="no-offer">
          <Totals
            shipping={null}
            unknown={checkoutMessages(locale)("shippingUnknown")}
            total={order.total}
            locale={locale}
          />
        </div>
      )}
      {offers.map(({ prices, arrivesBy }, index) => (
        <div key={index} className={offers.length === 1 ? "" : `offer-${index} hidden`}>
          {prices.map((price) => (
            <div key={price.parcels} className={`parcels-${price.parcels} ${price.parcels > 1 ? "hidden" : ""}`}>
              <Totals {...price} arrivesBy={arrivesBy} locale={locale} />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
