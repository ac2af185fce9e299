import { toMoney } from "@/lib/contracts/money";
import { formatCountry, formatDay, formatMoney, formatOptions } from "@/lib/i18n/format";
import { orderMailMessages, orderMessages } from "@/lib/i18n/messages";
import type { Block } from "@/lib/mail/letter";
import { type Address, type Line, lineTotal, type Order, totalOf } from "../order";
import { shippedParcels } from "../parcels";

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

/** The lines and the total. It holds nothing that a buyer typed. */
export function receipt(order: Order, locale: string, reader: Reader = "buyer"): Block {
  const t = orderMessages(locale);
  const money = (minor: bigint): string => formatMoney(toMoney(minor, order.currency), locale);
  const lines = order.lines.map((line) => ({
    label: describeLine(line),
    detail: [formatOptions(line.options), reader === "merchant" && line.sku].filter(Boolean).join(" · "),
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
export function giftDetails(order: Order, locale: string, reader: Reader): Block[] {
  const t = orderMessages(locale);
  const addresses = reader === "merchant" || !order.addressToken ? order.addresses : [];
  const places = [...addresses.map((address) => addressLines(address, locale).join("\n")), order.deliveryEmail];
  return [
    ...labelled("fact", orderMailMessages(locale)("deliverTo"), places.filter(Boolean).join("\n\n")),
    ...labelled(
      "fact",
      t(order.deliverOnChecked ? "deliverOn" : "requestedDay"),
      order.deliverOn && formatDay(order.deliverOn, locale),
    ),
    ...labelled("quote", t("message"), order.message),
    ...labelled("fact", t("company"), order.company),
    ...labelled("fact", t("companyReference"), order.companyReference),
  ];
}

export function addressLines(address: Address, locale: string): string[] {
  const { name, line1, line2, city, region, postalCode, country } = address;
  const town = [city, region, postalCode].filter(Boolean).join(" ");
  return [name, line1, line2, town, formatCountry(country, locale)].filter(Boolean);
}
