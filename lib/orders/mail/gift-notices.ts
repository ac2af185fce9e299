import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import { startOfDay } from "../delivery";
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
  });
}

/** The code waits in the outbox until its day begins in the shop's time zone. With no recipient, the buyer gets it. */
export async function mailDigitalGift(change: OrderChange): Promise<void> {
  const { order, storefront } = change;
  const to = order.deliveryEmail ?? order.buyerEmail;
  if (!to || !order.giftCode) return;
  const [t, mail] = [orderMessages(order.locale), orderMailMessages(order.locale)];
  const gifts = order.lines.filter(({ delivery }) => delivery === "digital").map(describeLine);
  const content = {
    subject: mail(order.deliveryEmail ? "giftSubject" : "giftReady"),
    heading: order.deliveryEmail ? t("giftFrom", { name: senderName(order) }) : mail("giftReady"),
    blocks: [
      ...labelled("quote", t("message"), order.message),
      ...labelled("fact", mail("yourGift"), gifts.join("\n")),
      ...labelled("code", mail("code"), order.giftCode),
    ],
  };
  const day = order.deliverOn ? startOfDay(order.deliverOn, storefront.settings.timeZone) : undefined;
  await toRecipient(change, to, content, day && day > new Date() ? day : undefined);
}
