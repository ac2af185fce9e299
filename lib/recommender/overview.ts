import { toMoney } from "@/lib/contracts/money";
import type { ShopOverview } from "@/lib/contracts/shortlist";
import { clip } from "@/lib/contracts/text";
import { type Interest, INTERESTS, labelOf } from "@/lib/taxonomy/interests";
import { categoryPath } from "@/lib/taxonomy/reading/read-product";
import { NO_VARIANT } from "./constraints/gate";
import { factsAt, type GiftIndex } from "./index/gift-index";
import { FULL_SCORE, type Matches } from "./index/matches";
import type { GiftRequest } from "./request";

const MOST_CATEGORIES = 12;
const MOST_INTERESTS = 16;
const LONGEST_CATEGORY = 100;

const strengths = new WeakMap<Matches, number>();

/** The interests that have any gifts, those with the most and clearest first. */
export function bestServedInterests(index: GiftIndex): Interest[] {
  const strengthOf = ({ id }: Interest): number => {
    const matches = index.interests.of(id);
    const strength =
      strengths.get(matches) ?? matches.scores.reduce((sum, score) => sum + (score / FULL_SCORE) ** 3, 0);
    strengths.set(matches, strength);
    return strength;
  };
  return INTERESTS.map((interest) => ({ interest, strength: strengthOf(interest) }))
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength)
    .map(({ interest }) => interest);
}

/** What can be bought just now, given a request with no filters. */
export function describeShop({ index, gate, languages }: GiftRequest, name: string): ShopOverview {
  const prices: number[] = [];
  const categoryCounts = new Uint32Array(index.categories.values.length);
  const deliveries = new Set<string>();
  for (let gift = 0; gift < index.size; gift++) {
    const variant = gate.variantOf(gift);
    if (variant === NO_VARIANT) continue;
    prices.push(index.prices[variant] as number);
    (categoryCounts[index.categoryOf[gift] as number] as number)++;
    deliveries.add(factsAt(index, gift).delivery);
  }

  const sorted = Float64Array.from(prices).sort();
  const priceAt = (at: number): NonNullable<ShopOverview["prices"]>["lowest"] =>
    toMoney(BigInt(sorted[at] ?? 0), index.currency);
  const isServed = ({ id }: Interest): boolean =>
    index.interests.of(id).gifts.some((gift) => gate.variantOf(gift) !== NO_VARIANT);
  return {
    name,
    giftCount: sorted.length,
    categories: largestCategories(index, categoryCounts),
    interests: bestServedInterests(index)
      .filter(isServed)
      .slice(0, MOST_INTERESTS)
      .map((interest) => ({ id: interest.id, label: labelOf(interest, languages.shopper) })),
    currency: index.currency,
    prices:
      sorted.length > 0
        ? { lowest: priceAt(0), typical: priceAt(sorted.length >> 1), highest: priceAt(sorted.length - 1) }
        : null,
    delivery: (["physical", "digital"] as const).filter((delivery) => deliveries.has(delivery)),
  };
}

function largestCategories({ categories }: GiftIndex, counts: Uint32Array): string[] {
  const sizes = new Map<string, number>();
  categories.values.forEach(({ name }, number) => {
    const lastStep = categoryPath(name).at(-1);
    const count = counts[number] ?? 0;
    if (lastStep && count > 0) sizes.set(lastStep, (sizes.get(lastStep) ?? 0) + count);
  });
  return [...sizes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CATEGORIES)
    .map(([name]) => clip(name, LONGEST_CATEGORY));
}
