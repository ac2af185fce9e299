import { RELEVANCE_FLOOR } from "@/lib/taxonomy/classification/interests";
import { thingById } from "@/lib/taxonomy/things";
import { type GiftIndex, wordsOf } from "../index/gift-index";
import { thingTerm } from "../index/index-text";
import { FULL_SCORE, type Matches, MatchesBuilder } from "../index/matches";
import { FIELD, FIELD_BITS } from "../index/postings";
import { ROLE_BITS } from "../index/title-terms";

const WEIGHT = { interest: 0.62, thing: 0.42, category: 0.42, words: 0.6 };
const MOST_INTERESTS = 3;

/** The gifts that share an interest, a kind, a category or telling words with one gift. */
export function similarMatches(index: GiftIndex, source: number): Matches {
  const { postings, categoryOf } = index;
  const likeness = index.scratch.lifts.fill(0);
  const agree = (gift: number, weight: number): void => {
    const before = likeness[gift] as number;
    likeness[gift] = before + (1 - before) * weight;
  };

  addSharedWords(index, source, likeness);
  const record = index.records.get(source);
  const interests = index.interests.correctionOf(source)?.map((id) => ({ id, score: 1 })) ?? record.interests;
  for (const { id, score } of interests.slice(0, MOST_INTERESTS)) {
    const { gifts, scores } = index.interests.of(id);
    const weight = WEIGHT.interest * (score / (interests[0]?.score ?? 1)) ** 2;
    gifts.forEach((gift, at) => agree(gift, weight * Math.sqrt((scores[at] as number) / FULL_SCORE)));
  }
  if (record.thing && thingById(record.thing)?.translated) {
    for (const entry of postings.of(postings.numberOf(thingTerm(record.thing))))
      agree(entry >>> FIELD_BITS, WEIGHT.thing);
  }

  const category = index.categories.at(categoryOf[source]).name ? categoryOf[source] : undefined;
  const matches = new MatchesBuilder();
  for (let gift = 0; gift < index.size; gift++) {
    if (categoryOf[gift] === category) agree(gift, WEIGHT.category);
    if (gift !== source && (likeness[gift] as number) >= RELEVANCE_FLOOR)
      matches.add(gift, likeness[gift] as number, 0);
  }
  return matches.finish();
}

/** The share of the source's title that each gift has too, a rare word counting for more than a common one. */
function addSharedWords(index: GiftIndex, source: number, likeness: Float32Array): void {
  const lists = [...new Set(wordsOf(index, source).map((word) => word >>> ROLE_BITS))]
    .map((term) => index.postings.of(term))
    .filter(({ length }) => length > 1);
  const rarity = ({ length }: Uint32Array): number => Math.log(1 + index.size / length);
  // One shared word is never enough, however short the title.
  const total = Math.max(
    lists.reduce((sum, list) => sum + rarity(list), 0),
    2 * Math.log(1 + index.size / 2),
  );
  for (const list of lists) {
    const share = (WEIGHT.words * rarity(list)) / total;
    for (const entry of list) if (entry & FIELD.title) (likeness[entry >>> FIELD_BITS] as number) += share;
  }
}
