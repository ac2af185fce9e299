import type { SearchResult } from "@/lib/contracts/search";
import { quote } from "@/lib/contracts/text";
import { formatMoney, formatOptions } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import { zoneText } from "./gift";
import { lines, row } from "./lines";
import { leftOutText } from "./recommendation";

type Candidate = SearchResult["candidates"][number];

export function searchText(result: SearchResult, { locale }: { locale: string }): string {
  const { candidates, searchId, leftOut, leftOutAsUnknown, unmatched, unverified, note, shop } = result;
  const t = resultMessages(locale);
  const [matching, nearest] = [candidates.filter((each) => !each.nearest), candidates.filter((each) => each.nearest)];
  return lines(
    matching.length === 0 && t("noIdeas"),
    note,
    ...matching.map((candidate) => candidateText(candidate, locale)),
    nearest.length > 0 && t("nearest"),
    ...nearest.map((candidate) => candidateText(candidate, locale)),
    unmatched.length > 0 && t("unmatched", { list: unmatched.map((name) => quote(name)).join(", ") }),
    leftOutText(leftOut, locale),
    leftOutAsUnknown > 0 && t("leftOutAsUnknown", { count: leftOutAsUnknown }),
    unverified.length > 0 && t("unverified", { list: unverified.join(", ") }),
    `searchId: ${searchId}`,
    `${shop.name}: ${shop.sells.map(({ name, count }) => `${quote(name)} (${count})`).join(", ")}`,
    ...shop.shipping.map((zone) => zoneText(zone, locale)),
    shop.returns && `${t("returns")}: ${shop.returns}`,
    shop.isCut && "Shipping and returns are cut short here. Call get_gift for all of them.",
    shop.contact && `${t("contact")}: ${shop.contact}`,
  );
}

function candidateText({ id, variantId, title, price, options, about }: Candidate, locale: string): string {
  const choice = formatOptions(options);
  return `- ${row(quote(title, 120), formatMoney(price, locale), choice, about && quote(about, 160), `id: ${id}`, choice && `variantId: ${variantId}`)}`;
}
