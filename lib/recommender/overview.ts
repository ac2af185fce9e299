import { type Money, toMoney } from "@/lib/contracts/money";
import type { SearchResult } from "@/lib/contracts/search";
import type { ShopOverview } from "@/lib/contracts/shortlist";
import { clip } from "@/lib/contracts/text";
import { categoryPath } from "@/lib/facts/listing";
import { entryById, namesOf } from "@/lib/taxonomy/glossary";
import { type Interest, interestLabel, INTERESTS } from "@/lib/taxonomy/interests";
import { Filters } from "./filters";
import { giftsOf, startOf } from "./guides";
import type { GiftIndex } from "./index/gift-index";
import { slices } from "./index/slices";
import type { GiftRequest } from "./request";
import { interestMatches } from "./search/widen";
import { wizardChoices } from "./wizard";

const MOST_CATEGORIES = 12;
const MOST_GUIDES = 6;
const MOST_INTERESTS = 16;
const [LONGEST_CATEGORY, LONGEST_SOLD] = [100, 40];
/** A gift that scores less only mentions the interest. */
const CLEAR_SCORE = 0.35;

const rankings = new WeakMap<GiftIndex, Promise<Interest[]>>();

/** The interests that have any gifts, those with the most and clearest first. It searches for each, once for an index. */
export function bestServedInterests(index: GiftIndex): Promise<Interest[]> {
  const rank = async (): Promise<Interest[]> => {
    const letOthersRun = slices();
    const strengths = new Map<Interest, number>();
    for (const interest of INTERESTS) {
      interestMatches(index, interest).forEach((_, score) =>
        strengths.set(interest, (strengths.get(interest) ?? 0) + score ** 3),
      );
      await letOthersRun();
    }
    return [...strengths].sort(([, one], [, other]) => other - one).map(([interest]) => interest);
  };
  const ranking = rankings.get(index) ?? rank();
  rankings.set(index, ranking);
  return ranking;
}

/** What can be bought just now, given a request with no filters. */
export async function describeShop(request: GiftRequest): Promise<ShopOverview> {
  const { index, language, storefront } = request;
  const corrected = [...index.correctedInterests.values()].flat();
  const ranked = new Set([
    ...(await bestServedInterests(index)),
    ...INTERESTS.filter(({ id }) => corrected.includes(id)),
  ]);
  const filters = new Filters(request);
  const interests: ShopOverview["interests"] = [];
  for (const interest of ranked) {
    const isServed = interestMatches(index, interest).some(
      (gift, score) => score >= CLEAR_SCORE && filters.passes(gift),
    );
    if (isServed && interests.push({ id: interest.id, label: interestLabel(interest, language) }) === MOST_INTERESTS)
      break;
  }

  const guides = (storefront.settings.guides ?? [])
    .filter((guide) => giftsOf(request, [guide]).some(filters.passes))
    .slice(0, MOST_GUIDES)
    .map((guide) => startOf(request, guide));
  const gifts = Array.from({ length: index.size }, (_, gift) => gift).filter(filters.passes);
  const prices = gifts.map((gift) => index.priceOf(filters.variantsOf(gift)[0] as number)).sort((a, b) => a - b);
  const priceAt = (at: number): Money => toMoney(BigInt(prices.at(at) ?? 0), index.currency);
  const categories = commonest(
    gifts.map((gift) => index.category.at(gift)),
    (category) => categoryPath(category).at(-1),
  );
  const names = categories.slice(0, MOST_CATEGORIES).map(([name]) => name);
  const amounts = prices.map((_, at) => priceAt(at).amount);
  const wizard = wizardChoices(request, gifts, amounts, interests);
  return {
    name: storefront.name,
    giftCount: gifts.length,
    categories: names.map((name) => clip(name, LONGEST_CATEGORY)),
    categoryLabels: categoryLabels(request, gifts, names),
    interests: [
      ...guides.map(({ name }) => ({ id: name, label: name })),
      ...interests.filter(({ id }) => !guides.some(({ name }) => name === id)),
    ],
    wizard: { ...wizard, guides },
    currency: index.currency,
    prices: gifts.length > 0 ? { lowest: priceAt(0), typical: priceAt(gifts.length >> 1), highest: priceAt(-1) } : null,
    delivery: (["physical", "digital"] as const).filter((way) =>
      gifts.some((gift) => index.shipping.at(gift).delivery === way),
    ),
  };
}

/** A category is named as its first gift translates it. */
function categoryLabels({ index, language }: GiftRequest, gifts: number[], names: string[]): Record<string, string> {
  const firstGifts = new Map(gifts.toReversed().map((gift) => [index.category.at(gift), gift]));
  const labels = [...firstGifts].flatMap(([category, gift]) => {
    const name = categoryPath(category).at(-1) ?? "";
    const translated = names.includes(name) && index.records.get(gift).translations[language]?.category;
    return translated ? [[name, clip(categoryPath(translated).at(-1) ?? name, LONGEST_CATEGORY)] as const] : [];
  });
  return Object.fromEntries(labels);
}

/** The catalog's categories with their sizes, or where it has none, its kinds of product. */
export function whatItSells(index: GiftIndex): SearchResult["shop"]["sells"] {
  return index.remember(["sells"], () => {
    const gifts = Array.from({ length: index.size }, (_, gift) => gift).filter(
      (gift) => index.status.at(gift) === "live",
    );
    const categories = commonest(
      gifts.map((gift) => index.category.at(gift)),
      (category) => categoryPath(category).at(-1),
    );
    const kinds = commonest(
      gifts.map((gift) => entryById(index.facts.at(gift).kind ?? "")),
      (kind) => kind && namesOf(kind, index.language).same[0],
    );
    return (categories.length > 1 ? categories : [...categories, ...kinds])
      .slice(0, MOST_CATEGORIES)
      .map(([name, count]) => ({ name: clip(name, LONGEST_SOLD), count }));
  });
}

/** The names of some values with their counts, the commonest first. */
function commonest<Value>(values: Value[], nameOf: (value: Value) => string | undefined): [string, number][] {
  const [counts, named] = [new Map<Value, number>(), new Map<string, number>()];
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  for (const [value, count] of counts) {
    const name = nameOf(value);
    if (name) named.set(name, (named.get(name) ?? 0) + count);
  }
  return [...named].sort(([, one], [, other]) => other - one);
}
