import type { Language } from "@/lib/contracts/language";
import { type Interest, INTERESTS, splitList } from "../interests";
import { vagueNames } from "./common-words";
import { type Fit, matcherOf, type NameMatch, NameMatcher } from "./name-matcher";
import { covers, type Token } from "./tokens";

export interface InterestMatch extends NameMatch<Interest> {
  /** It names only a part of the interest, as "pandas" does of wildlife. */
  narrow: boolean;
  /** The name is also an everyday word. */
  vague: boolean;
}

const names = matcherOf(INTERESTS, (interest, language) => [
  ...splitList(interest.names[language]),
  ...splitList(language === "en" ? interest.topics : ""),
]);
const topics = matcherOf(INTERESTS, (interest) => splitList(interest.topics));
const otherSenses = matcherOf(INTERESTS, (interest) => splitList(interest.not));

/** A kind that several interests list belongs to the one that ranks it highest. */
export const kinds = new NameMatcher<Interest>((language) =>
  INTERESTS.flatMap((interest) => splitList(interest.kinds[language]).map((kind, rank) => ({ kind, rank, interest })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ kind, interest }) => [kind, interest]),
);

/** The interests that a text names in one language. "Hot dogs" names none. */
export function findInterests(tokens: readonly Token[], language: Language, loosest: Fit): InterestMatch[] {
  const falseMatches = language === "en" ? otherSenses.find(tokens, language) : [];
  return names
    .find(tokens, language, loosest)
    .filter(
      (match) =>
        !falseMatches.some((other) => other.value === match.value && covers(other, match) && !covers(match, other)),
    )
    .map((match) => {
      const name = tokens.slice(match.start, match.end);
      const narrow = topics.named(name, ["en"]) === match.value;
      return { ...match, narrow, vague: vagueNames.named(name, [language]) ?? false };
    });
}
