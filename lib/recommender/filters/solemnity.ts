import type { GiftSet } from "../index/gift-set";
import { type Field, FIELDS } from "../index/postings";
import type { GiftRequest } from "../request";
import { readPhrase } from "../search/phrase";
import { giftsOfGroup } from "./kinds";
import type { Rule } from "./rule";

/** No jokes at a funeral, nothing for a party or a nursery, and no card that was printed for something else. */
export function tooPlayful({ index, occasion }: GiftRequest): Rule[] {
  if (!occasion?.solemn) return [];
  const holding = (word: string, fields: readonly Field[]): GiftSet =>
    index.postings.holding(readPhrase(index, word, "en"), fields);
  const gifts = index.remember(["playful", occasion.id], () =>
    holding("funny", FIELDS).addAll(
      holding("fun", ["title", "aside", "category", "tag"]),
      giftsOfGroup(index, "party"),
      index.giftsWhere(
        index.facts,
        ({ audience, kind, madeFor }) =>
          (audience === "baby" || kind === "greeting_card") && !madeFor.occasions.includes(occasion.id),
      ),
    ),
  );
  return [{ because: "addressed", gifts }];
}
