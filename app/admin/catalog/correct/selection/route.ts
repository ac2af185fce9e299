import { action, back } from "@/app/admin/_lib/route-guard";
import { correctGifts } from "@/lib/catalog/corrections";
import { id } from "@/lib/contracts/fields";
import { catalogMessages } from "@/lib/i18n/messages";
import { findMatching } from "../../catalog-query";
import { onlyParts, readCorrection, refusalOfCorrection } from "../read-correction";

export const POST = action(async (form, visit) => {
  const change = onlyParts(readCorrection(form, visit), (part) => form.has("change", part));
  const ids = form.has("everyMatch")
    ? (await findMatching(visit, form, 0, Infinity)).ids
    : form.getAll("id").filter((given) => id.safeParse(given).success);
  if (ids.length === 0 || Object.keys(change).length === 0)
    return { problem: catalogMessages(visit.locale)("nothingToChange") };
  const refusal = refusalOfCorrection(change, visit);
  if (refusal) return refusal;
  await correctGifts(visit.shop.db, ids, change);
  return back(form, "corrected");
});
