import { textOf } from "@/components/host/connector";
import type { FinishedCall } from "@/lib/contracts/chat";
import type { Budget } from "@/lib/contracts/filters";
import type { Recommendation } from "@/lib/contracts/recommendation";
import { clip } from "@/lib/contracts/text";
import { formatList, formatMoney } from "@/lib/i18n/format";
import { GENERAL, namedInterests } from "./request";
import { knownGift } from "./situation";
import { answerSuggestions } from "./suggestions";
import type { GiftRequest, Question, Stage } from "./types";

export interface Search {
  request: GiftRequest;
  like?: string;
  excludeIds?: string[];
}

export function search(stage: Stage, { request, like, excludeIds = [] }: Search): Promise<FinishedCall> {
  const excluded = [...new Set([...stage.situation().dismissed, ...excludeIds])];
  const { segments, occasion, ideas, ...filters } = request;
  const args = like === undefined ? request : { giftId: like, ...filters };
  const name = like === undefined ? "recommend_gifts" : "similar_gifts";
  return stage.call(name, { ...args, excludeIds: excluded.length > 0 ? excluded : undefined });
}

export function ideasIn({ result }: FinishedCall): Recommendation | undefined {
  return result.structuredContent as Recommendation | undefined;
}

/** Shows the cards first and asks afterwards, so that no question stands between a shopper and ideas. */
export async function present(
  stage: Stage,
  call: FinishedCall,
  lead?: string | false,
  needsAge = false,
): Promise<void> {
  const ideas = ideasIn(call);
  if (!ideas) return stage.say(textOf(call.result));
  stage.say(lead, ...summaryOf(stage, call.arguments as Partial<GiftRequest> & { giftId?: string }, ideas));
  await stage.show(call);

  const { request = { segments: [] }, asked, anyBudget } = stage.situation();
  const open: Record<Question, boolean> = {
    interests: namedInterests(request).length === 0,
    age: needsAge && request.recipient?.age === undefined,
    budget: !request.budget && !anyBudget,
  };
  const questions = (Object.keys(open) as Question[]).filter((name) => open[name] && !asked.includes(name));
  stage.note({ asked: [...asked, ...questions] });
  stage.say(...questions.map((name) => stage.t(`ask_${name}`)));
  stage.suggest(answerSuggestions(stage));
}

function summaryOf(
  stage: Stage,
  args: Partial<GiftRequest> & { giftId?: string },
  { items }: Recommendation,
): string[] {
  const { t, locale, exclusionNames: names } = stage;
  const { giftId, budget, avoid = [], alreadyHas = [] } = args;
  const values = { count: items.length, title: clip(knownGift(stage.situation(), giftId ?? "").title, 60) };
  const amount = (major: number): string => formatMoney({ amount: major, currency: budget?.currency ?? "" }, locale);
  const without = [...avoid, ...alreadyHas].map((thing) => (Object.hasOwn(names, thing) && names[thing]) || thing);
  return [
    t(items.length === 0 ? "foundNone" : giftId === undefined ? "found" : "foundSimilar", values),
    ...(budget && !budget.min ? [t("budgetUpTo", { max: amount(budget.max) })] : []),
    ...(budget?.min ? [t("budgetBetween", { min: amount(budget.min), max: amount(budget.max) })] : []),
    ...(without.length > 0 ? [t("leftOut", { list: formatList(without, locale) })] : []),
  ];
}

/** Searches again with one thing changed. */
export async function searchAgain(stage: Stage, change: Partial<GiftRequest>, like?: string): Promise<void> {
  const request = { segments: [GENERAL], ...stage.situation().request, ...change };
  await present(stage, await search(stage, { request, like }));
}

export async function setBudget(stage: Stage, budget: Budget | undefined): Promise<void> {
  const { request, like } = stage.situation();
  stage.note({ anyBudget: !budget });
  if (budget || request?.budget) return searchAgain(stage, { budget }, like);
  stage.say(stage.t("anyPrice"));
  stage.suggest(answerSuggestions(stage));
}

/** Below the gift in question, or else below the middle price on screen. */
export async function cheaper(stage: Stage, than?: string, alike = false): Promise<void> {
  const situation = stage.situation();
  const { request = { segments: [GENERAL] }, shown } = situation;
  const like = (alike ? than : undefined) ?? situation.like;
  const pricesOf = (ids: string[]): { amount: number; currency: string }[] =>
    ids.flatMap((id) => knownGift(situation, id).price ?? []).sort((a, b) => a.amount - b.amount);
  const prices = pricesOf(shown);
  const price = pricesOf(than === undefined ? [] : [than])[0] ?? prices[Math.floor((prices.length - 1) / 2)];
  const max = Math.ceil(price?.amount ?? 0) - 1;
  if (!price || max <= 0) return stage.say(stage.t("nothingCheaper"));
  const call = await search(stage, { request: { ...request, budget: { max, currency: price.currency } }, like });
  return ideasIn(call)?.items.length === 0 ? stage.say(stage.t("nothingCheaper")) : present(stage, call);
}

export async function more(stage: Stage): Promise<void> {
  const { request = { segments: [GENERAL] }, like, seen } = stage.situation();
  const call = await search(stage, { request, like, excludeIds: seen });
  return ideasIn(call)?.items.length === 0 ? stage.say(stage.t("nothingMore")) : present(stage, call);
}
