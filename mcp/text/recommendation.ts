import type { GiftCard, Recommendation } from "@/lib/contracts/recommendation";
import { quote } from "@/lib/contracts/text";
import { formatDay, formatMoney } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import { lines, row } from "./lines";

export function recommendationText({ items, meta }: Recommendation, { locale }: { locale: string }): string {
  const t = resultMessages(locale);
  return lines(
    items.length > 0 ? t("ideas", { count: items.length }) : t("noIdeas"),
    ...items.map((item, index) => `${index + 1}. ${cardText(item, locale)}`),
    meta.unmatched.length > 0 && t("unmatched", { list: meta.unmatched.map((name) => quote(name)).join(", ") }),
    meta.unverified.length > 0 && t("unverified", { list: meta.unverified.join(", ") }),
    meta.advice,
  );
}

function cardText({ id, title, price, approxPrice, reason, arrivesBy, url }: GiftCard, locale: string): string {
  return row(
    quote(title, 120),
    formatMoney(price, locale) + (approxPrice ? ` (≈ ${formatMoney(approxPrice, locale)})` : ""),
    reason,
    arrivesBy && resultMessages(locale)("arrivesBy", { day: formatDay(arrivesBy, locale) }),
    `id: ${id}`,
    url,
  );
}
