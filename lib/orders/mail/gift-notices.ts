import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import { morningOf } from "../delivery";
import { addressPath, senderName } from "../order";
import type { OrderChange } from "../order-change";
import { describeLine, labelled, paragraph } from "./blocks";
import { toRecipient } from "./post";

export function addressUrl({ order, storefront }: OrderChange): string | null {
  return order.addressToken && storefront.origin + addressPath(order.addressToken);
}

export async function mailAddressRequest(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const url = addressUrl(change);
  if (!url || !order.deliveryEmail) return;
  const [t, mail] = [orderMessages(order.locale), orderMailMessages(order.locale)];
  await toRecipient(change, order.deliveryEmail, {
    subject: mail("giftSubject"),
    heading: t("giftFrom", { name: senderName(order) }),
    blocks: [
      ...labelled("quote", t("message"), order.message),
      paragraph(t("askAddress", { shop: storefront.name })),
      { kind: "button", label: mail("enterAddress"), url },
    ],
    trueWhile: "toAddress",
  });
}

/** The code waits in the outbox until the morning of its day. With no recipient, the buyer gets it. */
export async function mailDigitalGift(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const to = order.deliveryEmail ?? order.buyerEmail;
  const parcel = order.parcels.find(({ code }) => code);
  if (!to || !parcel) return;
  const [t, mail] = [orderMessages(order.locale), orderMailMessages(order.locale)];
  const gifts = parcel.lines.map(describeLine);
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
