import { field } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";
import { correctGifts } from "@/lib/catalog/corrections";
import { findGifts } from "@/lib/catalog/find-gifts";
import { readPersonalFields } from "@/lib/contracts/personalisation";
import { catalogMessages } from "@/lib/i18n/messages";
import { plainLine } from "@/lib/orders/plain-text";

/** An empty field is an answer too: the buyer supplies nothing. */
export const POST = action(async (form, { shop, storefront, locale }) => {
  const t = catalogMessages(locale);
  const gifts = await findGifts(shop.db, storefront, form.getAll("id").slice(0, 100).map(plainLine));
  const personalisation = readPersonalFields(plainLine(field(form, "personalisation")));
  if (gifts.size === 0) return { problem: t("tickSome") };
  if (!personalisation) return { problem: t("badPersonalisation"), field: "personalisation" };
  await correctGifts(shop.db, [...gifts.keys()], { personalisation });
  return back(form, "corrected");
});
