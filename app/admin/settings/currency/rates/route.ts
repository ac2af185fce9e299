import { numberIn } from "@/app/admin/_lib/fields";
import { action } from "@/app/admin/_lib/route-guard";
import { settingsMessages } from "@/lib/i18n/messages";
import { repeated } from "@/lib/shop/check-settings";
import { saveChecked } from "../../save-checked";

export const POST = action(async (form, visit) => {
  const pairs = form.getAll("from").map((from, row) => `${from}/${form.getAll("to")[row]}`);
  const twice = repeated(pairs);
  if (twice) return { problem: settingsMessages(visit.locale)("rateTwice", { pair: twice }) };
  const rates = Object.fromEntries(pairs.map((pair, row) => [pair, numberIn(form.getAll("rate")[row])]));
  return saveChecked({ rates }, form, visit);
});
