import type { Storefront } from "@/lib/catalog/storefront";
import { toMoney } from "@/lib/contracts/money";
import { formatDay, formatMoney } from "@/lib/i18n/format";
import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import { lineDetails } from "@/lib/i18n/order-notes";
import type { Block } from "@/lib/mail/letter";
import { addDays } from "@/lib/shop/calendar";
import { startOfDay } from "../delivery";
import { inShopsWords, type Line, lineTotal, type Order, type ParcelLine, readableEmail, totalOf } from "../order";
import type { OrderChange } from "../order-change";
import { shippedParcels } from "../parcels";
import { addressLines } from "../postal-address";

type Reader = "buyer" | "merchant";

export function paragraph(text: string): Block {
  return { kind: "paragraph", text };
}

/** A labelled block, or none if there is nothing to say. */
export function labelled(kind: "fact" | "quote" | "code", label: string, text: string | null | undefined): Block[] {
  return text ? [{ kind, label, text }] : [];
}

export function describeLine({ title, quantity }: Pick<Line, "title" | "quantity">): string {
  return quantity > 1 ? `${quantity} × ${title}` : title;
}

export function describeContents(lines: readonly ParcelLine[], locale: string): string[] {
  return lines.map((line) => [describeLine(line), ...lineDetails(line, locale)].join(" · "));
}

/** The lines and the total. Anyone can type anyone's address, so a buyer's holds no typed text until they have paid. */
export function receipt(order: Order, locale: string, reader: Reader = "buyer"): Block {
  const t = orderMessages(locale);
  const money = (minor: bigint): string => formatMoney(toMoney(minor, order.currency), locale);
  const showsText = reader === "merchant" || order.paidAt !== null;
  const lines = order.lines.map((line) => ({
    label: describeLine(line),
    detail: [
      ...lineDetails(showsText ? line : { ...line, personalisation: [] }, locale),
      reader === "merchant" && line.sku,
    ]
      .filter(Boolean)
      .join(" · "),
    value: money(lineTotal(line)),
  }));
  const isKnown = order.shipping !== null;
  const parcels = shippedParcels(order).length;
  const shipping = {
    label: t("shipping"),
    detail: parcels > 1 ? t("parcels", { count: parcels }) : undefined,
    value: order.shipping ? money(order.shipping) : t(isKnown ? "free" : "toBeConfirmed"),
  };
  const total = { label: t(isKnown ? "total" : "totalBeforeShipping"), value: money(totalOf(order)), strong: true };
  return { kind: "table", rows: [...lines, ...(parcels > 0 ? [shipping] : []), total] };
}

/** What the buyer typed. An address that a recipient entered is for the merchant's eyes only. */
export function giftDetails({ order, storefront }: OrderChange, locale: string, reader: Reader): Block[] {
  const t = orderMessages(locale);
  const parcels = shippedParcels(reader === "merchant" ? inShopsWords(order) : order);
  const namesContents = parcels.length > 1 || order.recipientPicks !== null;
  const places = parcels.flatMap(({ address, addressedBy, lines }) =>
    address && (reader === "merchant" || addressedBy === "buyer")
      ? [...addressLines(address, locale), ...(namesContents ? describeContents(lines, locale) : [])].join("\n")
      : [],
  );
  const day = labelled(
    "fact",
    t(order.deliverOnChecked ? "deliverOn" : "requestedDay"),
    order.deliverOn && formatDay(order.deliverOn, locale),
  );
  return [
    ...labelled(
      "fact",
      orderMailMessages(locale)("deliverTo"),
      [...places, readableEmail(order.deliveryEmail)].filter(Boolean).join("\n\n"),
    ),
    ...(reader === "merchant" ? day : day.map((block) => untilDelivery(block, order, storefront))),
    ...labelled("quote", t("message"), order.message),
    ...labelled("fact", t("company"), order.company),
    ...labelled("fact", t("companyReference"), order.companyReference),
  ];
}

/** Words that are left out of a mail once the delivery date is over. */
export function untilDelivery(block: Block, { deliverOn, timeZone }: Order, { settings }: Storefront): Block {
  return deliverOn ? { ...block, until: startOfDay(addDays(deliverOn, 1), timeZone ?? settings.timeZone) } : block;
}
