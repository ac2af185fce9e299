import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import { takeBackMail } from "@/lib/mail/outbox";
import { morningOf } from "../delivery";
import { addressPath, type Parcel, senderName } from "../order";
import type { OrderChange } from "../order-change";
import { giftLinkOf, hasLeft } from "../parcels";
import { describeContents, labelled, paragraph } from "./blocks";
import { toRecipient } from "./post";

export function giftUrl({ order, storefront }: OrderChange): string | null {
  const link = giftLinkOf(order);
  return link && storefront.origin + addressPath(link);
}

export async function mailInvitation(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const url = giftUrl(change);
  if (!url || !order.deliveryEmail) return;
  const [t, mail] = [orderMessages(order.locale), orderMailMessages(order.locale)];
  await toRecipient(change, order.deliveryEmail, {
    subject: mail("giftSubject"),
    heading: t("giftFrom", { name: senderName(order) }),
    blocks: [
      ...labelled("quote", t("message"), order.message),
      paragraph(t(order.recipientPicks ? "askChoice" : "askAddress", { shop: storefront.name })),
      { kind: "button", label: mail(order.recipientPicks ? "openGift" : "enterAddress"), url },
    ],
    trueWhile: "toAddress",
  });
}

/** The link on which a recipient can change their answer from any device. It holds nothing that they typed. */
export async function mailOwnLink(
  change: OrderChange,
  before: Parcel,
  { email, addressKey }: { email: string | null; addressKey: string },
): Promise<void> {
  const { tx, order, storefront } = change;
  if (before.email)
    await takeBackMail(tx, {
      orderNumber: order.number,
      audience: "recipient",
      trueWhile: "toFulfil",
      recipient: before.email,
    });
  if (!email) return;
  const mail = orderMailMessages(order.locale);
  await toRecipient(change, email, {
    subject: mail("answerSaved"),
    heading: mail("answerSaved"),
    blocks: [
      paragraph(mail("answerSavedNote")),
      { kind: "button", label: mail("openGift"), url: storefront.origin + addressPath(addressKey) },
    ],
    trueWhile: "toFulfil",
  });
}

/** Those who know of a gift that has yet to go. Ask before the order ends, which takes back an invitation that still waits. */
export async function promisedRecipients({ tx, order }: OrderChange): Promise<string[]> {
  if (order.status !== "paid") return [];
  const invitation = { orderNumber: order.number, audience: "recipient", trueWhile: "toAddress" } as const;
  const wasInvited = giftLinkOf(order) !== null && !(await takeBackMail(tx, invitation));
  const answered = order.parcels.filter((parcel) => !hasLeft(order, parcel)).map(({ email }) => email);
  return [...new Set([wasInvited ? order.deliveryEmail : null, ...answered].filter((address) => address !== null))];
}

export async function mailCalledOff(change: OrderChange, recipients: string[]): Promise<void> {
  const t = orderMessages(change.order.locale);
  const blocks = [paragraph(t("calledOffNote", { name: senderName(change.order) }))];
  for (const to of recipients) {
    await toRecipient(change, to, { subject: t("calledOff"), heading: t("calledOff"), blocks, trueWhile: "unsold" });
  }
}

/** The code waits in the outbox until the morning of its day. With no recipient, the buyer gets it. */
export async function mailDigitalGift(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const to = order.deliveryEmail ?? order.buyerEmail;
  const parcel = order.parcels.find(({ code }) => code);
  if (!to || !parcel) return;
  const [t, mail] = [orderMessages(order.locale), orderMailMessages(order.locale)];
  const gifts = describeContents(parcel.lines, order.locale);
  const content = {
    subject: mail(order.deliveryEmail ? "giftSubject" : "giftReady"),
    heading: order.deliveryEmail ? t("giftFrom", { name: senderName(order) }) : mail("giftReady"),
    blocks: [
      ...labelled("quote", t("message"), order.message),
      ...labelled("fact", mail("yourGift"), gifts.join("\n")),
      ...labelled("code", mail("code"), parcel.code),
    ],
    trueWhile: "sold" as const,
  };
  const day = order.deliverOn ? morningOf(order.deliverOn, order, storefront) : undefined;
  await toRecipient(change, to, content, day && day > new Date() ? day : undefined);
}
