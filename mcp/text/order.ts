import type { NotCarried, OrderLine, OrderSummary } from "@/lib/contracts/order";
import { quote } from "@/lib/contracts/text";
import { formatDay, formatMoney } from "@/lib/i18n/format";
import { orderMessages } from "@/lib/i18n/messages";
import { lineDetails, notCarriedNote } from "@/lib/i18n/order-notes";
import { lines, row } from "./lines";

export function orderText(order: OrderSummary, { locale }: { locale: string }): string {
  const t = orderMessages(locale);
  const { number, status, checkout, shipping, total, deliverOn, notCarried } = order;
  const next = checkout === "shop" ? "openShop" : status === "pending" ? "openToConfirm" : "openToFollow";
  return lines(
    row(t("order", { number }), t(status), `status: ${status}`),
    order.test && t("testOrder"),
    ...order.lines.map((line) => `- ${lineText(line, locale)}`),
    shipping && shipping.amount > 0 && `${t("shipping")}: ${formatMoney(shipping, locale)}`,
    !shipping && status === "awaiting_payment" && `${t("shipping")}: ${t("toBeConfirmed")}`,
    `${t(shipping ? "total" : "totalBeforeShipping")}: ${formatMoney(total, locale)}`,
    deliverOn && `${t(order.deliverOnConfirmed ? "deliverOn" : "requestedDay")}: ${formatDay(deliverOn, locale)}`,
    t(next, { url: order.checkoutUrl }),
    notCarried.length > 0 && notCarriedNote(notCarried as NotCarried[], locale),
    `orderId: ${order.orderId}`,
  );
}

function lineText(line: OrderLine, locale: string): string {
  const { quantity, title, total, giftId } = line;
  return row(
    `${quantity} × ${quote(title, 120)}`,
    ...lineDetails(line, locale).map((detail) => quote(detail, 200)),
    formatMoney(total, locale),
    `id: ${giftId}`,
  );
}
