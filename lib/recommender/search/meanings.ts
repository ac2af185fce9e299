import type { Language } from "@/lib/contracts/language";
import { type Concept, understand } from "@/lib/taxonomy/concept";
import { type Occasion, type Resolution, resolveOccasion, resolveSegment } from "@/lib/taxonomy/resolve";
import { memoise } from "@/lib/taxonomy/text/memo";

const MOST_REMEMBERED = 5000;

/** The languages of one request. */
export interface Languages {
  shopper: Language;
  catalog: Language;
}

// What words mean does not depend on the catalog, and shoppers use the same few thousand again and again.
const concepts = memoise(MOST_REMEMBERED, (key) =>
  understand(key.slice(4), key.slice(0, 2) as Language, key.slice(2, 4) as Language),
);
const segments = memoise(MOST_REMEMBERED, (key) => resolveSegment(key.slice(2), key.slice(0, 2) as Language));
const occasions = memoise(MOST_REMEMBERED, (key) => resolveOccasion(key.slice(2), key.slice(0, 2) as Language) ?? null);

export function conceptOf(text: string, { shopper, catalog }: Languages): Concept {
  return concepts(shopper + catalog + text);
}

export function segmentOf(text: string, { shopper }: Languages): Resolution {
  return segments(shopper + text);
}

export function occasionOf(text: string, { shopper }: Languages): Occasion | undefined {
  return occasions(shopper + text) ?? undefined;
}
