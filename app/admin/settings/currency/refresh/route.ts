import { isUserError } from "@/lib/contracts/errors";
import { settingsMessages } from "@/lib/i18n/messages";
import { refreshRates } from "@/lib/shop/refresh-rates";
import { action, back } from "@/app/admin/_lib/route-guard";

export const POST = action(async (form, { shop, locale }) => {
  try {
    await refreshRates(shop.db, shop.env.RATES_URL);
  } catch (error) {
    if (isUserError(error)) return { problem: settingsMessages(locale)("ratesFailed"), status: 502 };
    throw error;
  }
  return back(form, "ratesRefreshed");
});
