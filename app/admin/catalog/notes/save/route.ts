import { commaList, field } from "@/app/admin/_lib/fields";
import { action, back } from "@/app/admin/_lib/route-guard";
import { noteOf } from "@/lib/contracts/note";
import { catalogMessages } from "@/lib/i18n/messages";
import { importNotes } from "@/lib/notes/exchange";

export const POST = action(async (form, { shop, locale }) => {
  const lists = noteOf((name) => (name === "contains" ? form.getAll(name) : commaList(field(form, name))));
  const { saved } = await importNotes(shop, [{ id: field(form, "id"), lists }], "merchant");
  return saved > 0 ? back(form, "saved") : { problem: catalogMessages(locale)("notFound") };
});
