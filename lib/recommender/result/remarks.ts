import { toMoney } from "@/lib/contracts/money";
import { formatMoney } from "@/lib/i18n/format";
import { labelOf } from "@/lib/taxonomy/interests";
import { factsAt, UNCOUNTED } from "../index/gift-index";
import { relevanceIn } from "../index/matches";
import type { Candidate } from "../ranking/rank";
import type { GiftRequest } from "../request";
import type { Search } from "../search/wishes";
import type { Reasons } from "./reasons";

/** Gives its sentence only where that is true of the gift. */
type Remark = (candidate: Candidate) => string | false | undefined;

const CLEAR_RELEVANCE = 0.5;
const NOTABLE_SAVING = 0.1;
/** More often than this, a remark is a refrain. */
const MOST_USES = 2;

/** Adds one more fact to each reason, preferring a fact that no earlier card has mentioned. */
export function remarker(
  request: GiftRequest,
  search: Search,
  reasons: Reasons,
): (candidate: Candidate) => string | undefined {
  const remarks = [...aboutMatch(request, search, reasons), ...aboutFilters(request), ...aboutPrice(request)].map(
    (remark) => ({ remark, uses: 0 }),
  );
  return (candidate) => {
    for (let uses = 0; uses < MOST_USES; uses++) {
      for (const each of remarks) {
        const sentence = each.uses === uses && each.remark(candidate);
        if (!sentence) continue;
        each.uses++;
        return sentence;
      }
    }
    return undefined;
  };
}

function aboutMatch({ t, index, languages }: GiftRequest, { wishes, occasion }: Search, reasons: Reasons): Remark[] {
  return [
    ({ gift, wish }) => {
      const other = wishes.find(
        (each) => each.type === "interest" && each !== wish && relevanceIn(each.matches, gift) >= CLEAR_RELEVANCE,
      );
      return other?.type === "interest" && t("alsoInterest", { interest: labelOf(other.interest, languages.shopper) });
    },
    ({ idea, wish }) => wish.type !== "idea" && idea && t("idea", { words: reasons.quoted(idea) }),
    ({ gift }) => occasion && factsAt(index, gift).suggestedFor.includes(occasion.id) && t("occasion"),
  ];
}

function aboutFilters({ t, index, gate }: GiftRequest): Remark[] {
  const { neededBy, quantity = 1 } = gate.filters;
  return [
    ({ gift }) => gate.avoidance.isAllergic && factsAt(index, gift).isFood && t("allergensStated"),
    ({ gift }) => {
      const { minAge } = factsAt(index, gift);
      return gate.person.isMinor && minAge !== null && minAge > 0 && t("fromAge", { age: minAge });
    },
    ({ gift }) => factsAt(index, gift).delivery === "digital" && t("digital"),
    ({ gift }) => neededBy && gate.shipping.arrival(factsAt(index, gift)).inTime === "yes" && t("inTime"),
    ({ variant }) => quantity > 1 && index.units[variant] !== UNCOUNTED && t("inStock", { count: quantity }),
  ];
}

function aboutPrice({ t, index, gate, locale }: GiftRequest): Remark[] {
  const saving = (from: number, variant: number): string | undefined => {
    const saved = from - (index.prices[variant] as number);
    return saved >= from * NOTABLE_SAVING && saved > 0
      ? formatMoney(toMoney(BigInt(saved), index.currency), locale)
      : undefined;
  };
  return [
    ({ variant, wish }) => {
      const amount =
        wish.type === "similar" && saving(index.prices[index.firstVariant[wish.source] as number] as number, variant);
      return amount && t("cheaper", { amount });
    },
    ({ variant }) => {
      const amount = gate.filters.budget?.currency === index.currency && saving(gate.range.max, variant);
      return amount && t("underBudget", { amount });
    },
  ];
}
