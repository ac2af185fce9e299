import type { GiftRequest } from "../request";
import { optionRules } from "./options";
import type { Rule } from "./rule";

/** Gender picks the cut of gendered goods, and nothing else. */
export function wrongCut({ index, person: { gender } }: GiftRequest): Rule[] {
  if (!gender) return [];
  const gifts = index.remember(["cut", gender], () =>
    index.giftsWhere(index.facts, ({ cut }) => (cut?.value ?? gender) !== gender),
  );
  return [{ because: "gender", gifts }, ...optionRules(index, "gender", gender, ({ cut = gender }) => cut !== gender)];
}
