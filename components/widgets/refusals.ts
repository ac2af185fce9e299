import { readRefusal } from "@/components/bridge/refusal";
import { formatDay } from "@/lib/i18n/format";
import { widgetMessages } from "@/lib/i18n/widget-messages";

/** A tool's error as a shopper should read it, or undefined if it is none that they can do anything about. */
export function explainRefusal(text: string, locale: string): string | undefined {
  const refusal = readRefusal(text);
  if (!refusal) return undefined;
  const { count, from, to, reference = "" } = refusal.facts;
  const days = from && to && { from: formatDay(from, locale), to: formatDay(to, locale) };
  return widgetMessages(locale)(`refusal_${refusal.reason}`, { count: Number(count), reference, ...days });
}
