import { ADULTS_ONLY } from "@/lib/taxonomy/substances";
import type { GiftRequest } from "../request";
import { optionRules } from "./options";
import type { Rule } from "./rule";

/** A minor gets only what there is reason to think safe, and nobody gets what is stated to be above their age. */
export function tooYoung({ index, person: { oldest, isMinor, mayDrink } }: GiftRequest): Rule[] {
  if (oldest === Infinity) return [];
  const barred = isMinor ? ADULTS_ONLY : mayDrink ? [] : ["alcohol"];
  const isBarred = (ids: string[]): boolean => ids.some((id) => barred.includes(id));
  const gifts = index.remember(["age", oldest, mayDrink], () =>
    index.giftsWhere(
      index.facts,
      ({ minAge, forMinors, contains }) =>
        (minAge?.value ?? 0) > oldest || (forMinors.value === "no" && (isMinor || isBarred(contains))),
    ),
  );
  if (barred.length === 0) return [{ because: "age", gifts }];
  const doubtful = index.remember(["doubtful for age", isMinor], () =>
    index.giftsWhere(index.facts, ({ forMinors, mayContain }) => forMinors.value === "unknown" && isBarred(mayContain)),
  );
  const chosen = optionRules(index, "age", isMinor, ({ contains }) => isBarred(contains));
  const isOverruled = (gift: number): boolean => index.facts.at(gift).forMinors.source === "merchant";
  return [
    { because: "age", gifts },
    ...chosen.map(({ because, variants }): Rule => ({
      because,
      variants: (variant, gift) => variants(variant, gift) && !isOverruled(gift),
    })),
    { because: "unknown", gifts: doubtful },
  ];
}
