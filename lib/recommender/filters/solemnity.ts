import type { GiftSet } from "../index/gift-set";
import { type Field, FIELDS } from "../index/postings";
import type { GiftRequest } from "../request";
import { readPhrase } from "../search/phrase";
import { giftsOfGroup } from "./kinds";
import type { Rule } from "./rule";

/** No jokes at a funeral, and nothing that the shop files under parties. */
export function tooPlayful({ index, occasion }: GiftRequest): Rule[] {
  if (!occasion?.solemn) return [];
  const holding = (word: string, fields: readonly Field[]): GiftSet =>
    index.postings.holding(readPhrase(index, word, "en"), fields);
  const gifts = index.remember(["playful"], () =>
    holding("funny", FIELDS).addAll(
      holding("fun", ["title", "aside", "category", "tag"]),
      giftsOfGroup(index, "party"),
    ),
  );
  return [{ because: "addressed", gifts }];
}
