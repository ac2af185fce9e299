import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

/** No wine or ham for Eid. */
export function againstCustom({ index, occasion }: GiftRequest): Rule[] {
  if (!occasion?.bars) return [];
  const { id, bars } = occasion;
  const gifts = index.remember(["custom", id], () =>
    index.giftsWhere(index.facts, ({ contains }) => contains.some((each) => bars.includes(each))),
  );
  return [{ because: "addressed", gifts }];
}
