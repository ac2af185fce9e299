import { toMoney } from "@/lib/contracts/money";
import type { RecommendInput } from "@/lib/contracts/recommendation";
import { isEdible } from "@/lib/taxonomy/goods";
import { ALLERGENS } from "@/lib/taxonomy/substances";
import { Filters } from "../filters";
import type { GiftIndex } from "../index/gift-index";
import { slices } from "../index/slices";
import { recommend } from "../recommend";
import { type GiftRequest, openRequest } from "../request";

export const NEEDS = ["noAllergens", "unknownKind", "seemsPhysical"] as const;
export type Need = (typeof NEEDS)[number];

export const FULL_ROW = 6;
const COMMON = [
  { relationship: "partner" },
  { relationship: "mother" },
  { relationship: "child" },
  { relationship: "colleague" },
  { occasion: "birthday" },
  { occasion: "anniversary" },
  { occasion: "sympathy" },
] as const;

export interface Readiness {
  /** In the shop's currency, rising. */
  budgets: number[];
  /** How many cards each request gets at each budget, and their titles at the middle one: a full row may be a poor one. */
  requests: { asked: (typeof COMMON)[number]; cards: number[]; titles: string[] }[];
  needs: { need: Need; count: number }[];
}

export function hasNeed(index: GiftIndex, gift: number, need: Need): boolean {
  if (index.status.at(gift) !== "live") return false;
  const { form, group, mayContain, forMinors } = index.facts.at(gift);
  if (need === "noAllergens") return isEdible(form) && mayContain.some((id) => ALLERGENS.includes(id));
  if (need === "unknownKind") return group === null && forMinors.value === "unknown";
  const isThing = form !== null && form !== "service" && form !== "book";
  return isThing && index.shipping.at(gift).delivery === "digital" && !index.corrections.get(gift)?.delivery;
}

/** @param request one with no filters */
export async function inspectReadiness(request: GiftRequest): Promise<Readiness> {
  const { index } = request;
  const filters = new Filters(request);
  const gifts = Array.from({ length: index.size }, (_, gift) => gift);
  const prices = gifts
    .filter(filters.passes)
    .map((gift) => index.priceOf(filters.variantsOf(gift)[0] as number))
    .sort((a, b) => a - b);
  const priceAt = (share: number): number =>
    toMoney(BigInt(prices[Math.floor(share * prices.length)] ?? 0), index.currency).amount;
  const low = roundAbove(priceAt(0.2));
  const middle = roundAbove(Math.max(low, priceAt(0.5)));
  const budgets = [low, middle, roundAbove(Math.max(middle, priceAt(0.85)))];

  const letOthersRun = slices();
  const requests = [];
  for (const asked of COMMON) {
    const wish: Partial<RecommendInput> = "occasion" in asked ? asked : { recipient: asked };
    const answers = budgets.map(
      (max) =>
        recommend(openRequest(index, { ...wish, budget: { max, currency: index.currency } }, request), FULL_ROW).items,
    );
    requests.push({
      asked,
      cards: answers.map(({ length }) => length),
      titles: answers[1]?.map(({ title }) => title) ?? [],
    });
    await letOthersRun();
  }
  const needs = NEEDS.map((need) => ({ need, count: gifts.filter((gift) => hasNeed(index, gift, need)).length }));
  return { budgets, requests, needs };
}

/** The next figure that a shopper would name. */
function roundAbove(amount: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(amount, 1)));
  return power * ([2, 3, 5].find((step) => step * power > amount) ?? 10);
}
