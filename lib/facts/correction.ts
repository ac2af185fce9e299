import { entryById, namesOf } from "@/lib/taxonomy/glossary";
import { isEdible } from "@/lib/taxonomy/goods";
import { ALLERGENS } from "@/lib/taxonomy/substances";
import type { Audience, Inference } from "./facts";
import { inferFacts } from "./infer";

/** What the merchant says that a product is. */
export interface Nature {
  /** The id of a kind in the glossary. */
  kind?: string;
  audience?: Audience;
  occasions?: string[];
}

/** Unlike a note, the merchant's word replaces what the text shows, and so may lift a restriction. */
export function withCorrection(inferred: Inference, { kind, audience, occasions }: Nature): Inference {
  const inference = kind ? asKind(inferred, kind) : inferred;
  const { madeFor } = inference;
  return {
    ...inference,
    ...(audience && { audience, maxAge: null }),
    madeFor: {
      people: audience ? [] : madeFor.people,
      // It stays bound to the occasion in its title only if the merchant names no other.
      occasions: occasions?.some((id) => !madeFor.occasions.includes(id)) ? [] : madeFor.occasions,
      age: madeFor.age,
    },
  };
}

function asKind(inference: Inference, kind: string): Inference {
  const entry = entryById(kind);
  if (!entry) return inference;
  const named = inferFacts(
    { title: namesOf(entry, "en").same[0] ?? kind, category: null, tags: [], description: "" },
    "en",
  );
  // Rum truffles hold rum whatever they are called, but a "Merlot" that is a scarf holds none.
  const wasMistaken = named.form !== null && !isEdible(named.form) && isEdible(inference.form);
  const lifted = [inference.kind, inference.group, ...(wasMistaken ? ["alcohol", ...ALLERGENS] : [])];
  const kept = (ids: string[]): string[] => ids.filter((id) => !lifted.includes(id));
  const added = (ids: string[]): string[] => ids.filter((id) => !inference.freeOf.includes(id));
  return {
    ...inference,
    kind,
    group: named.group,
    form: named.form,
    supply: named.supply,
    contains: [...new Set([...kept(inference.contains), ...added(named.contains)])].sort(),
    mayContain: [...new Set([...kept(inference.group ? inference.mayContain : []), ...added(named.mayContain)])],
  };
}
