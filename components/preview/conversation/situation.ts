import type { FinishedCall } from "@/lib/contracts/chat";
import type { Comparison } from "@/lib/contracts/comparison";
import type { GiftResult } from "@/lib/contracts/gift";
import type { OrderSummary } from "@/lib/contracts/order";
import type { Recommendation } from "@/lib/contracts/recommendation";
import type { GiftRequest } from "@/lib/contracts/request";
import type { Shortlist } from "@/lib/contracts/shortlist";
import type { KnownGift, Situation } from "./types";

/** `excludeIds` takes 200, and is made of the gifts seen and those turned down. */
const MOST_REMEMBERED = 100;

/** What is forgotten when the gift is for someone else. The shortlist stays. */
export const NEW_PERSON = {
  request: undefined,
  like: undefined,
  focus: undefined,
  anyBudget: undefined,
  shown: [],
  seen: [],
  dismissed: [],
  selected: [],
  asked: [],
} satisfies Partial<Situation>;

export const NO_SITUATION: Situation = { ...NEW_PERSON, known: [], saved: [] };

export function knownGift({ known }: Situation, giftId: string): KnownGift {
  return known.findLast(({ id }) => id === giftId) ?? { id: giftId, title: giftId };
}

export function joinIds(earlier: string[], later: string[]): string[] {
  return [...new Set([...earlier, ...later])].slice(-MOST_REMEMBERED);
}

/** What a call changes, whether the rules, a model or a widget made it. */
export function observe(situation: Situation, { name, arguments: args, result }: FinishedCall): Partial<Situation> {
  const data: unknown = result.structuredContent;
  if (!data || result.isError) return {};
  const meet = (gifts: KnownGift[]): KnownGift[] =>
    [...situation.known, ...gifts.map(({ id, title, price }) => ({ id, title, price }))].slice(-3 * MOST_REMEMBERED);

  switch (name) {
    case "recommend_gifts":
    case "similar_gifts": {
      const { items } = data as Recommendation;
      const { limit, sessionId, excludeIds, locale, giftId, picks, searchId, ...criteria } = args;
      const shown = items.map(({ id }) => id);
      return {
        request: { segments: situation.request?.segments ?? ["general"], ...criteria } as GiftRequest,
        like: giftId as string | undefined,
        known: meet(items.map((item) => ({ ...item, price: item.approxPrice ?? item.price }))),
        seen: joinIds(situation.seen, shown),
        shown,
        selected: [],
        focus: undefined,
      };
    }
    case "get_gift": {
      const { gift } = data as GiftResult;
      const known = meet([{ price: knownGift(situation, gift.id).price, id: gift.id, title: gift.title }]);
      return { known, focus: { giftId: gift.id } };
    }
    case "compare_gifts": {
      const { gifts } = data as Comparison;
      const known = meet(gifts.filter(({ id }) => !situation.known.some((gift) => gift.id === id)));
      return { known, shown: gifts.map(({ id }) => id), focus: undefined };
    }
    case "start_gift_session":
    case "save_gift":
    case "update_shortlist": {
      const { sessionId, shortlist } = data as Shortlist;
      return { sessionId, saved: shortlist.map(({ giftId }) => giftId) };
    }
    case "create_gift_order":
      return { orderId: (data as OrderSummary).orderId };
    default:
      return {};
  }
}
