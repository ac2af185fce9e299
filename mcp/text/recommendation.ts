import type { GiftCard, LeftOut, Recommendation } from "@/lib/contracts/recommendation";
import { quote } from "@/lib/contracts/text";
import { formatDay, formatMoney, formatOptions } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import { lines, row } from "./lines";

/** A model knows the reasons that it gave. Where together they are longer than this, sending them twice would pass 10 kB. */
const MOST_REASON_BYTES = 2200;

export function recommendationText({ items, meta }: Recommendation, { locale }: { locale: string }): string {
  const t = resultMessages(locale);
  const isWordy =
    meta.refused !== undefined && Buffer.byteLength(items.map(({ reason }) => reason).join("")) > MOST_REASON_BYTES;
  return lines(
    items.length > 0 ? t("ideas", { count: items.length }) : t("noIdeas"),
    ...items.map((item, index) => `${index + 1}. ${cardText(isWordy ? { ...item, reason: "" } : item, locale)}`),
    meta.unmatched.length > 0 && t("unmatched", { list: meta.unmatched.map((name) => quote(name)).join(", ") }),
    refusedText(meta.refused, locale),
    meta.nearest.length > 0 && t("nearest"),
    ...meta.nearest.map((item) => `- ${cardText(item, locale)}`),
    leftOutText(meta.leftOut, locale),
    meta.leftOutAsUnknown > 0 && t("leftOutAsUnknown", { count: meta.leftOutAsUnknown }),
    meta.unverified.length > 0 && t("unverified", { list: meta.unverified.join(", ") }),
    meta.rateDate && t("oldRate", { day: meta.rateDate }),
    meta.advice,
  );
}

function refusedText(refused: Recommendation["meta"]["refused"] = [], locale: string): string | false {
  const list = refused.map(({ giftId, because }) => `${quote(giftId)} (${because})`).join(", ");
  return refused.length > 0 && resultMessages(locale)("refused", { list });
}

export function leftOutText(leftOut: LeftOut[], locale: string): string | false {
  const t = resultMessages(locale);
  const list = leftOut.map(({ title, because }) => `${quote(title)} (${t(because)})`).join(", ");
  return leftOut.length > 0 && t("leftOut", { list });
}

function cardText(card: GiftCard, locale: string): string {
  const { id, title, options, price, approxPrice, reason, about, arrivesBy, url } = card;
  return row(
    quote(title, 120),
    formatOptions(options),
    formatMoney(price, locale) + (approxPrice ? ` (≈ ${formatMoney(approxPrice, locale)})` : ""),
    reason,
    about && quote(about, 160),
    arrivesBy && resultMessages(locale)("arrivesBy", { day: formatDay(arrivesBy, locale) }),
    `id: ${id}`,
    url,
  );
}
