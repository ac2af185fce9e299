import type { NotCarried, OrderLine } from "@/lib/contracts/order";
import { formatDay, formatList } from "./format";
import { orderMessages } from "./messages";

export function taxNote(taxIncluded: boolean | undefined, locale: string): string {
  return orderMessages(locale)(taxIncluded === undefined ? "taxUnknown" : taxIncluded ? "taxIncluded" : "taxExcluded");
}

export function notCarriedNote(notCarried: readonly NotCarried[], locale: string): string {
  const t = orderMessages(locale);
  const things = notCarried.map((name) => t(`notCarried_${name}`));
  return t("notCarried", { things: formatList(things, locale) });
}

/** How a fulfilled order reaches its recipient: a sentence for what is shipped, and one for what is mailed. */
export function deliveryNotes(
  { lines, deliverOn }: { lines: Pick<OrderLine, "delivery">[]; deliverOn: string | null },
  locale: string,
): string[] {
  const t = orderMessages(locale);
  const notes = {
    physical: t("shippedNote"),
    digital: deliverOn ? t("mailedOnNote", { day: formatDay(deliverOn, locale) }) : t("mailedNote"),
  };
  return [...new Set(lines.map(({ delivery }) => notes[delivery]))];
}

/** With its time zone named, since the buyer may be far from the shop. */
export function formatDeadline(time: Date, locale: string, timeZone: string): string {
  const parts = { month: "long", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  return time.toLocaleString(locale, { ...parts, timeZone });
}
