import { readRefusal } from "@/components/bridge/refusal";
import { formatDay } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/translator";

/** A tool's error as a shopper should read it, or undefined if it is none that they can do anything about. */
export function explainRefusal(text: string, t: Translate<"widgets">, locale: string): string | undefined {
  const refusal = readRefusal(text);
  if (!refusal || refusal.code === "invalid_request") return undefined;
  if (refusal.code !== "day_out_of_range") return t(`refusal_${refusal.code}`, refusal.facts);
  const { earliest, latest } = refusal.facts;
  return t("refusal_day_out_of_range", { earliest: formatDay(earliest, locale), latest: formatDay(latest, locale) });
}
