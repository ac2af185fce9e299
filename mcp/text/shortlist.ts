import type { Shortlist, ShortlistItem } from "@/lib/contracts/shortlist";
import { quote } from "@/lib/contracts/text";
import { formatMoney, formatOptions } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import { lines, row } from "./lines";

export function shortlistText(
  { sessionId, shortlist, total, shareUrl }: Shortlist,
  { locale }: { locale: string },
): string {
  const t = resultMessages(locale);
  if (shortlist.length === 0) return lines(t("emptyShortlist"), `sessionId: ${sessionId}`);
  return lines(
    t("shortlist"),
    ...shortlist.map((item) => `- ${itemText(item, locale)}`),
    t("total", { amount: formatMoney(total, locale) }),
    t("share", { url: shareUrl }),
    `sessionId: ${sessionId}`,
  );
}

function itemText(item: ShortlistItem, locale: string): string {
  const t = resultMessages(locale);
  return row(
    quote(item.title, 120),
    formatOptions(item.options),
    item.for && t("forWhom", { name: quote(item.for) }),
    item.price && formatMoney(item.price, locale),
    !item.available && t("unavailable"),
    `id: ${item.giftId}`,
    item.variantId && `variantId: ${item.variantId}`,
  );
}
