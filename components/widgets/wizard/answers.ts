import type { ShopOverview } from "@/components/bridge/results";
import { amountOf, numberWithin } from "@/components/widgets/parts/numbers";
import type { WizardView } from "@/components/widgets/state/views";
import type { RecommendInput } from "@/lib/contracts/recommendation";

export const RELATIONSHIPS = [
  "partner",
  "mother",
  "father",
  "sister",
  "brother",
  "friend",
  "colleague",
  "child",
  "grandparent",
  "other",
] as const;
export const OCCASIONS = ["birthday", "christmas", "new_year", "anniversary", "wedding", "thank_you", "none"] as const;
export const MOST_AGE = 120;
export const MOST_INTERESTS = 12;
const MOST_AVOIDED = 20;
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

/** The arguments of `recommend_gifts`. A question left open adds nothing. */
export function criteriaOf(answers: WizardView, currency: string): Partial<RecommendInput> {
  const segments = [...new Set([...phrases(answers.otherInterests), ...answers.interests])].slice(0, MOST_INTERESTS);
  const avoid = phrases(answers.avoid).slice(0, MOST_AVOIDED);
  const max = amountOf(answers.budget);
  return {
    segments: segments.length > 0 ? segments : ["general"],
    occasion: ["", "none"].includes(answers.occasion) ? undefined : answers.occasion,
    recipient: {
      relationship: ["", "other"].includes(answers.relationship) ? undefined : answers.relationship,
      gender: GENDERS[answers.relationship],
      age: numberWithin(answers.age, 0, MOST_AGE),
    },
    avoid: avoid.length > 0 ? avoid : undefined,
    budget: max === undefined ? undefined : { max, currency },
  };
}

/** Round amounts that suit this shop's prices, in any currency: each buys something, and the last is not far too much. */
export function budgetChoices(prices: ShopOverview["prices"]): number[] {
  if (!prices || prices.typical.amount <= 0) return [];
  const amounts = [...new Set([0.5, 1, 2, 4].map((factor) => roundUp(prices.typical.amount * factor)))];
  return amounts.filter(
    (amount, index) => amount >= prices.lowest.amount && (amounts[index - 1] ?? 0) < prices.highest.amount,
  );
}

function roundUp(amount: number): number {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(amount)));
  return Math.ceil(([1, 1.5, 2, 2.5, 3, 5, 7.5].find((step) => step * magnitude >= amount) ?? 10) * magnitude);
}
