import type { Closeness } from "@/lib/taxonomy/relationships";
import { PERSONAL } from "@/lib/taxonomy/substances";
import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

const TOO_INTIMATE: Record<Closeness, string[]> = {
  professional: PERSONAL,
  family: ["adult", "lingerie"],
  friend: ["lingerie"],
  partner: [],
};

export function tooIntimate({ index, person: { relationship }, occasion }: GiftRequest): Rule[] {
  const closeness = occasion?.solemn ? "professional" : relationship?.closeness;
  if (!closeness) return [];
  const gifts = index.remember(["intimate", closeness, occasion?.solemn && occasion.id], () =>
    index.giftsWhere(index.facts, ({ contains, madeFor }) => {
      // "Forever in our hearts" is no romance.
      const isMadeForIt = occasion?.solemn === true && madeFor.occasions.includes(occasion.id);
      return !isMadeForIt && contains.some((id) => TOO_INTIMATE[closeness].includes(id));
    }),
  );
  return [{ because: "relationship", gifts }];
}
