import type { Language } from "@/lib/contracts/language";
import { type Interest, INTERESTS, interestWords } from "../interests";
import { splitList } from "../text/lists";
import { type Fit, matcherOf, type NameMatch, NameMatcher } from "../text/name-matcher";
import { covers, type Token } from "../text/tokens";
import { wordsOf } from "../vocabulary";

export interface InterestMatch extends NameMatch<Interest> {
  /** It names only a part of the interest, as "pandas" does of wildlife. */
  narrow: boolean;
  /** The name is also an everyday word. */
  vague: boolean;
}

function listed(...fields: ("names" | "topics" | "not")[]): NameMatcher<Interest> {
  return matcherOf(INTERESTS, (interest, language) =>
    fields.flatMap((field) => splitList(interestWords(interest, language)[field])),
  );
}

function wordList(field: "padding" | "vagueNames"): NameMatcher<true> {
  return new NameMatcher((language) => splitList(wordsOf(language)[field]).map((word) => [word, true]));
}

const [names, otherSenses] = [listed("names", "topics"), listed("not")];
export const topicNames = listed("topics");
export const [padding, vagueNames] = [wordList("padding"), wordList("vagueNames")];

/** A kind that several interests list belongs to the one that ranks it highest. */
export const kinds = new NameMatcher<Interest>((language) =>
  INTERESTS.flatMap((interest) =>
    splitList(interestWords(interest, language).kinds).map((kind, rank) => ({ kind, rank, interest })),
  )
    .sort((a, b) => a.rank - b.rank)
    .map(({ kind, interest }) => [kind, interest]),
);

/** Every interest that lists a kind of product which the text names. */
export function interestsServedBy(tokens: readonly Token[], language: Language): Interest[] {
  return (["plural", "compound"] as const).flatMap((fit) =>
    kinds.findAll(tokens, language, fit).flatMap(({ values }) => values),
  );
}

/** The interests that a text names in one language. "Hot dogs" names none. */
export function findInterests(tokens: readonly Token[], language: Language, loosest: Fit): InterestMatch[] {
  const falseMatches = otherSenses.find(tokens, language);
  return names
    .find(tokens, language, loosest)
    .filter(
      (match) =>
        !falseMatches.some((other) => other.value === match.value && covers(other, match) && !covers(match, other)),
    )
    .map((match) => {
      const name = tokens.slice(match.start, match.end);
      const narrow = topicNames.named(name, [language]) === match.value;
      return { ...match, narrow, vague: vagueNames.named(name, [language]) ?? false };
    });
}
