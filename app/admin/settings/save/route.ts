import { field, numberIn } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { withScheme } from "@/app/admin/_lib/web-address";
import { settingsMessages } from "@/lib/i18n/messages";
import { hasStripe } from "@/lib/payments/stripe-client";
import type { SettingsChange } from "@/lib/shop/settings";
import { SETTING_KEYS } from "@/lib/shop/settings-schema";
import { saveChecked } from "../save-checked";

/** Room for a phone's photo, so that it is refused as a picture and not as a form. */
const MOST_BYTES = 20 * 1024 * 1024;

/** Saves each setting that the form has a field for. A blank one goes back to its default. */
export const POST = action(async (form, visit) => {
  const change: SettingsChange = {};
  for (const key of SETTING_KEYS.filter((key) => form.has(key) || form.has("remove", key))) {
    const text = field(form, key);
    const isNoFile = (key === "icon" || key === "logo") && !text && !form.has("remove", key);
    if (!isNoFile)
      change[key] = !text ? null : key === "url" ? withScheme(text) : key === "taxRate" ? numberIn(text) : text;
  }
  if (change.checkout === "stripe" && !hasStripe(visit.shop.env))
    return { problem: settingsMessages(visit.locale)("stripeNeedsKeys") };
  return saveChecked(change, form, visit);
}, MOST_BYTES);
