import type { FinishedCall } from "@/lib/contracts/chat";
import type { Budget } from "@/lib/contracts/filters";
import type { Recommendation } from "@/lib/contracts/recommendation";
import { GENERAL, type GiftRequest } from "@/lib/contracts/request";
import { clip } from "@/lib/contracts/text";
import { formatList, formatMoney } from "@/lib/i18n/format";
import { sayRefusal } from "./refusal";
import { namedInterests } from "./request";
import { knownGift } from "./situation";
import { answerSuggestions } from "./suggestions";
import type { Question, Stage } from "./types";

interface Search {
  request: GiftRequest;
  like?: string;
  excludeIds?: string[];
}

type SearchArguments = Partial<GiftRequest> & { giftId?: string };

export function search(stage: Stage, { request, like, excludeIds = [] }: Search): Promise<FinishedCall> {
  const excluded = [...new Set([...stage.situation().dismissed, ...excludeIds])];
  const { segments, ideas, style, ...filters } = request;
  const args = like === undefined ? request : { giftId: like, ...filters };
  const name = like === undefined ? "recommend_gifts" : "similar_gifts";
  return stage.call(name, { ...args, excludeIds: excluded.length > 0 ? excluded : undefined });
}

export function ideasIn({ result }: FinishedCall): Recommendation | undefined {
  return result.structuredContent as Recommendation | undefined;
}

/** Asks for what is missing beside the cards, so that no question stands between a shopper and ideas. */
export async function present(
  stage: Stage,
  call: FinishedCall,
  lead?: string | false,
  needsAge = false,
): Promise<void> {
  const ideas = ideasIn(call);
  if (!ideas) return sayRefusal(stage, call.result);
  const args = call.arguments as SearchArguments;
  const { request, asked, anyBudget } = stage.situation();
  const open: Record<Question, boolean> = {
    interests: namedInterests({ segments: args.segments ?? request?.segments ?? [] }).length === 0,
    age: needsAge && args.recipient?.age === undefined,
    budget: !args.budget && !anyBudget,
  };
  const questions = (Object.keys(open) as Question[]).filter((name) => open[name] && !asked.includes(name));
  stage.note({ asked: [...asked, ...questions] });
  stage.say(lead, ...summaryOf(stage, args, ideas), ...questions.map((name) => stage.t(`ask_${name}`)));
  await stage.show(call);
  stage.suggest(answerSuggestions(stage));
}

function summaryOf(stage: Stage, args: SearchArguments, { items }: Recommendation): string[] {
  const { t, locale, exclusionNames: names } = stage;
  const { giftId, budget, avoid = [], alreadyHas = [] } = args;
  const { min = 0, max = 0 } = budget ?? {};
  const values = { count: items.length, title: clip(knownGift(stage.situation(), giftId ?? "").title, 60) };
  const amount = (major: number): string => formatMoney({ amount: major, currency: budget?.currency ?? "" }, locale);
  const without = [...avoid, ...alreadyHas].map((thing) => (Object.hasOwn(names, thing) && names[thing]) || thing);
  return [
    t(items.length === 0 ? "foundNone" : giftId === undefined ? "found" : "foundSimilar", values),
    ...(min || max
      ? [t(!max ? "budgetFrom" : min ? "budgetBetween" : "budgetUpTo", { min: amount(min), max: amount(max) })]
      : []),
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

/** Above the middle price on screen, and still within the budget. */
export async function dearer(stage: Stage): Promise<void> {
  const situation = stage.situation();
  const { request = { segments: [GENERAL] }, shown, like } = situation;
  const prices = shown.flatMap((id) => knownGift(situation, id).price ?? []).sort((a, b) => a.amount - b.amount);
  const price = prices[prices.length >> 1];
  const [min, max] = [Math.floor(price?.amount ?? 0) + 1, request.budget?.max];
  if (!price || min > (max ?? Infinity)) return stage.say(stage.t("nothingDearer"));
  const call = await search(stage, { request: { ...request, budget: { min, max, currency: price.currency } }, like });
  return ideasIn(call)?.items.length === 0 ? stage.say(stage.t("nothingDearer")) : present(stage, call);
}

export async function more(stage: Stage): Promise<void> {
  const { request = { segments: [GENERAL] }, like, seen } = stage.situation();
  const call = await search(stage, { request, like, excludeIds: seen });
  return ideasIn(call)?.items.length === 0 ? stage.say(stage.t("nothingMore")) : present(stage, call);
}
