import { request, type ShopOverview } from "@/components/bridge/results";
import type { Fields } from "@/components/bridge/types";
import { amountOf, numberWithin } from "@/components/widgets/parts/numbers";
import { type IdeasView, newWizard, type WizardView } from "@/components/widgets/state/views";
import { addToRequest, GENERAL, type GiftRequest, joinExclusions } from "@/lib/contracts/request";

export const MOST_AGE = 120;
export const MOST_INTERESTS = 12;
const MOST_PHRASE_LENGTH = 100;

const GENDERS: Record<string, "female" | "male"> = {
  mother: "female",
  sister: "female",
  father: "male",
  brother: "male",
};

function phrases(typed: string): string[] {
  return typed
    .split(/[,;、，]/)
    .map((phrase) => phrase.trim().slice(0, MOST_PHRASE_LENGTH))
    .filter(Boolean);
}

/** A wizard that starts from the request so far. A new search starts from its exclusions alone. */
export function answersFrom(
  search: IdeasView | undefined,
  shop: ShopOverview | undefined,
  isNewSearch: boolean,
): WizardView {
  const asked = request(search?.criteria ?? {});
  const base: GiftRequest = isNewSearch ? joinExclusions(asked, {}) : asked;
  const { recipient, segments = [], kinds = [], style = [], occasion = "", budget } = base;
  return {
    ...newWizard(),
    base: JSON.parse(JSON.stringify(base)) as Fields,
    labels: search?.ideas.meta.labels ?? {},
    relationship: recipient?.relationship ?? "",
    age: String(recipient?.age ?? ""),
    interests: segments.filter((segment) => segment !== GENERAL),
    kinds,
    styles: style,
    occasion,
    budget: budget?.max && budget.currency === shop?.currency ? String(budget.max) : "",
  };
}

/** The arguments of `recommend_gifts`: the answers, and all of the earlier request that the wizard does not ask about. */
export function criteriaOf(answers: WizardView, currency: string): GiftRequest {
  const { segments, ideas, kinds, style, recipient, budget, ...kept } = request(answers.base);
  const relationship = ["", "other"].includes(answers.relationship) ? undefined : answers.relationship;
  const max = amountOf(answers.budget);
  const wasShown = budget?.currency === currency && budget.max !== undefined;
  const min = budget?.currency === currency && max && (budget.min ?? 0) <= max ? budget.min : undefined;
  return addToRequest(kept, {
    segments: [...answers.interests, ...phrases(answers.otherInterests)],
    kinds: answers.kinds,
    style: answers.styles,
    avoid: phrases(answers.avoid),
    occasion: ["", "none"].includes(answers.occasion) ? undefined : answers.occasion,
    recipient: {
      relationship,
      gender: relationship === recipient?.relationship ? recipient?.gender : GENDERS[answers.relationship],
      age: numberWithin(answers.age, 0, MOST_AGE),
      country: recipient?.country,
    },
    budget: max ? { min, max, currency } : wasShown ? undefined : budget,
  });
}
