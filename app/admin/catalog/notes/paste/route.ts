import { field } from "@/app/admin/_lib/fields";
import { link } from "@/app/admin/_lib/links";
import { action } from "@/app/admin/_lib/route-guard";
import { noteMessages } from "@/lib/i18n/messages";
import { importNotes } from "@/lib/notes/exchange";
import { readNoteTable } from "@/lib/notes/table";

export const POST = action(async (form, { shop, locale }) => {
  const t = noteMessages(locale);
  const table = readNoteTable(field(form, "answer"));
  if (!table) return { problem: t("noTable"), field: "answer" };
  if (table.doubt) return { problem: t("unknownColumn", table.doubt), field: "answer" };
  const { saved, unknownIds, unknownContents } = await importNotes(shop, table.rows);
  if (saved === 0) return { problem: t("noRows"), field: "answer" };
  const skipped = unknownIds.length + new Set(unknownContents.map(({ id }) => id)).size;
  return {
    location: link("/admin/catalog/notes", {
      saved: String(saved),
      skipped: skipped > 0 ? String(skipped) : undefined,
    }),
  };
});
