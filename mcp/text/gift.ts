import { stockText } from "@/lib/catalog/gift-detail";
import type { GiftResult, GiftVariant, ShopFacts } from "@/lib/contracts/gift";
import { quote } from "@/lib/contracts/text";
import { formatMoney, formatOptions } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import { EVERYWHERE_ELSE } from "@/lib/shop/settings-schema";
import { lines, row } from "./lines";

const MOST_VARIANTS = 40;

export function giftText({ gift, shop }: GiftResult, { locale }: { locale: string }): string {
  const t = resultMessages(locale);
  const unlisted = gift.variants.length + gift.moreVariants - MOST_VARIANTS;
  return lines(
    row(quote(gift.title, 200), `id: ${gift.id}`, gift.url),
    gift.description && quote(gift.description, 600),
    ...gift.variants
      .slice(0, MOST_VARIANTS)
      .map((variant) => `- ${variantText(variant, locale, gift.moreVariants > 0)}`),
    unlisted > 0 && t("moreChoices", { count: unlisted }),
    gift.moreVariants > 0 && 'To find one, call get_gift with options, such as {"Size":"M"}.',
    `${t("delivery")}: ${t(gift.delivery)}`,
    !!gift.leadDays && `${t("leadDays")}: ${t("workingDays", { count: gift.leadDays })}`,
    gift.shipsTo && `${t("shipsTo")}: ${gift.shipsTo.join(", ")}`,
    !!gift.minAge && `${t("minAge")}: ${t("fromAge", { age: gift.minAge })}`,
    gift.allergens && `${t("allergens")}: ${gift.allergens.join(", ") || t("none")}`,
    ...gift.personalisation.map(({ label, required, maxLength }) =>
      row(
        `personalisation: ${quote(label, 100)}`,
        t(required ? "required" : "optional"),
        maxLength !== null && t("mostCharacters", { count: maxLength }),
      ),
    ),
    gift.minQuantity !== null && t("minQuantity", { count: gift.minQuantity }),
    gift.maxQuantity !== null && t("maxQuantity", { count: gift.maxQuantity }),
    ...(gift.delivery === "physical" ? shop.shipping.map((zone) => zoneText(zone, locale)) : []),
    shop.returns && `${t("returns")}: ${shop.returns}`,
    shop.contact && `${t("contact")}: ${shop.contact}`,
  );
}

function variantText(
  { id, options, price, available, availableOn }: GiftVariant,
  locale: string,
  withNames: boolean,
): string {
  const stock = stockText(available, availableOn, locale);
  return row(
    withNames ? JSON.stringify(options) : formatOptions(options),
    formatMoney(price, locale),
    stock,
    `variantId: ${id}`,
  );
}

export function zoneText(
  { countries, price, freeOver, workingDays }: ShopFacts["shipping"][number],
  locale: string,
): string {
  const t = resultMessages(locale);
  const where = countries.map((code) => (code === EVERYWHERE_ELSE ? t("everywhereElse") : code)).join(", ");
  return row(
    `${t("shipping")} (${where}): ${formatMoney(price, locale)}`,
    freeOver && t("freeOver", { amount: formatMoney(freeOver, locale) }),
    t("workingDays", { count: workingDays }),
  );
}
