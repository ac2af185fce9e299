import { formatList, formatMoney } from "@/lib/i18n/format";
import { interestById, interestLabel } from "@/lib/taxonomy/interests";
import type { Filters } from "../filters";
import { isInCategory } from "../filters/category";
import type { Obstacle } from "../filters/rule";
import type { GiftRequest } from "../request";
import type { Found } from "../search/find-wished";
import { interestsOf } from "../search/gift-interests";
import { interestMatches } from "../search/widen";
import { isNamed } from "../wishes";

/** In the order in which they help a shopper. */
const COUNTED = [
  "neededBy",
  "quantity",
  "delivery",
  "category",
  "mustHave",
  "kinds",
  "country",
  "soldOut",
  "excludeIds",
  "alreadyHas",
] as const;
/** No advice suggests giving up on these. */
const PERSONAL: Obstacle[] = ["avoid", "age", "gender", "relationship", "addressed"];
const MOST_SENTENCES = 3;
const MOST_SUGGESTIONS = 3;
const CLEAR_SCORE = 0.45;

export interface Shortfall {
  wishes: Found[];
  unmatched: Found[];
  /** Fewer cards than were asked for. */
  isShort: boolean;
  isEmpty: boolean;
  /** The gifts offered in their place. */
  nearest: number[];
}

/** What would give more or better gifts, with figures that a second call would bear out. */
export function advise(request: GiftRequest, filters: Filters, shortfall: Shortfall): string | null {
  const {
    index,
    input: { neededBy, category },
    delivery,
    t,
  } = request;
  const { wishes, unmatched, isShort, isEmpty } = shortfall;
  if (index.size === 0) return t("emptyShop");
  if (neededBy && neededBy < delivery.today) return t("datePassed");
  if (isEmpty && category && !index.category.values.some((each) => isInCategory(each, category)))
    return t("unknownCategory");

  const sentences = [
    ...whatFiltersCost(request, filters, isShort ? wishes : unmatched),
    ...otherInterests(request, filters, shortfall),
  ];
  if (isEmpty && sentences.length === 0) sentences.push(t("tryOthers"));
  if (!isEmpty && !wishes.some(isNamed) && !request.occasion?.solemn) sentences.push(t("askInterests"));
  const said = sentences.slice(0, MOST_SENTENCES);
  return said.length > 0 ? said.reduce((first, second) => t("sentences", { first, second })) : null;
}

/** Counts the matches that one filter alone keeps out. */
function whatFiltersCost({ index, range, locale, t }: GiftRequest, filters: Filters, wishes: Found[]): string[] {
  const missed = new Set<number>();
  for (const { matches } of wishes) matches.forEach((gift) => filters.passes(gift) || missed.add(gift));
  const say = (obstacles: Obstacle[], sentence: (gifts: number[], others: Filters) => string): string[] => {
    if (missed.size === 0 || !obstacles.some((each) => filters.has(each))) return [];
    const others = filters.without(...obstacles);
    const gifts = [...missed].filter(others.passes);
    return gifts.length > 0 ? [sentence(gifts, others)] : [];
  };
  const pricesOf = (gifts: number[], others: Filters): number[] =>
    gifts.flatMap((gift) => others.variantsOf(gift).map((variant) => index.priceOf(variant)));
  return [
    ...say(["budgetMax"], (gifts, others) => {
      const cheapest = pricesOf(gifts, others).reduce((a, b) => Math.min(a, b));
      return t("budgetMax", {
        count: gifts.length,
        price: formatMoney(range.inBudgetCurrency(cheapest, "up"), locale),
      });
    }),
    ...say(["budgetMin"], (gifts, others) => {
      const dearest = pricesOf(gifts, others).reduce((a, b) => Math.max(a, b));
      return t("budgetMin", {
        count: gifts.length,
        price: formatMoney(range.inBudgetCurrency(dearest, "down"), locale),
      });
    }),
    ...COUNTED.flatMap((obstacle) => say([obstacle], ({ length }) => t(obstacle, { count: length }))),
    ...say(PERSONAL, ({ length }) => t("ruledOut", { count: length })),
  ];
}

/** Interests that the shop can serve within the same filters: neighbours first, else those of the nearest gifts. */
function otherInterests(request: GiftRequest, filters: Filters, { wishes, unmatched, nearest }: Shortfall): string[] {
  const { index, input, person, language, locale, t } = request;
  if (!unmatched.some(({ type }) => type === "interest")) return [];
  const asked = wishes.flatMap(({ interests }) => interests);
  const neighbours = unmatched.flatMap(({ interests }) =>
    interests.flatMap(({ related = [] }) => related.flatMap((id) => interestById(id) ?? [])),
  );
  const isWary = !person.mayDrink || Boolean(input.avoid?.length);
  const labels = [
    ...new Set([...neighbours, ...nearest.flatMap((gift) => interestsOf(index, gift)[0]?.interest ?? [])]),
  ]
    .filter((interest) => !asked.includes(interest) && !(interest.audience === "adults" && isWary))
    .filter((interest) =>
      interestMatches(index, interest).some((gift, score) => score >= CLEAR_SCORE && filters.passes(gift)),
    )
    .slice(0, MOST_SUGGESTIONS)
    .map((interest) => interestLabel(interest, language));
  return labels.length > 0 ? [t("tryInterests", { interests: formatList(labels, locale) })] : [];
}
