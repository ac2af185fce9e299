import { toMoney } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";
import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import { deliveryNotes, formatDeadline, invoiceNoteOf, shareNote, taxNote } from "@/lib/i18n/order-notes";
import type { Block } from "@/lib/mail/letter";
import { buyersPath, inShopsWords, invoiceName, type Order, readableEmail } from "../order";
import type { OrderChange } from "../order-change";
import { addressCounts, missingAddresses, shippedParcels, trackingOf } from "../parcels";
import { describeContents, giftDetails, labelled, paragraph, receipt, untilDelivery } from "./blocks";
import { giftUrl, mailInvitation } from "./gift-notices";
import { toBuyer, toMerchant } from "./post";

export async function mailInvoice(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const { paymentInstructions, timeZone } = storefront.settings;
  await askForPayment(change, "placed");
  const shop = orderMailMessages(storefront.language);
  const next = paymentInstructions ? "merchantPlacedNote" : "merchantMustWrite";
  const note = shop(order.shipping === null ? "merchantAddShipping" : next, {
    time: formatDeadline(order.expiresAt ?? new Date(), storefront.language, timeZone),
  });
  await toMerchant(change, shop("merchantPlaced"), [paragraph(note), ...wholeOrder(change)], "unpaid");
}

/** Anyone can type anyone's address into the form, so before payment the buyer's mail holds no typed text. */
export async function askForPayment(change: OrderChange, heading: "placed" | "shippingConfirmed"): Promise<void> {
  const { order, storefront } = change;
  const { paymentInstructions, timeZone, taxIncluded } = storefront.settings;
  const [t, mail] = [orderMessages(order.locale), orderMailMessages(order.locale)];
  const time = formatDeadline(order.expiresAt ?? new Date(), order.locale, timeZone);
  const number = order.invoiceNumber ? invoiceName(order.invoiceNumber) : order.number;
  const blocks = [
    paragraph(t(invoiceNoteOf(order, paymentInstructions), { time, number })),
    ...labelled("fact", t("howToPay"), paymentInstructions),
    receipt(order, order.locale),
    paragraph(taxNote(taxIncluded, order.locale)),
    ...invoiceLink(change),
    paragraph(mail("notYou")),
  ];
  await toBuyer(change, mail(heading), blocks, "unpaid");
}

function invoiceLink({ order, storefront }: OrderChange): Block[] {
  if (!order.invoiceNumber) return [];
  const label = orderMessages(order.locale)("invoice", { number: invoiceName(order.invoiceNumber) });
  return [{ kind: "button", label, url: storefront.origin + buyersPath(order, "/invoice") }];
}

export async function mailPaid(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  await mailReceipt(change);
  await mailInvitation(change);
  const shop = orderMailMessages(storefront.language);
  const waitsFor = missingAddresses(order) > 0 ? "merchantAwaitAddress" : order.recipientPicks && "merchantAwaitChoice";
  await toMerchant(
    change,
    shop("merchantPaid"),
    [paragraph(shop(waitsFor ?? "merchantPaidNote")), ...wholeOrder(change)],
    "toFulfil",
  );
}

export async function mailReceipt(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const t = orderMessages(order.locale);
  const link = giftUrl(change);
  const count = order.addressToken ? addressCounts(order).count : 0;
  await toBuyer(
    change,
    orderMailMessages(order.locale)("paid"),
    [
      paragraph(t("paidNote")),
      ...(link ? [paragraph(shareNote(count, order.recipientPicks !== null, order.locale))] : []),
      ...labelled("code", t("addressLink"), link),
      receipt(order, order.locale),
      paragraph(taxNote(storefront.settings.taxIncluded, order.locale)),
      ...giftDetails(change, order.locale, "buyer"),
      ...invoiceLink(change),
    ],
    "sold",
  );
}

export async function mailAddressNeeded(change: OrderChange): Promise<void> {
  const [t, mail] = [orderMessages(change.order.locale), orderMailMessages(change.order.locale)];
  const blocks = [
    paragraph(mail("addressNeededNote")),
    ...labelled("code", t("addressLink"), change.order.paidAt && giftUrl(change)),
  ];
  await toBuyer(change, mail("addressNeeded"), blocks, "toAddress");
}

export async function mailChoice(change: OrderChange, position: number): Promise<void> {
  const { locale, parcels } = change.order;
  const [mail, parcel] = [orderMailMessages(locale), parcels[position]];
  const chosen = labelled(
    "fact",
    parcel?.address?.name ?? mail("yourGift"),
    describeContents(parcel?.lines ?? [], locale).join("\n"),
  );
  await toBuyer(change, mail("chosen"), [...chosen, paragraph(mail("chosenNote"))], "sold");
}

