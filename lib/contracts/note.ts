export const NOTE_FIELDS = ["kind", "interests", "occasions", "suits", "style", "contains"] as const;

export type NoteField = (typeof NOTE_FIELDS)[number];

/** What a product is as a gift. The lists are in the catalog's language, but for `contains`, which has our fixed ids. */
export type Note = Record<NoteField, string[]>;

export function noteOf(listOf: (field: NoteField) => string[]): Note {
  return Object.fromEntries(NOTE_FIELDS.map((field) => [field, listOf(field)])) as Note;
}
