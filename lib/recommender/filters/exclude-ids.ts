import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

export function excluded({ index, input: { excludeIds } }: GiftRequest): Rule[] {
  if (!excludeIds?.length) return [];
  const gifts = index.noGifts();
  for (const gift of excludeIds.flatMap((id) => index.numberOf(id) ?? [])) gifts.add(gift);
  return [{ because: "excludeIds", gifts }];
}
