import type { Language } from "@/lib/contracts/language";
import { type Occasion, OCCASIONS } from "../occasions";
import { type Relationship, RELATIONSHIPS } from "../relationships";
import { splitList } from "../text/lists";
import { languagesFor, matcherOf, type NameMatcher } from "../text/name-matcher";
import { longestSpans, tokenise } from "../text/tokens";
import { wordsOf } from "../vocabulary";

export const occasionNames = matcherOf(OCCASIONS, ({ id }, language) =>
  splitList(wordsOf(language).occasions[id]?.names),
);
export const relationshipNames = matcherOf(RELATIONSHIPS, ({ key }, language) =>
  splitList(wordsOf(language).relationships[key]),
);

function namesIn<Value>(names: NameMatcher<Value>, text: string, expected: Language): Value[] {
  const { tokens } = tokenise(text);
  const languages = languagesFor(tokens, expected);
  const whole = names.named(tokens, languages);
  if (whole) return [whole];
  return longestSpans(languages.flatMap((language) => names.find(tokens, language))).map((match) => match.value);
}

/** The occasion that an id or a few words name: "new_year", "her 30th birthday", "Noël". */
export function resolveOccasion(text: string, language: Language = "en"): Occasion | undefined {
  return OCCASIONS.find(({ id }) => id === text) ?? namesIn(occasionNames, text, language)[0];
}

/** The relationship that an id or a few words name. Of several, as in "friend and client", the most reserved counts. */
export function resolveRelationship(text: string, language: Language = "en"): Relationship | undefined {
  const known = RELATIONSHIPS.find(({ id }) => id === text);
  if (known) return known;
  const found = namesIn(relationshipNames, text, language);
  return found.find(({ child }) => child) ?? found.find(({ closeness }) => closeness === "professional") ?? found[0];
}
