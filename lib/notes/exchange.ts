import type { StoredGift } from "@/lib/catalog/gift";
import { readNotes, saveNotes } from "@/lib/catalog/notes";
import { findStoredGifts } from "@/lib/catalog/stored-gifts";
import type { ShopContext } from "@/lib/catalog/storefront";
import { NOTE_FIELDS, type Note, noteOf } from "@/lib/contracts/note";
import { clip } from "@/lib/contracts/text";
import { csvFile } from "@/lib/platform/csv";
import { notedGifts } from "./products";
import { CONTAINS_IDS } from "./prompt";
import { NOTES_HEADER, type NoteRow } from "./table";

export interface NoteImport {
  saved: number;
  /** Ids that the catalog lacks. */
  unknownIds: string[];
  /** Entries of `contains` that are none of our ids. Their rows are not saved, since a restriction would be lost. */
  unknownContents: { id: string; entry: string }[];
  /** Entries of `contains` that a row no longer has. They stay, since only the product's own page lifts one. */
  keptContents: { id: string; entry: string }[];
}

const BATCH_SIZE = 250;

/** Every product on sale, with its text beside its note, for a person or an assistant to fill in. */
export function exportNotes(shop: ShopContext): AsyncIterable<string> {
  async function* rows(): AsyncGenerator<(string | null)[]> {
    for await (const { gift, stored } of notedGifts(shop)) {
      yield [
        gift.id,
        gift.title,
        gift.category,
        clip(gift.description, 800),
        ...NOTE_FIELDS.map((field) => stored?.note[field].join(", ") ?? ""),
      ];
    }
  }
  return csvFile(NOTES_HEADER, rows());
}

/** A column that the table lacks stays as it is, and so does the note of a row with nothing in it. */
export async function importNotes(
  shop: ShopContext,
  rows: NoteRow[],
  author: "import" | "merchant" = "import",
): Promise<NoteImport> {
  const { catalog } = await shop.storefront();
  const report: NoteImport = { saved: 0, unknownIds: [], unknownContents: [], keptContents: [] };
  const filled = rows.filter(({ lists }) => author === "merchant" || Object.values(lists).flat().length > 0);
  const latest = [...new Map(filled.map((row) => [row.id, row])).values()];
  const notes: { gift: StoredGift; note: Note }[] = [];
  for (let start = 0; start < latest.length; start += BATCH_SIZE) {
    const batch = latest.slice(start, start + BATCH_SIZE);
    const gifts = catalog
      ? await findStoredGifts(
          shop.db,
          catalog.id,
          batch.map(({ id }) => id),
        )
      : [];
    const before = await readNotes(shop.db, gifts);
    for (const { id, lists } of batch) {
      const gift = gifts.find((each) => each.id === id);
      const contains = lists.contains?.map((entry) => entry.toLowerCase().replaceAll(" ", "_"));
      const unknown = contains?.filter((entry) => !CONTAINS_IDS.includes(entry)) ?? [];
      const stored = before.get(id);
      const note = noteOf((field) => (field === "contains" ? contains : lists[field]) ?? stored?.note[field] ?? []);
      const dropped =
        author === "merchant" ? [] : (stored?.note.contains ?? []).filter((entry) => !note.contains.includes(entry));
      report.keptContents.push(...dropped.map((entry) => ({ id, entry })));
      // An export that comes back unchanged must not turn the merchant's notes into someone else's.
      const isKept = stored?.author === "merchant" && JSON.stringify(stored.note) === JSON.stringify(note);
      if (!gift) report.unknownIds.push(id);
      else if (unknown.length > 0) report.unknownContents.push(...unknown.map((entry) => ({ id, entry })));
      else if (++report.saved && !isKept) notes.push({ gift, note });
    }
  }
  await saveNotes(shop.db, notes, author);
  return report;
}
