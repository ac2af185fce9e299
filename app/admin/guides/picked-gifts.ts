import type { Visit } from "@/app/admin/_lib/visit";
import type { PickedGift } from "@/components/admin/gift-picker";
import { findGifts } from "@/lib/catalog/find-gifts";
import { buyableVariants, cheapestVariant } from "@/lib/catalog/gift";
import { toMoney } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";
import { catalogMessages } from "@/lib/i18n/messages";

/** A product that has left the catalog keeps its place, since a later import may bring it back. */
export async function pickedGifts({ shop, storefront, locale }: Visit, ids: string[]): Promise<PickedGift[]> {
  const t = catalogMessages(locale);
  const found = await findGifts(shop.db, storefront, ids);
  return ids.map((id) => {
    const gift = found.get(id);
    const price = gift && buyableVariants(gift).length > 0 && toMoney(cheapestVariant(gift).price, storefront.currency);
    const note =
      gift?.status !== "live" ? t(gift?.status ?? "retired") : price ? formatMoney(price, locale) : t("soldOut");
    return { id, title: gift?.title || id, image: gift?.images[0] ?? null, note };
  });
}
