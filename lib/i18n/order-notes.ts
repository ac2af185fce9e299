import type { NotCarried, OrderLine } from "@/lib/contracts/order";
import type { FieldProblem } from "@/lib/contracts/order-page";
import { formatDay, formatList, formatOptions } from "./format";
import { checkoutMessages, orderMessages } from "./messages";

export function taxNote(taxIncluded: boolean | undefined, locale: string): string {
  return orderMessages(locale)(taxIncluded === undefined ? "taxUnknown" : taxIncluded ? "taxIncluded" : "taxExcluded");
}

/** All that tells a line from others of the same gift: its options, and each text. */
export function lineDetails(
  { options, isOpen, personalisation }: Pick<OrderLine, "options" | "isOpen" | "personalisation">,
  locale: string,
): string[] {
  const choice = isOpen ? orderMessages(locale)("leftOpen") : formatOptions(options);
  return [choice, ...personalisation.map(({ label, text }) => `${label}: ${text}`)].filter(Boolean);
}

export function describeProblem(problem: FieldProblem, locale: string): string {
  const day = "day" in problem && (problem.code === "date" ? problem.day : formatDay(problem.day, locale));
  return checkoutMessages(locale)(`problem_${problem.code}`, { detail: "most" in problem ? problem.most : day || "" });
}

/** What the buyer is to do with the gift link. With `count` 0 it asks for no address. */
export function shareNote(count: number, hasChoice: boolean, locale: string): string {
  const t = orderMessages(locale);
  if (count === 0) return t("shareChoiceLink");
  return [t("shareAddressLink", { count }), ...(hasChoice ? [t("linkHasChoice")] : [])].join(" ");
}

export function notCarriedNote(notCarried: readonly NotCarried[], locale: string): string {
  const t = orderMessages(locale);
  const things = notCarried.map((name) => t(`notCarried_${name}`));
  return t("notCarried", { things: formatList(things, locale) });
}

/** What the buyer of an invoice order is to do next. */
export function invoiceNoteOf(
  { shipping }: { shipping: unknown },
  paymentInstructions: string | undefined,
): "awaitShipping" | "payBy" | "shopWillWrite" {
  if (shipping === null) return "awaitShipping";
  return paymentInstructions ? "payBy" : "shopWillWrite";
}

/**
 * How a fulfilled order reaches its recipient: a sentence for what is shipped, and one for what is mailed.
 * @param giftMail null where nothing can be said of it
 */
export function deliveryNotes(
  { lines, deliverOn }: { lines: Pick<OrderLine, "delivery">[]; deliverOn: string | null },
  giftMail: "owed" | "sent" | null,
  locale: string,
): string[] {
  const t = orderMessages(locale);
  const day = deliverOn && new Date(deliverOn) > new Date() && formatDay(deliverOn, locale);
  const owed = day ? t("willMailOnNote", { day }) : t("willMailNote");
  const notes = { physical: t("shippedNote"), digital: giftMail && (giftMail === "sent" ? t("mailedNote") : owed) };
  return [...new Set(lines.flatMap(({ delivery }) => notes[delivery] ?? []))];
}

/** With its time zone named, since the buyer may be far from the shop. */
export function formatDeadline(time: Date, locale: string, timeZone: string): string {
  const parts = { month: "long", day: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  return time.toLocaleString(locale, { ...parts, timeZone });
}
