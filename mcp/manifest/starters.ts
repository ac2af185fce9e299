import type { Storefront } from "@/lib/catalog/storefront";
import type { Budget, Recipient } from "@/lib/contracts/filters";
import { MAX_CARDS } from "@/lib/contracts/recommendation";
import { formatMoney } from "@/lib/i18n/format";
import { manifestMessages } from "@/lib/i18n/messages";
import type { Services } from "@/lib/services/services";

/** An interest that the shop serves, named in the taxonomy's words, and a budget that buys gifts for it. */
export interface Specialty {
  id: string;
  label: string;
  budget: number;
}

export interface Starter {
  prompt: string;
  /** The arguments of `recommend_gifts` that the prompt stands for. */
  search: { segments: string[]; occasion?: string; recipient: Recipient; budget?: Budget };
}

const PEOPLE = [
  { plain: "forFriend", withInterest: "friendLikes", recipient: { relationship: "friend" }, occasion: "birthday" },
  { plain: "forMother", withInterest: "motherLikes", recipient: { relationship: "mother" } },
  { plain: "forColleague", withInterest: "colleagueLikes", recipient: { relationship: "colleague" } },
] as const;

const DEMO = [
  {
    message: "demoBrother",
    max: 50,
    segments: ["football_fan", "board_games"],
    recipient: { relationship: "brother", age: 25 },
  },
  {
    message: "demoMother",
    max: 100,
    segments: ["gardening"],
    recipient: { relationship: "mother" },
    occasion: "birthday",
  },
  { message: "demoColleague", max: 30, segments: ["coffee"], recipient: { relationship: "colleague" } },
] as const;

export function startersOf(storefront: Storefront, locale: string, specialties: readonly Specialty[]): Starter[] {
  const { catalog, currency } = storefront;
  const t = manifestMessages(locale);
  const inWords = (amount: number): string => formatMoney({ amount, currency }, locale);

  if (catalog?.isDemo) {
    return DEMO.map(({ message, max, segments, ...person }) => ({
      prompt: t(message, { budget: inWords(max) }),
      search: { segments: [...segments], ...person, budget: { max, currency } },
    }));
  }
  return PEOPLE.map(({ plain, withInterest, ...person }, index) => {
    const specialty = specialties[index];
    if (!specialty) return { prompt: t(plain), search: { segments: ["general"], ...person } };
    return {
      prompt: t(withInterest, { interest: specialty.label, budget: inWords(specialty.budget) }),
      search: { segments: [specialty.id], ...person, budget: { max: specialty.budget, currency } },
    };
  });
}

/** What a real shop is best at, found by trying it, so that a starter never leads to an empty result. */
export async function findSpecialties(
  { recommender }: Pick<Services, "recommender">,
  storefront: Storefront,
  locale: string,
): Promise<Specialty[]> {
  if (!storefront.catalog || storefront.catalog.isDemo) return [];
  const context = { storefront, locale };
  const specialties: Specialty[] = [];
  for (const { id, label } of (await recommender.overview(context)).interests) {
    const person = PEOPLE[specialties.length];
    if (!person) break;
    const search = { segments: [id], recipient: person.recipient, limit: MAX_CARDS };
    const { items, meta } = await recommender.recommend(search, context);
    const prices = items.map(({ price }) => price.amount).sort((a, b) => a - b);
    const coversMost = prices[Math.floor(prices.length * 0.75)];
    if (coversMost && meta.unmatched.length === 0) specialties.push({ id, label, budget: roundBudget(coversMost) });
  }
  return specialties;
}

/** Up to a figure that a person would say: 37.50 becomes 40, and 12,800 becomes 15,000. */
function roundBudget(amount: number): number {
  const magnitude = 10 ** Math.max(1, Math.floor(Math.log10(amount)));
  const step = amount < 2 * magnitude ? magnitude / 2 : magnitude;
  return Math.ceil(amount / step) * step;
}
