import { toMoney } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";
import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import { deliveryNotes, formatDeadline, taxNote } from "@/lib/i18n/order-notes";
import type { Block } from "@/lib/mail/letter";
import { inShopsWords, type Order, unitsOf } from "../order";
import type { OrderChange } from "../order-change";
import { giftDetails, labelled, paragraph, receipt } from "./blocks";
import { addressUrl, mailAddressRequest } from "./gift-notices";
import { toBuyer, toMerchant } from "./post";

/** Anyone can type anyone's address into the form, so before payment the buyer's mail holds no typed text. */
export async function mailInvoice(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const { paymentInstructions, timeZone, taxIncluded } = storefront.settings;
  const until = (locale: string): string => formatDeadline(order.expiresAt ?? new Date(), locale, timeZone);
  const [t, mail] = [orderMessages(order.locale), orderMailMessages(order.locale)];
  await toBuyer(change, mail("placed"), [
    paragraph(t(paymentInstructions ? "payBy" : "shopWillWrite", { time: until(order.locale), number: order.number })),
    ...labelled("fact", t("howToPay"), paymentInstructions),
    receipt(order, order.locale),
    paragraph(taxNote(taxIncluded, order.locale)),
    paragraph(mail("notYou")),
  ]);
  const shop = orderMailMessages(storefront.language);
  const note = shop(paymentInstructions ? "merchantPlacedNote" : "merchantMustWrite", {
    time: until(storefront.language),
  });
  await toMerchant(change, shop("merchantPlaced"), [paragraph(note), ...wholeOrder(change)]);
}

export async function mailPaid(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const t = orderMessages(order.locale);
  const link = addressUrl(change);
  await toBuyer(change, orderMailMessages(order.locale)("paid"), [
    paragraph(t("paidNote")),
    ...(link ? [paragraph(t("shareAddressLink", { count: unitsOf(order.lines, "physical") }))] : []),
    ...labelled("code", t("addressLink"), link),
    receipt(order, order.locale),
    paragraph(taxNote(storefront.settings.taxIncluded, order.locale)),
    ...giftDetails(order, order.locale, "buyer"),
  ]);
  await mailAddressRequest(change);
  const shop = orderMailMessages(storefront.language);
  const note = shop(link ? "merchantAwaitAddress" : "merchantPaidNote");
  await toMerchant(change, shop("merchantPaid"), [paragraph(note), ...wholeOrder(change)]);
}

/** A team's addresses come one by one, so only the first and the last make a mail. */
export async function mailAddressGiven(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const counts = { given: order.addresses.length, count: unitsOf(order.lines, "physical") };
  if (counts.given !== 1 && counts.given !== counts.count) return;
  await toBuyer(change, orderMailMessages(order.locale)("addressesIn"), [
    paragraph(orderMessages(order.locale)("addressCount", counts)),
  ]);
  await toMerchant(change, orderMailMessages(storefront.language)("merchantAddress"), [
    paragraph(orderMessages(storefront.language)("addressCount", counts)),
    ...wholeOrder(change),
  ]);
}

export async function mailFulfilled(change: OrderChange): Promise<void> {
  const { locale, tracking } = change.order;
  await toBuyer(change, orderMailMessages(locale)("fulfilled"), [
    ...deliveryNotes(change.order, locale).map(paragraph),
    ...labelled("code", orderMessages(locale)("tracking"), tracking),
    receipt(change.order, locale),
  ]);
}

/** Someone who merely left a payment page hears nothing: only those who have reason to expect a gift. */
export async function mailEnded(change: OrderChange, before: Order): Promise<void> {
  const { order, storefront, actor } = change;
  const wasAnnounced = order.checkout === "invoice" || before.status === "paid";
  if (!wasAnnounced && !before.settling && !order.attention) return;
  const ending = order.status === "expired" ? "expired" : "cancelled";
  const note = order.attention ? "refundDueNote" : actor === "stripe" ? "declinedNote" : (`${ending}Note` as const);
  await toBuyer(change, orderMailMessages(order.locale)(ending), [
    paragraph(orderMessages(order.locale)(note)),
    receipt(order, order.locale),
  ]);
  if (!wasAnnounced || actor === "merchant") return;
  const shop = orderMailMessages(storefront.language);
  await toMerchant(change, shop("merchantEnded"), [paragraph(shop("merchantEndedNote")), ...wholeOrder(change)]);
}

export async function mailRefund(change: OrderChange, amount: bigint): Promise<void> {
  const { locale, currency } = change.order;
  await toBuyer(change, orderMailMessages(locale)("refunded"), [
    paragraph(orderMessages(locale)("refundedNote", { amount: formatMoney(toMoney(amount, currency), locale) })),
  ]);
}

const ALERTS = {
  refund_due: ["merchantRefundDue", "merchantRefundDueNote"],
  refund_failed: ["merchantRefundDue", "merchantRefundFailedNote"],
  wrong_amount: ["merchantWrongAmount", "merchantWrongAmountNote"],
  mail_failed: ["merchantMailFailed", "merchantMailFailedNote"],
} as const;

export async function mailAttention(change: OrderChange, reason: keyof typeof ALERTS): Promise<void> {
  const { order, storefront } = change;
  const shop = orderMailMessages(storefront.language);
  const [heading, note] = ALERTS[reason];
  await toMerchant(change, shop(heading), [paragraph(shop(note)), ...wholeOrder(change)]);
  if (reason !== "refund_due") return;
  await toBuyer(change, orderMailMessages(order.locale)("refunded"), [
    paragraph(orderMessages(order.locale)("refundDueNote")),
    receipt(order, order.locale),
  ]);
}

function wholeOrder({ order, storefront: { language } }: OrderChange): Block[] {
  const buyer = [order.buyerName, order.buyerEmail].filter(Boolean).join("\n");
  return [
    receipt(inShopsWords(order), language, "merchant"),
    ...labelled("fact", orderMailMessages(language)("buyer"), buyer),
    ...giftDetails(order, language, "merchant"),
  ];
}
