import { FIELDS } from "../index/postings";
import type { GiftRequest } from "../request";
import { readPhrase } from "../search/phrase";
import type { Rule } from "./rule";

/** No jokes at a funeral. */
export function tooPlayful({ index, occasion }: GiftRequest): Rule[] {
  if (!occasion?.solemn) return [];
  const gifts = index.remember(["playful"], () => index.postings.holding(readPhrase(index, "funny", "en"), FIELDS));
  return [{ because: "addressed", gifts }];
}
