import type { GiftRequest } from "../request";
import { variantsWith } from "./options";
import type { Rule } from "./rule";

/** Gender picks the cut of gendered goods, and nothing else. */
export function wrongCut({ index, person: { gender } }: GiftRequest): Rule[] {
  if (!gender) return [];
  const gifts = index.remember(["cut", gender], () =>
    index.giftsWhere(index.facts, ({ cut }) => (cut?.value ?? gender) !== gender),
  );
  const variants = variantsWith(index, ["cut", gender], ({ cut = gender }) => cut !== gender);
  return [
    { because: "gender", gifts },
    { because: "gender", variants },
  ];
}
