import { action } from "@/app/admin/_lib/route-guard";
import { saveSettings } from "@/lib/shop/settings";

export const POST = action(async (form, { shop }) => {
  await saveSettings(shop.db, { writesNotes: form.has("on"), notesFailure: null });
  return { location: "/admin/catalog/notes" };
});
