import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Document } from "@/components/ui/document";
import { Badge } from "@/components/ui/notice";
import { currencyDigits } from "@/lib/contracts/currencies";
import { languageOf } from "@/lib/contracts/language";
import type { Money } from "@/lib/contracts/money";
import type { InvoiceView, PageContext } from "@/lib/contracts/order-page";
import { formatDay } from "@/lib/i18n/format";
import { checkoutMessages, invoiceMessages, orderMessages } from "@/lib/i18n/messages";
import { lineDetails, taxNote } from "@/lib/i18n/order-notes";
import { PrintButton } from "./print-button";

interface Props {
  view: InvoiceView;
  page: PageContext;
}

/** A sheet of paper, so it is light in any theme. */
export function InvoicePage({ view, page, back }: Props & { back: string }): ReactNode {
  const { locale, shopName, paymentInstructions, contact } = page;
  const [t, says] = [invoiceMessages(locale), orderMessages(locale)];
  const title = says("invoice", { number: view.number });
  const { status, number } = view.order;
  const isOwed = status === "awaiting_payment";
  const isPaid = status === "paid" || status === "fulfilled";
  const facts = [
    [t("issuedOn"), formatDay(view.issuedOn, locale)],
    [t("dueOn"), formatDay(view.dueOn, locale)],
    [t("order"), number],
    [says("companyReference"), view.reference],
    [t("replaces"), view.replaces],
  ].filter(([, value]) => value);
  return (
    <Document lang={languageOf(locale)} theme="light" transparent>
      <title>{`${title} · ${shopName}`}</title>
      <div className="min-h-dvh bg-page p-3 sm:p-8 print:min-h-0 print:bg-transparent print:p-0">
        <nav className="mx-auto mb-4 flex max-w-3xl flex-col justify-between gap-3 sm:flex-row print:hidden">
          <LinkButton href={back}>{checkoutMessages(locale)("backToOrder")}</LinkButton>
          <PrintButton label={t("print")} />
        </nav>
        <main className="mx-auto grid max-w-3xl grid-cols-1 gap-8 rounded-box border bg-surface p-4 text-sm wrap-anywhere sm:p-12 print:border-0 print:p-4">
          <header className="flex flex-wrap items-start justify-between gap-3">
            <div>
              <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
              <p className="text-muted">{shopName}</p>
            </div>
            {!isOwed && <Badge tone={isPaid ? "good" : "bad"}>{says(isPaid ? "paid" : status)}</Badge>}
          </header>
          <div className="grid grid-cols-1 gap-6 sm:grid-cols-2 print:grid-cols-2">
            <Passage title={t("seller")}>{view.seller}</Passage>
            <Passage title={t("billTo")}>{view.billTo.join("\n")}</Passage>
          </div>
          <dl className="flex flex-wrap gap-x-10 gap-y-3">
            {facts.map(([label, value]) => (
              <div key={label}>
                <dt className="text-muted">{label}</dt>
                <dd className="font-medium">{value}</dd>
              </div>
            ))}
          </dl>
          <Amounts view={view} page={page} />
          {isOwed && (
            <Passage title={says("howToPay")}>
              {[
                t("payBy", { day: formatDay(view.dueOn, locale), number: view.number }),
                paymentInstructions ?? t("askHow"),
              ].join("\n")}
            </Passage>
          )}
          {!isOwed && !isPaid && <p className="font-medium">{t("void")}</p>}
          {contact && <p className="border-t pt-4 text-muted">{says("contact", { contact })}</p>}
        </main>
      </div>
    </Document>
  );
}

function Passage({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <section className="break-inside-avoid">
      <h2 className="mb-1 text-muted">{title}</h2>
      <p className="whitespace-pre-line">{children}</p>
    </section>
  );
}

function Amounts({ view: { order, parcels, tax, taxIncluded, refunded }, page: { locale } }: Props): ReactNode {
  const [t, says] = [invoiceMessages(locale), orderMessages(locale)];
  const { currency } = order.total;
  const format = new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: currencyDigits(currency),
  });
  const sum = (label: string, money: Money | null, look = ""): ReactNode =>
    money && (
      <tr className={look}>
        <th scope="row" colSpan={3} className="pt-2 text-end [font-weight:inherit]">
          {label}
        </th>
        <td className="pt-2">{format.format(money.amount)}</td>
      </tr>
    );
  return (
    <div>
      <table className="w-full [&_td]:ps-3 [&_td]:text-end [&_td]:align-top [&_td]:whitespace-nowrap [&_td]:tabular-nums">
        <thead className="text-muted">
          <tr className="border-b *:pb-2 *:font-normal *:wrap-normal">
            {(["item", "quantity", "unitPrice", "amount"] as const).map((column) => (
              <th
                key={column}
                scope="col"
                className={column === "item" ? "w-full text-start" : "ps-3 text-end sm:whitespace-nowrap sm:ps-8"}
              >
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.lines.map((line, index) => (
            <tr key={index} className="break-inside-avoid border-b *:py-2.5">
              <th scope="row" className="text-start font-normal">
                {line.title}
                <span className="block text-muted">{lineDetails(line, locale).join(" · ")}</span>
              </th>
              <td>{line.quantity}</td>
              <td>{format.format(line.unitPrice.amount)}</td>
              <td>{format.format(line.total.amount)}</td>
            </tr>
          ))}
          {parcels > 0 && sum(`${says("shipping")} (${says("parcels", { count: parcels })})`, order.shipping)}
          {tax && sum(t("net"), tax.net, "text-muted")}
          {tax && sum(t("tax", { rate: new Intl.NumberFormat(locale).format(tax.rate) }), tax.amount, "text-muted")}
          {sum(`${says("total")} (${currency})`, order.total, "text-base font-semibold")}
          {sum(says("refundedAmount"), refunded)}
        </tbody>
      </table>
      <p className="mt-3 text-end text-muted">{taxNote(taxIncluded, locale)}</p>
    </div>
  );
}
