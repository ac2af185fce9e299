import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import { FIELDS } from "../index/postings";
import type { GiftRequest } from "../request";
import { readPhrase } from "../search/phrase";
import { giftsOfGroup } from "./kinds";
import type { Rule } from "./rule";

/** The gifts that the shop calls funny, cheeky or the like. */
export function jokesOf(index: GiftIndex): GiftSet {
  return index.remember(["jokes"], () => index.postings.holding(readPhrase(index, "funny", "en"), FIELDS));
}

/** No jokes at a funeral, nothing for a party or a nursery, and no card that was printed for something else. */
export function tooPlayful({ index, occasion }: GiftRequest): Rule[] {
  if (!occasion?.solemn) return [];
  const gifts = index.remember(["playful", occasion.id], () =>
    index
      .giftsWhere(
        index.facts,
        ({ audience, kind, madeFor }) =>
          (audience === "baby" || kind === "greeting_card") && !madeFor.occasions.includes(occasion.id),
      )
      .addAll(
        jokesOf(index),
        index.postings.holding(readPhrase(index, "fun", "en"), ["title", "aside", "category", "tag"]),
        giftsOfGroup(index, "party"),
      ),
  );
  return [{ because: "addressed", gifts }];
}
