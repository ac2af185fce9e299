import { settingsMessages } from "@/lib/i18n/messages";
import { saveSettings } from "@/lib/shop/settings";
import { merchantSettings } from "@/lib/shop/settings-schema";
import { commaList, numberIn } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";

export const POST = action(async (form, { shop, locale }) => {
  const zones = form.getAll("countries").map((countries, row) => ({
    countries: commaList(countries),
    price: numberIn(form.getAll("price")[row]),
    freeOver: numberIn(form.getAll("freeOver")[row]),
    workingDays: numberIn(form.getAll("workingDays")[row]),
  }));
  const [issue] = merchantSettings.shape.zones.safeParse(zones).error?.issues ?? [];
  if (issue)
    return { problem: settingsMessages(locale)("badZone", { row: Number(issue.path[0] ?? zones.length - 1) + 1 }) };
  await saveSettings(shop.db, { zones });
  return back(form, "saved");
});