/** The merchant may be packing from an earlier mail. */
export async function mailChanged(change: OrderChange): Promise<void> {
  const shop = orderMailMessages(change.storefront.language);
  await toMerchant(
    change,
    shop("merchantChanged"),
    [paragraph(shop("merchantChangedNote")), ...wholeOrder(change)],
    "toFulfil",
  );
}

export async function mailDue(change: OrderChange): Promise<void> {
  const shop = orderMailMessages(change.storefront.language);
  await toMerchant(
    change,
    shop("merchantDue"),
    [paragraph(shop("merchantDueNote")), ...wholeOrder(change)],
    "toFulfil",
  );
}

/** A team's addresses come one by one, so only the first and the last make a mail. */
export async function mailAddressGiven(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const counts = addressCounts(order);
  if (counts.given !== 1 && counts.given !== counts.count) return;
  await toBuyer(
    change,
    orderMailMessages(order.locale)("addressesIn"),
    [paragraph(orderMessages(order.locale)("addressCount", counts))],
    "toFulfil",
  );
  await toMerchant(
    change,
    orderMailMessages(storefront.language)("merchantAddress"),
    [paragraph(orderMessages(storefront.language)("addressCount", counts)), ...wholeOrder(change)],
    "toFulfil",
  );
}

export async function mailFulfilled(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const { locale } = order;
  const label = orderMessages(locale)("tracking");
  const [tracking, shipped] = [trackingOf(order), deliveryNotes(order, null, locale)];
  const mailed = deliveryNotes(order, "owed", locale).filter((note) => !shipped.includes(note));
  const isDated = order.deliverOn !== null && new Date(order.deliverOn) > new Date();
  await toBuyer(
    change,
    orderMailMessages(locale)("fulfilled"),
    [
      ...shipped.map(paragraph),
      ...mailed.map((note) => (isDated ? untilDelivery(paragraph(note), order, storefront) : paragraph(note))),
      ...(tracking.length > 1
        ? shippedParcels(order).flatMap(({ address, tracking }) => labelled("code", address?.name ?? label, tracking))
        : labelled("code", label, tracking[0])),
      receipt(change.order, locale),
    ],
    "sold",
  );
}

/** Someone who merely left a payment page hears nothing: only those who have reason to expect a gift. */
export async function mailEnded(change: OrderChange, before: Order): Promise<void> {
  const { order, storefront, actor } = change;
  const wasAnnounced = order.checkout === "invoice" || before.status === "paid";
  if (!wasAnnounced && !before.settling && !order.attention) return;
  const ending = order.status === "expired" ? "expired" : "cancelled";
  const note = order.attention ? "refundDueNote" : actor === "stripe" ? "declinedNote" : (`${ending}Note` as const);
  await toBuyer(
    change,
    orderMailMessages(order.locale)(ending),
    [paragraph(orderMessages(order.locale)(note)), receipt(order, order.locale)],
    "ended",
  );
  if (!wasAnnounced || actor === "merchant") return;
  const shop = orderMailMessages(storefront.language);
  await toMerchant(
    change,
    shop("merchantEnded"),
    [paragraph(shop("merchantEndedNote")), ...wholeOrder(change)],
    "ended",
  );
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
  await toMerchant(
    change,
    shop(heading),
    [paragraph(shop(note)), ...wholeOrder(change)],
    reason === "mail_failed" ? undefined : "flagged",
  );
  if (reason !== "refund_due") return;
  await toBuyer(
    change,
    orderMailMessages(order.locale)("refunded"),
    [paragraph(orderMessages(order.locale)("refundDueNote")), receipt(order, order.locale)],
    "flagged",
  );
}

export async function mailStripeRefused(change: OrderChange, answer: string): Promise<void> {
  const t = orderMailMessages(change.storefront.language);
  const note = paragraph(t("merchantStripeRefusedNote", { answer }));
  await toMerchant(change, t("merchantStripeRefused"), [note, ...wholeOrder(change)]);
}

function wholeOrder(change: OrderChange): Block[] {
  const [order, language] = [change.order, change.storefront.language];
  const buyer = [order.buyerName, readableEmail(order.buyerEmail)].filter(Boolean).join("\n");
  return [
    receipt(inShopsWords(order), language, "merchant"),
    ...labelled("fact", orderMailMessages(language)("buyer"), buyer),
    ...giftDetails(change, language, "merchant"),
  ];
}
