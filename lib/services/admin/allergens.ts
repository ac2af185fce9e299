import type { Language } from "@/lib/contracts/language";
import { parseRow } from "@/lib/taxonomy/row";
import { SUBSTANCES } from "@/lib/taxonomy/substances";
import { normalise } from "@/lib/taxonomy/text/words";

const ALLERGENS = SUBSTANCES.filter(({ allergen }) => allergen).map(({ id, names }) => ({
  id,
  names: parseRow(names),
}));

/** The allergens that the taxonomy knows, each with its name in that language. */
export function allergenNames(language: Language): { id: string; name: string }[] {
  return ALLERGENS.map(({ id, names }) => ({ id, name: names[language][0] ?? id }));
}

/** The allergen that a word is the name of. A narrower word, such as "peanuts", gives none and so is kept as it is. */
export function allergenNamed(word: string): string | undefined {
  const isLabel = ([label = ""]: string[]): boolean => normalise(label) === normalise(word);
  return ALLERGENS.find(({ names }) => Object.values(names).some(isLabel))?.id;
}
