import { Filters } from "./filters";
import type { GiftRequest } from "./request";
import { findMatches, type Phrase, phrasesOf } from "./search/find";
import { findWished } from "./search/find-wished";
import { likeliestLanguage } from "./search/phrase";
import { readWishes } from "./wishes";

const MOST_IDEAS = 12;
const FROM_EACH_WISH = 3;
/** A gift that scores less has the words only in passing. */
const CLEAR_SCORE = 0.55;

/** Of the request's own ideas and of those that the taxonomy has for its wishes, the ones that this shop can serve. */
export function ideasInStock(request: GiftRequest): string[] {
  const { index, input, language } = request;
  const filters = new Filters(request);
  const isInStock = (phrase: Phrase): boolean =>
    findMatches(index, [{ ...phrase, weight: 1 }]).some((gift, score) => score >= CLEAR_SCORE && filters.passes(gift));
  const own = phrasesOf(
    index,
    (input.ideas ?? []).map((text) => ({
      text,
      language: likeliestLanguage(text, language, index.language),
      as: "theme",
      weight: 1,
    })),
  );
  const { leading } = findWished(request, readWishes({ ...request, input: { ...input, ideas: [] } }));
  const supplied = leading.flatMap(({ phrases }) =>
    phrases.filter((phrase) => phrase.as === "kind" && isInStock(phrase)).slice(0, FROM_EACH_WISH),
  );
  return [...new Set([...own.filter(isInStock), ...supplied].map(({ text }) => text))].slice(0, MOST_IDEAS);
}
