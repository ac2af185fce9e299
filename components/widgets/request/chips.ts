import type { Fields } from "@/components/bridge/types";
import { GENERAL, type GiftRequest } from "@/lib/contracts/request";
import { formatCountry, formatDay, formatMoney } from "@/lib/i18n/format";
import type { Translate } from "@/lib/i18n/translator";

/** One thing that the shopper has asked for. */
export interface Chip {
  label: string;
  /** The change to the request that takes it away. */
  removal: Fields;
  rulesOut?: boolean;
}

type List = "segments" | "style" | "kinds" | "mustHave" | "avoid" | "alreadyHas";

export function chipsOf(
  request: GiftRequest,
  labels: Record<string, string>,
  t: Translate<"widgets">,
  locale: string,
): Chip[] {
  const { recipient = {}, occasion, budget, neededBy, quantity } = request;
  const named = (id: string): string => (Object.hasOwn(labels, id) && labels[id]) || id;
  const chip = (label: string | undefined | false, removal: Fields): Chip[] => (label ? [{ label, removal }] : []);
  const without = (...facts: string[]): Fields => ({
    recipient: Object.fromEntries(Object.entries(recipient).filter(([fact]) => !facts.includes(fact))),
  });

  function listed(name: List, write = (words: string) => words): Chip[] {
    const entries = request[name] ?? [];
    const rulesOut = name === "avoid" || name === "alreadyHas";
    return entries
      .filter((entry) => entry !== GENERAL)
      .map((entry) => ({
        label: write(named(entry).replaceAll("|", " / ")),
        // Ideas were thought up for the wishes, and would go on serving one that is gone.
        removal: { [name]: entries.filter((other) => other !== entry), ...(!rulesOut && { ideas: undefined }) },
        rulesOut,
      }));
  }

  const only = (thing: string): string => t("chip_only", { thing });
  return [
    ...chip(recipient.relationship && named(recipient.relationship), without("relationship", "gender")),
    ...chip(recipient.age !== undefined && t("chip_age", { age: recipient.age }), without("age")),
    ...listed("segments"),
    ...listed("kinds", only),
    ...listed("mustHave", only),
    ...listed("style"),
    ...chip(occasion && named(occasion), { occasion: undefined }),
    ...chip(budget && budgetLabel(budget, t, locale), { budget: undefined }),
    ...chip(quantity !== undefined && t("giftCount", { count: quantity }), { quantity: undefined }),
    ...chip(neededBy && t("arrivesBy", { day: formatDay(neededBy, locale) }), { neededBy: undefined }),
    ...chip(
      recipient.country && t("chip_country", { country: formatCountry(recipient.country, locale) }),
      without("country"),
    ),
    ...listed("avoid", (thing) => t("chip_avoid", { thing })),
    ...listed("alreadyHas", (thing) => t("chip_alreadyHas", { thing })),
  ];
}

export function budgetLabel(
  { min, max, currency }: NonNullable<GiftRequest["budget"]>,
  t: Translate<"widgets">,
  locale: string,
): string {
  const price = (amount: number): string => formatMoney({ amount, currency }, locale);
  if (!max) return t("chip_atLeast", { price: price(min ?? 0) });
  return min ? `${price(min)} – ${price(max)}` : t("upTo", { price: price(max) });
}
