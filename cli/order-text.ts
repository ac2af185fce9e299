import type { Storefront } from "@/lib/catalog/storefront";
import { toMoney } from "@/lib/contracts/money";
import { clip } from "@/lib/contracts/text";
import { formatMoney, formatTime } from "@/lib/i18n/format";
import { lineDetails } from "@/lib/i18n/order-notes";
import type { MailRecord, MailStatus } from "@/lib/mail/outbox";
import { describeContents, describeLine } from "@/lib/orders/mail/blocks";
import { allowedActions } from "@/lib/orders/merchant/actions";
import type { OrderList } from "@/lib/orders/merchant/list";
import { addressPath, invoiceName, lineTotal, type Order, type Parcel, totalOf } from "@/lib/orders/order";
import { missingAddresses, shippedParcels, trackingOf } from "@/lib/orders/parcels";
import { addressLines } from "@/lib/orders/postal-address";
import { summarize } from "@/lib/orders/summary";
import { todayIn } from "@/lib/shop/calendar";

const ATTENTION = {
  refund_due: "Give the money back, then run `giftgenius orders refunded`.",
  wrong_amount: "Stripe reports another amount than was asked. Check it there, then mark it paid or refunded.",
};
const MAIL_STATES: Partial<Record<MailStatus, string>> = { failed: "given up", unsent: "waiting" };
const LABEL_WIDTH = 14;

export function describeList({ orders, total, page, pages }: OrderList, { settings }: Storefront): string {
  if (total === 0) return "No orders.";
  const rows = orders.map((order) => [
    order.number,
    todayIn(settings.timeZone, order.createdAt),
    statusOf(order),
    money(totalOf(order), order),
    clip(order.buyerName ?? "", 24),
    clip(order.lines.map(describeLine).join(", "), 40),
    order.deliverOn ?? "-",
    order.id,
  ]);
  const more = page < pages ? ` Add --page ${page + 1} for more.` : "";
  const heading = ["Number", "Made", "Status", "Total", "Buyer", "Gifts", "Deliver on", "Id"];
  return `${table([heading, ...rows])}\n\n${orders.length} of ${total}.${more}`;
}

export function describeOrder(order: Order, mails: MailRecord[], { settings, origin }: Storefront): string {
  const time = (at: Date): string => formatTime(at, "en", settings.timeZone);
  const lines = order.lines.map((line) => [
    describeLine(line),
    lineDetails(line, "en").join(" · "),
    line.sku ?? "",
    money(lineTotal(line), order),
  ]);
  const facts = {
    Order: `${order.number} (id ${order.id})`,
    Status: `${statusOf(order)}, by ${order.checkout} checkout`,
    "To do": order.attention && ATTENTION[order.attention],
    Gifts: table(lines),
    Shipping: order.shipping === null ? order.parcels.length > 0 && "To be confirmed" : money(order.shipping, order),
    Total: money(totalOf(order), order),
    Invoice: order.invoiceNumber !== null && `${invoiceName(order.invoiceNumber)}, due ${order.invoice?.dueOn}`,
    Refunded: order.refunded > 0n && money(order.refunded, order),
    Buyer: [order.buyerName, order.buyerEmail, order.company, order.companyReference, order.billingAddress]
      .filter(Boolean)
      .join("\n"),
    "Ship to": shippedParcels(order)
      .map((parcel, _, all) => describeParcel(parcel, all.length > 1 || order.recipientPicks !== null, origin))
      .join("\n"),
    "Address link": order.addressToken && origin + addressPath(order.addressToken),
    "Mail gift to": order.deliveryEmail,
    "Deliver on": order.deliverOn && order.deliverOn + (order.deliverOnChecked ? "" : " (requested, not confirmed)"),
    Message: order.message,
    Tracking: trackingOf(order).join("\n"),
    Code: order.parcels.find(({ code }) => code)?.code,
    Stripe: order.paymentIntent ?? order.paymentId,
    History: table(
      order.history.map(({ at, kind, actor, parcel }) => [
        time(at),
        kind,
        `by ${actor}`,
        parcel === null ? "" : `parcel ${parcel + 1}`,
      ]),
    ),
    Mail: table(mails.map((mail) => [time(mail.sentAt ?? mail.dueAt), mail.status, mail.audience, mail.subject])),
    Next: allowedActions(order)
      .filter((action) => action !== "paid" || order.attention !== "refund_due")
      .map((action) => `giftgenius orders ${action} ${order.number}${action === "shipping" ? " AMOUNT" : ""}`)
      .join("\n"),
  };
  const indent = `\n${" ".repeat(LABEL_WIDTH)}`;
  return Object.entries(facts)
    .flatMap(([label, value]) => (value ? label.padEnd(LABEL_WIDTH) + value.replaceAll("\n", indent) : []))
    .join("\n");
}

