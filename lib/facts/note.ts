import type { Note } from "@/lib/contracts/note";
import { languageOf } from "@/lib/contracts/language";
import { resolveOccasion, resolveRelationship } from "@/lib/taxonomy/resolve";
import { PERSONAL } from "@/lib/taxonomy/substances";
import type { Inference } from "./facts";
import { inferFacts } from "./infer";

/**
 * Adds what a note says to what the text shows. A note can only add restrictions, since a product's own text, which
 * a model reads to write it, must have no way to lift one.
 */
export function withNote(inference: Inference, note: Note | undefined, catalogLanguage: string): Inference {
  if (!note) return inference;
  const language = languageOf(catalogLanguage);
  const named = inferFacts({ title: note.kind.join(", "), category: null, tags: [], description: "" }, catalogLanguage);
  // "Cake" says nothing against a text that says "gluten free".
  const shown = (ids: string[]): string[] => (named.group ? ids.filter((id) => !inference.freeOf.includes(id)) : []);
  const people = note.suits.map((text) => resolveRelationship(text, language));
  const isForPartner = people.length > 0 && people.every((each) => each?.closeness === "partner");
  const isForChild =
    people.length > 0 && people.every((each) => each?.child ?? each?.younger) && people.some((each) => each?.child);
  const occasions = note.occasions.map((text) => resolveOccasion(text, language));
  // What is made for a funeral is excused there from being too personal, and a note must not earn it that.
  const isSolemn = occasions.every((each) => each?.solemn) && !inference.contains.some((id) => PERSONAL.includes(id));
  const solemn = isSolemn ? occasions.flatMap((each) => each?.id ?? []) : [];
  const { madeFor } = inference;
  return {
    ...inference,
    kind: inference.group ? inference.kind : named.kind,
    contains: [
      ...new Set([
        ...inference.contains,
        ...shown(named.contains),
        ...note.contains,
        ...(isForPartner ? ["intimate"] : []),
      ]),
    ].sort(),
    mayContain: [...new Set([...inference.mayContain, ...shown(named.mayContain)])],
    audience: isForChild && inference.audience === "anyone" ? "child" : inference.audience,
    madeFor: {
      ...madeFor,
      people: isForPartner && madeFor.people.length === 0 ? ["partner"] : madeFor.people,
      occasions: madeFor.occasions.length > 0 ? madeFor.occasions : solemn,
    },
  };
}
