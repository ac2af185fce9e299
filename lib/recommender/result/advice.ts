import { formatList, formatMoney } from "@/lib/i18n/format";
import { familyOf, type Interest, interestById, labelOf } from "@/lib/taxonomy/interests";
import { NO_VARIANT } from "../constraints/gate";
import { BIT } from "../constraints/obstacles";
import { FULL_SCORE } from "../index/matches";
import { bestServedInterests } from "../overview";
import type { GiftRequest } from "../request";
import type { Wish } from "../search/wishes";
import { forEachMiss } from "./near-misses";

/** In the order in which they help a shopper. */
const COUNTED = [
  "neededBy",
  "quantity",
  "delivery",
  "category",
  "country",
  "soldOut",
  "excludeIds",
  "alreadyHas",
] as const;
/** No advice suggests giving up on these. */
const PERSONAL = BIT.avoid | BIT.alreadyHas | BIT.age | BIT.gender | BIT.relationship;
const MOST_SENTENCES = 3;
const MOST_SUGGESTIONS = 3;
const CLEAR_SCORE = 0.55 * FULL_SCORE;

export interface Shortfall {
  /** Fewer cards than were asked for. */
  isShort: boolean;
  isEmpty: boolean;
  unmatched: Wish[];
}

/** What would give more or better gifts, with figures that a second call would bear out. */
export function advise(
  request: GiftRequest,
  wishes: Wish[],
  { isShort, isEmpty, unmatched }: Shortfall,
): string | null {
  const { index, gate, t } = request;
  const { neededBy } = gate.filters;
  if (index.size === 0) return t("emptyShop");
  if (neededBy && neededBy < gate.shipping.today) return t("datePassed");
  if (gate.inCategory && !gate.inCategory.includes(true)) return t("unknownCategory");

  const sentences = nearMisses(request, isShort ? wishes : unmatched);
  if (unmatched.length > 0) sentences.push(...otherInterests(request, wishes, unmatched));
  if (isEmpty && sentences.length === 0) sentences.push(t("tryOthers"));
  if (!isEmpty && wishes.every(({ type }) => type === "general")) sentences.push(t("askInterests"));
  const said = sentences.slice(0, MOST_SENTENCES);
  return said.length > 0 ? said.reduce((first, second) => t("sentences", { first, second })) : null;
}

/** Counts the gifts that one filter alone keeps out. */
function nearMisses(request: GiftRequest, wishes: Wish[]): string[] {
  const { index, gate, t, locale } = request;
  const counts = new Map<number, number>();
  let [cheapestOver, dearestUnder] = [Infinity, 0];
  forEachMiss(request, wishes, ({ obstacles, variant }) => {
    const reason = (obstacles & ~PERSONAL) === 0 && obstacles !== BIT.alreadyHas ? PERSONAL : obstacles;
    counts.set(reason, (counts.get(reason) ?? 0) + 1);
    if (obstacles === BIT.budgetMax) cheapestOver = Math.min(cheapestOver, index.prices[variant] as number);
    if (obstacles === BIT.budgetMin) dearestUnder = Math.max(dearestUnder, index.prices[variant] as number);
  });

  const say = (reason: number, sentence: (count: number) => string): string[] => {
    const count = counts.get(reason);
    return count ? [sentence(count)] : [];
  };
  const { inBudgetCurrency } = gate.range;
  return [
    ...say(BIT.budgetMax, (count) =>
      t("budgetMax", { count, price: formatMoney(inBudgetCurrency(cheapestOver, "up"), locale) }),
    ),
    ...say(BIT.budgetMin, (count) =>
      t("budgetMin", { count, price: formatMoney(inBudgetCurrency(dearestUnder, "down"), locale) }),
    ),
    ...COUNTED.flatMap((obstacle) => say(BIT[obstacle], (count) => t(obstacle, { count }))),
    ...say(PERSONAL, (count) => t("ruledOut", { count })),
  ];
}

/** Interests that the shop can serve within the same filters: neighbours first, else those that it serves best. */
function otherInterests(
  { index, gate, languages, locale, t }: GiftRequest,
  wishes: Wish[],
  unmatched: Wish[],
): string[] {
  const interestsOf = (list: Wish[]): Interest[] =>
    list.flatMap((wish) => (wish.type === "interest" ? wish.interest : []));
  const [asked, missed] = [interestsOf(wishes), interestsOf(unmatched)];
  const neighbours = missed.flatMap(({ related = [] }) => related.flatMap((id) => interestById(id) ?? []));
  const best = bestServedInterests(index);
  const cousins = best.filter((interest) => missed.some((each) => familyOf(each) === familyOf(interest)));

  const isWary = !gate.person.mayDrink || Boolean(gate.filters.avoid?.length);
  const labels: string[] = [];
  for (const interest of new Set([...neighbours, ...cousins, ...best])) {
    if (asked.includes(interest) || (interest.audience === "adults" && isWary)) continue;
    const { gifts, scores } = index.interests.of(interest.id);
    const isServed = gifts.some(
      (gift, at) => (scores[at] as number) >= CLEAR_SCORE && gate.variantOf(gift) !== NO_VARIANT,
    );
    if (isServed && labels.push(labelOf(interest, languages.shopper)) === MOST_SUGGESTIONS) break;
  }
  return labels.length > 0 ? [t("tryInterests", { interests: formatList(labels, locale) })] : [];
}
