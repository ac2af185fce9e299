import type { ShopOverview } from "@/lib/contracts/shortlist";
import { formatMoney } from "@/lib/i18n/format";
import { namedInterests } from "./request";
import type { Stage, Suggestion } from "./types";

const MOST_INTERESTS = 6;

/** Round amounts below, near and above the shop's typical price, in any currency. */
function roundBudgets({ prices }: ShopOverview): number[] {
  if (!prices || prices.typical.amount < 1) return [];
  const rounded = [0.6, 1.2, 2.4].map((share) => {
    const amount = prices.typical.amount * share;
    const unit = 10 ** Math.floor(Math.log10(amount));
    return Math.ceil(unit * ([1, 2, 3, 5].find((step) => step * unit >= amount) ?? 10));
  });
  return [...new Set(rounded)].filter((amount) => amount >= prices.lowest.amount);
}

function budgetSuggestions({ shop, t, locale }: Stage): Suggestion[] {
  const { currency } = shop;
  const amounts = roundBudgets(shop).map((max): Suggestion => ({
    label: t("upTo", { amount: formatMoney({ amount: max, currency }, locale) }),
    action: { verb: "budget", budget: { max, currency } },
  }));
  return [...amounts, { label: t("noLimit"), action: { verb: "budget" } }];
}

export function interestSuggestions({ shop }: Stage): Suggestion[] {
  return shop.interests.slice(0, MOST_INTERESTS).map(({ id, label }) => ({
    label: label.charAt(0).toUpperCase() + label.slice(1),
    action: { verb: "interest", segment: id },
  }));
}

/** Answers to whichever question is open. */
export function answerSuggestions(stage: Stage): Suggestion[] {
  const { request, anyBudget } = stage.situation();
  if (request && !request.budget && !anyBudget) return budgetSuggestions(stage);
  return request && namedInterests(request).length > 0 ? [] : interestSuggestions(stage);
}

/** What can be done with the gifts on screen. */
export function nextSteps({ situation, t }: Stage): Suggestion[] {
  const { request, shown } = situation();
  const offered = {
    cheaper: request !== undefined && shown.length > 0,
    similar: shown.length > 0,
    compare: shown.length > 1,
    more: request !== undefined && shown.length > 0,
  };
  const verbs = Object.keys(offered) as (keyof typeof offered)[];
  return verbs.filter((verb) => offered[verb]).map((verb) => ({ label: t(verb), action: { verb } }));
}
