import { settingsMessages } from "@/lib/i18n/messages";
import { saveSettings } from "@/lib/shop/settings";
import { merchantSettings } from "@/lib/shop/settings-schema";
import { numberIn } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";

export const POST = action(async (form, { shop, locale }) => {
  const rows = form
    .getAll("from")
    .map((from, row) => ({ from, to: form.getAll("to")[row], rate: form.getAll("rate")[row] }));
  const rates = Object.fromEntries(rows.map(({ from, to, rate }) => [`${from}/${to}`, numberIn(rate)]));
  if (rows.some(({ from, to }) => from === to) || !merchantSettings.shape.rates.safeParse(rates).success) {
    return { problem: settingsMessages(locale)("badRate") };
  }
  await saveSettings(shop.db, { rates });
  return back(form, "saved");
});
