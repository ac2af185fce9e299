import type { ShopOverview } from "@/lib/contracts/shortlist";
import { categoryPath } from "@/lib/facts/listing";
import { readTitle } from "@/lib/facts/read-title";
import { ENTRIES, type Entry, entryById, namesOf } from "@/lib/taxonomy/glossary";
import { interestById } from "@/lib/taxonomy/interests";
import { wordsAt } from "@/lib/taxonomy/text/tokens";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import { Filters } from "./filters";
import { giftsOfKind } from "./filters/kinds";
import type { GiftIndex } from "./index/gift-index";
import type { Matches } from "./index/matches";
import { type GiftRequest, openRequest } from "./request";
import { findWished } from "./search/find-wished";
import { isForChildren } from "./search/safe-picks";
import { interestMatches } from "./search/widen";
import type { WishType } from "./wishes";

const ADULTS = ["partner", "mother", "father", "sister", "brother", "friend", "colleague", "grandparent"];
/** Any gift will do for these. The others need goods that are made for them. */
const ANY_OCCASION = ["birthday", "christmas"];
const OCCASIONS = ["new_year", "anniversary", "valentines_day", "wedding", "new_baby", "housewarming", "thank_you"];
const [MOST_KINDS, MOST_STYLES] = [10, 6];
/** A gift that scores less only touches on the wish. */
const STRONG_SCORE = 0.5;
/** A shop with this much of its goods in one group, such as jewellery, is asked about by kind and not by hobby. */
const SPECIALIST_SHARE = 0.6;
/** Enough to tell whom a shop is for. */
const SAMPLE = 400;

/**
 * The answers that the wizard may offer: those that lead to a choice of gifts.
 * @param gifts those on sale
 * @param prices theirs in major units, lowest first
 */
export function wizardChoices(
  request: GiftRequest,
  gifts: number[],
  prices: number[],
  served: ShopOverview["interests"],
): Omit<ShopOverview["wizard"], "guides"> {
  const { index, language } = request;
  const onSale = new Set(gifts);
  const enough = gifts.length < 20 ? 1 : gifts.length < 200 ? 3 : 5;
  const strongIn = (matches: Matches | undefined): number => {
    let count = 0;
    matches?.forEach((gift, score) => (count += Number(score >= STRONG_SCORE && onSale.has(gift))));
    return count;
  };
  const meeting = (type: WishType, text: string): number => {
    const asked = type === "occasion" ? openRequest(index, { occasion: text }, request) : request;
    return strongIn(findWished(asked, { leading: [{ type, text }], supporting: [] }).leading[0]?.matches);
  };
  const nameOf = (entry: Entry): string => namesOf(entry, language).same[0] ?? "";
  const best = <Each>(all: Each[], size: (each: Each) => number, most: number): Each[] =>
    all
      .map((each) => ({ each, size: size(each) }))
      .filter(({ size }) => size >= enough)
      .sort((a, b) => b.size - a.size)
      .slice(0, most)
      .map(({ each }) => each);

  const step = Math.ceil(gifts.length / SAMPLE);
  const sample = gifts.filter((_, at) => at % step === 0);
  const sizesBy = (nameOf: (gift: number) => string | null | undefined): Map<string, number> => {
    const sizes = new Map<string, number>();
    for (const name of sample.map(nameOf)) if (name) sizes.set(name, (sizes.get(name) ?? 0) + step);
    return sizes;
  };
  const groups = sizesBy((gift) => index.facts.at(gift).group);
  const isSpecialist = [...groups.values()].some((size) => size >= SPECIALIST_SHARE * gifts.length);
  const interests = served.filter(({ id }) => {
    const interest = interestById(id);
    return interest && strongIn(interestMatches(index, interest)) >= enough;
  });
  const sizes = sizesBy((gift) => kindName(request, gift));
  const kinds = best([...sizes.keys()], (kind) => sizes.get(kind) ?? 0, MOST_KINDS);
  const asksKinds = isSpecialist && kinds.length > 1;

  const suits = (relationship: string): boolean => {
    const { passes } = new Filters(openRequest(index, { recipient: { relationship } }, request));
    return sample.filter((gift) => passes(gift) && !isForChildren(index.facts.at(gift))).length >= sample.length / 5;
  };
  const forChildren = gifts.filter((gift) => isForChildren(index.facts.at(gift))).length;
  return {
    recipients: [...ADULTS.filter(suits), ...(forChildren >= enough ? ["child"] : [])],
    occasions: [...ANY_OCCASION, ...OCCASIONS.filter((id) => meeting("occasion", id) >= enough)],
    interests: asksKinds ? [] : interests,
    kinds: kinds.filter((kind) => {
      const ofKind = giftsOfKind(request, kind);
      return gifts.some((gift) => ofKind.has(gift));
    }),
    styles: best(
      ENTRIES.filter(({ type }) => type === "style").map(nameOf),
      (style) => meeting("style", style),
      MOST_STYLES,
    ),
    budgets: budgetChoices(prices, enough),
  };
}

/** The glossary's word for what a gift is, or else the shop's own, such as "pill box". */
function kindName({ index, language }: GiftRequest, gift: number): string | undefined {
  const entry = entryById(index.facts.at(gift).kind ?? "");
  if (entry) return namesOf(entry, language).same[0];
  // Every session asks for these, and reading a title costs far more than remembering it.
  return index.remember(["own kind", gift], () => ({ name: ownKindName(index, gift) })).name;
}

function ownKindName(index: GiftIndex, gift: number): string | undefined {
  const { group } = index.facts.at(gift);
  const labels = [index.records.get(gift).title, ...categoryPath(index.category.at(gift)).slice(-1)];
  const label = labels.map((each) => readTitle(each, index.language)).find(({ head }) => head?.group === group);
  const name = label?.head && wordsAt(label, label.head);
  return name ? (grammarOf(index.language).capitalNouns ? name : name.toLowerCase()) : undefined;
}

/** Round amounts around the typical price, each of which buys a choice of gifts more than the one before. */
export function budgetChoices(prices: number[], enough: number): number[] {
  const typical = prices[prices.length >> 1];
  if (!typical) return [];
  let reached = 0;
  return [0.5, 1, 2, 4]
    .map((factor) => roundUp(typical * factor))
    .filter((amount) => {
      const within = prices.findLastIndex((price) => price <= amount) + 1;
      const addsChoice = within - reached >= enough;
      if (addsChoice) reached = within;
      return addsChoice;
    });
}

function roundUp(amount: number): number {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(amount)));
  return Math.ceil(([1, 1.5, 2, 2.5, 3, 5, 7.5].find((step) => step * magnitude >= amount) ?? 10) * magnitude);
}
