import { isUserError } from "@/lib/contracts/errors";
import { settingsMessages } from "@/lib/i18n/messages";
import { readBodyBytes } from "@/lib/platform/request-body";
import { iconFromBytes, MAX_ICON_BYTES } from "@/lib/shop/icon";
import { saveSettings } from "@/lib/shop/settings";
import { guarded } from "@/app/admin/_lib/route-guard";

export const POST = guarded(async (request, { shop, locale }) => {
  const refusal = { problem: settingsMessages(locale)("badIcon") };
  const bytes = await readBodyBytes(request, MAX_ICON_BYTES);
  if (!bytes) return refusal;
  try {
    await saveSettings(shop.db, { icon: iconFromBytes(bytes) });
  } catch (error) {
    if (isUserError(error)) return refusal;
    throw error;
  }
  return { location: "/admin/settings?done=saved" };
});
