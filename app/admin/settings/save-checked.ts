import { back, type Outcome } from "@/app/admin/_lib/route-guard";
import type { Visit } from "@/app/admin/_lib/visit";
import { checkSettings } from "@/lib/shop/check-settings";
import { saveSettings, type SettingsChange } from "@/lib/shop/settings";

/** Saves all of the change, or says why none of it. */
export async function saveChecked(
  change: SettingsChange,
  form: URLSearchParams,
  { shop, storefront, locale }: Visit,
): Promise<Outcome> {
  const refusal = await checkSettings(change, storefront.settings, locale);
  if (refusal) return refusal;
  await saveSettings(shop.db, change);
  return back(form, "saved");
}
