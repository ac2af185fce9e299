import { type Language, LANGUAGES } from "@/lib/contracts/language";
import { ALLERGENS, substanceLabel } from "@/lib/taxonomy/substances";
import { normalise } from "@/lib/taxonomy/text/words";

/** The allergens that the taxonomy knows, each with its name in that language. */
export function allergenNames(language: Language): { id: string; name: string }[] {
  return ALLERGENS.map((id) => ({ id, name: substanceLabel(id, language) }));
}

/** The allergen that a word is the name of. A narrower word, such as "peanuts", gives none and so is kept as it is. */
export function allergenNamed(word: string): string | undefined {
  return LANGUAGES.flatMap(allergenNames).find(({ name }) => normalise(name) === normalise(word))?.id;
}
