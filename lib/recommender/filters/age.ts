import { ADULTS_ONLY } from "@/lib/taxonomy/substances";
import type { GiftRequest } from "../request";
import { variantsWith } from "./options";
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
  const variants = index.remember(["options for age", isMinor], () => {
    const chosen = variantsWith(index, ["age", isMinor], ({ contains }) => isBarred(contains));
    return index.variantsWhere(
      (variant, gift) => chosen.has(variant) && index.facts.at(gift).forMinors.source !== "merchant",
    );
  });
  return [
    { because: "age", gifts },
    { because: "age", variants },
    { because: "unknown", gifts: doubtful },
  ];
}
