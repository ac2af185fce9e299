import { normalise } from "@/lib/taxonomy/text/words";
import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

/** Spare parts, refills and wrapping are no gifts, unless a wish names them. */
export function supplies({ index, input: { segments = [], ideas = [], kinds = [], query } }: GiftRequest): Rule[] {
  const names = index.remember(["supply names"], () => [
    ...new Set(index.facts.values.flatMap(({ supply }) => supply ?? [])),
  ]);
  const wished = normalise([...segments, ...ideas, ...kinds, query].join(", "));
  const asked = names.filter((name) => wished.includes(name.replace(/s$/, "")));
  const gifts = index.remember(["supplies", ...asked], () =>
    index.giftsWhere(index.facts, ({ supply }) => supply !== null && !asked.includes(supply)),
  );
  return [{ because: "notAGift", gifts }];
}
