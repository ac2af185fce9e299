import type { BuyerAction, OrderStatusView, PageContext } from "@/lib/contracts/order-page";
import { formatMoney } from "@/lib/i18n/format";
import { checkoutMessages, orderMessages } from "@/lib/i18n/messages";
import { deliveryNotes, formatDeadline, invoiceNoteOf } from "@/lib/i18n/order-notes";
import type { OutcomeProps } from "./outcome";

/** What the page says of a submitted order, and what its buyer can do next, the likeliest first. */
export interface Standing extends OutcomeProps {
  actions: BuyerAction[];
}

export function standingOf(view: OrderStatusView, page: PageContext): Standing {
  const { order, remark, refunded } = view;
  const [t, says] = [checkoutMessages(page.locale), orderMessages(page.locale)];
  const title = says(order.status);
  if (remark === "wrong_amount") return { mark: "waiting", title, notes: [t("reviewNote")], actions: [] };
  switch (order.status) {
    case "awaiting_payment":
      return { mark: "waiting", title, ...awaited(view, page) };
    case "paid":
      return {
        mark: "done",
        title: t("thanks"),
        notes: [t(view.isMailed ? "receiptNote" : "keepPageNote")],
        actions: [],
      };
    case "fulfilled":
      return { mark: "done", title, notes: deliveryNotes(order, view.giftMail, page.locale), actions: [] };
    default: {
      if (remark === "refund_due") return { mark: "ended", title, notes: [says("refundDueNote")], actions: [] };
      if (refunded) {
        const note = says("refundedNote", { amount: formatMoney(refunded, page.locale) });
        return { mark: "ended", title, notes: [note], actions: [] };
      }
      const note =
        remark === "declined" ? "declinedNote" : order.status === "expired" ? "expiredNote" : "cancelledNote";
      return { mark: "ended", title, notes: [says(note)], actions: ["again"] };
    }
  }
}

function awaited(
  { order, remark, heldUntil, invoiceNumber }: OrderStatusView,
  { locale, timeZone, paymentInstructions }: PageContext,
): Pick<Standing, "notes" | "actions"> & { title?: string } {
  const t = checkoutMessages(locale);
  const values = {
    time: heldUntil ? formatDeadline(heldUntil, locale, timeZone) : "",
    number: invoiceNumber ?? order.number,
  };
  if (remark === "unconfirmed") return { title: t("unconfirmed"), notes: [t("unconfirmedNote")], actions: [] };
  if (remark === "settling") return { notes: [t("settlingNote")], actions: [] };
  if (order.checkout === "stripe") return { notes: [t("stripeNote")], actions: ["pay", "cancel"] };
  if (order.checkout === "test") {
    return { title: t("testPayment"), notes: [t("testPaymentNote", values)], actions: ["pay", "decline"] };
  }
  const note = orderMessages(locale)(invoiceNoteOf(order, paymentInstructions), values);
  return { title: t("placedThanks"), notes: [note], actions: ["cancel"] };
}
