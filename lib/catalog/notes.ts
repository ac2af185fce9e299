import { createHash } from "node:crypto";
import { type Note, noteOf } from "@/lib/contracts/note";
import { clip } from "@/lib/contracts/text";
import { countChange } from "@/lib/platform/changes";
import type { Database, Queries } from "@/lib/platform/database/database";
import type { StoredGift } from "./gift";

/** A merchant's own note is never written over by a model. */
export type Author = "model" | "import" | "merchant";

export interface StoredNote {
  note: Note;
  author: Author;
  textHash: string;
}

type Described = Pick<StoredGift, "id" | "title" | "category" | "tags" | "description">;

const [MOST_ENTRIES, LONGEST_ENTRY] = [12, 60];
const BATCH_SIZE = 250;

export function textHashOf({ title, category, tags, description }: Described): string {
  return createHash("sha256")
    .update(JSON.stringify([title, category, tags, description]))
    .digest("base64url")
    .slice(0, 16);
}

export async function readNotes(db: Queries, gifts: readonly { id: string }[]): Promise<Map<string, StoredNote>> {
  const rows = await db.note.findMany({ where: { giftId: { in: gifts.map(({ id }) => id) } } });
  return new Map(
    rows.map(({ giftId, value, author, textHash }) => [
      giftId,
      { note: JSON.parse(value) as Note, author: author as Author, textHash },
    ]),
  );
}

export async function saveNotes(
  db: Database,
  notes: readonly { gift: Described; note: Note }[],
  author: Author,
): Promise<void> {
  for (let start = 0; start < notes.length; start += BATCH_SIZE) {
    const batch = notes.slice(start, start + BATCH_SIZE);
    await db.$transaction(async (tx) => {
      await countChange(tx, "notes");
      const stored = await readNotes(
        tx,
        batch.map(({ gift }) => gift),
      );
      const data = batch.flatMap(({ gift, note }) => {
        const before = stored.get(gift.id);
        // The merchant may have written one while the model was at work.
        if (author === "model" && before?.author === "merchant") return [];
        // Only the merchant lifts a restriction, where they can see it.
        const contains = [...note.contains, ...(author === "merchant" ? [] : (before?.note.contains ?? []))];
        return {
          giftId: gift.id,
          value: JSON.stringify(bounded({ ...note, contains })),
          author,
          textHash: textHashOf(gift),
        };
      });
      await tx.note.deleteMany({ where: { giftId: { in: data.map((row) => row.giftId) } } });
      await tx.note.createMany({ data });
    });
  }
}

/** Every id of `contains` is kept, since each is a restriction. */
function bounded(note: Note): Note {
  return noteOf((field) => {
    const entries = [
      ...new Set(note[field].flatMap((entry) => clip(entry.replace(/[\s\p{Cc}]+/gu, " ").trim(), LONGEST_ENTRY) || [])),
    ];
    return field === "contains" ? entries : entries.slice(0, MOST_ENTRIES);
  });
}