function describeParcel(
  { position, lines, address, token, tracking }: Parcel,
  namesContents: boolean,
  origin: string,
): string {
  const place = address
    ? addressLines(address, "en").join(", ")
    : token && `No address yet: ${origin + addressPath(token)}`;
  if (!namesContents) return place ?? "";
  const gifts = describeContents(lines, "en").join(", ");
  return `${position + 1}. ${[place, gifts, tracking].filter(Boolean).join(" · ")}`;
}

export function describeChange(order: Order): string {
  const cameTooLate = order.history.at(-1)?.kind === "refund_due";
  return [
    `Order ${order.number} is now ${statusOf(order)}.`,
    order.history.at(-1)?.kind === "shipping_set" && `With shipping, its total is ${money(totalOf(order), order)}.`,
    cameTooLate && "The payment is recorded, but the gifts are no longer in stock.",
    order.attention && ATTENTION[order.attention],
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeMail(mails: MailRecord[]): string {
  if (mails.length === 0) return "No mail has failed.";
  const rows = mails.map(({ id, orderNumber, status, recipient, lastError }) => [
    id,
    orderNumber,
    MAIL_STATES[status] ?? "retrying",
    recipient,
    lastError ?? "",
  ]);
  return table([["Id", "Order", "State", "To", "Why"], ...rows]);
}

export function orderJson(order: Order, { origin }: Storefront): object {
  const { createdAt, paidAt, attention, buyerName, buyerEmail, company, companyReference } = order;
  const { message, deliveryEmail, addresses, history } = order;
  const tracking = trackingOf(order).join("\n") || null;
  const parcels = order.parcels.map(({ delivery, lines, address, shipping, tracking }) => ({
    ...{ delivery, lines, address, tracking },
    shipping: shipping === null ? null : toMoney(shipping, order.currency),
  }));
  return {
    ...summarize(order, origin),
    ...{ createdAt, paidAt, attention, refunded: toMoney(order.refunded, order.currency) },
    ...{ buyerName, buyerEmail, company, companyReference, message, deliveryEmail, addresses, tracking, history },
    billingAddress: order.billingAddress,
    invoice: order.invoiceNumber && invoiceName(order.invoiceNumber),
    parcels,
  };
}

function statusOf(order: Order): string {
  const { status, test, attention, isDue } = order;
  const missing = status === "paid" || status === "fulfilled" ? missingAddresses(order) : 0;
  const flags = [attention, isDue && status === "paid" && "due", missing > 0 && `addresses missing: ${missing}`];
  return [status, test && "(test)", ...flags.map((flag) => flag && `[${flag}]`)].filter(Boolean).join(" ");
}

function money(minor: bigint, { currency }: Order): string {
  return formatMoney(toMoney(minor, currency), "en");
}

function table(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string[] => row.map((cell, column) => cell.padEnd(widthOf(column))).filter(Boolean);
  return rows.map((row) => line(row).join("  ").trimEnd()).join("\n");
}
