import { UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";
import { categoryPath } from "@/lib/facts/listing";
import type { GiftIndex } from "../index/gift-index";
import type { Matches } from "../index/matches";
import { findMatches, phrasesOf } from "./find";
import { interestsOf } from "./gift-interests";
import { interestMatches } from "./widen";

const WEIGHT = { interest: 0.6, kind: 0.4, category: 0.35, title: 0.8 };
const MOST_INTERESTS = 3;
const LEAST_LIKENESS = 0.2;

/** The gifts that share an interest, a kind, a category or telling words with one gift. */
export function similarMatches(index: GiftIndex, giftId: string): Matches {
  const source = index.numberOf(giftId);
  // One that has sold out or been retired is just the gift for which a shopper wants another like it.
  if (source === undefined || !["live", "retired"].includes(index.status.at(source))) {
    throw new UserError(`No gift on sale has the id ${quote(giftId)}.`, "Use an id from recommend_gifts.", {
      code: "not_on_sale",
      facts: { giftId },
    });
  }
  const { title } = index.records.get(source);
  const interests = interestsOf(index, source).slice(0, MOST_INTERESTS);
  const shared = [
    {
      matches: findMatches(
        index,
        phrasesOf(index, [{ text: title, language: index.language, as: "product", weight: 1 }]),
      ),
      weight: WEIGHT.title,
    },
    ...interests.map(({ interest, score }) => ({
      matches: interestMatches(index, interest),
      weight: WEIGHT.interest * (score / (interests[0]?.score ?? 1)) ** 2,
    })),
  ];

  const { first: likeness } = index.tallies;
  const agree = (gift: number, weight: number): void => likeness.add(gift, (1 - likeness.of(gift)) * weight);
  for (const { matches, weight } of shared) matches.forEach((gift, score) => agree(gift, weight * score));
  const [{ kind }, category] = [index.facts.at(source), index.category.at(source)];
  if (kind)
    index.facts.forEachWhere(
      (facts) => facts.kind === kind,
      (gift) => agree(gift, WEIGHT.kind),
    );
  if (categoryPath(category).length > 0)
    index.category.forEachWhere(
      (its) => its === category,
      (gift) => agree(gift, WEIGHT.category),
    );
  return likeness.toMatches((gift, score) => (gift !== source && score >= LEAST_LIKENESS ? score : 0));
}
