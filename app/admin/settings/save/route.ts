import { settingsMessages } from "@/lib/i18n/messages";
import { hasStripe } from "@/lib/payments/stripe-client";
import { saveSettings } from "@/lib/shop/settings";
import { merchantSettings, SETTING_KEYS } from "@/lib/shop/settings-schema";
import { field } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";
import { withScheme } from "@/app/admin/_lib/web-address";

/** Saves each setting that the form has a field for. A blank one goes back to its default. */
export const POST = action(async (form, { shop, locale }) => {
  const t = settingsMessages(locale);
  const change: Record<string, string | null> = {};
  for (const key of SETTING_KEYS.filter((key) => form.has(key))) {
    const value = key === "url" ? withScheme(field(form, key)) : field(form, key);
    if (value && !merchantSettings.shape[key].safeParse(value).success) {
      return { problem: key === "url" ? t("badUrl") : t("badValue", { label: t(key) }), field: key };
    }
    change[key] = value || null;
  }
  if (change.checkout === "stripe" && !hasStripe(shop.env)) {
    return { problem: t("stripeNeedsKeys") };
  }
  await saveSettings(shop.db, change);
  return back(form, "saved");
});
