import { field } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";
import { correctGifts } from "@/lib/catalog/corrections";
import { catalogMessages } from "@/lib/i18n/messages";
import { allergenNamed } from "@/lib/services/admin/allergens";
import { currentValues, openGift } from "../../gift/open-gift";
import { onlyParts, readCorrection, refusalOfCorrection } from "../read-correction";

/** What the merchant left as it was goes on following the file. With no fields at all, every correction is undone. */
export const POST = action(async (form, visit) => {
  const opened = await openGift(visit, field(form, "id"));
  if (!opened) return { problem: catalogMessages(visit.locale)("notFound") };
  const [before, after] = [currentValues(opened), readCorrection(form, visit)];
  if (form.has("interests")) after.interests ??= [];
  // Saving the interests that were found is how a merchant says that a supposed spare part is a gift.
  const isConfirmed = opened.explanation.caveats.includes("notAGift") && Boolean(after.interests?.length);
  const change = onlyParts(
    after,
    (part) => comparable(after[part]) !== comparable(before[part]) || (part === "interests" && isConfirmed),
  );
  const refusal = refusalOfCorrection(change, visit);
  if (refusal) return refusal;
  await correctGifts(visit.shop.db, [opened.gift.id], change);
  return back(form, "corrected");
});

function comparable(value: string[] | string | number | boolean | null | undefined): string {
  return JSON.stringify(
    Array.isArray(value) ? value.map((word) => allergenNamed(word) ?? word).sort() : (value ?? null),
  );
}
