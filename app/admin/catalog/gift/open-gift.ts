import type { Visit } from "@/app/admin/_lib/visit";
import type { CorrectionChange } from "@/lib/catalog/corrections";
import { findGifts } from "@/lib/catalog/find-gifts";
import type { Gift } from "@/lib/catalog/gift";
import type { GiftExplanation } from "@/lib/recommender/inspect/gift";

export interface OpenGift {
  gift: Gift;
  explanation: GiftExplanation;
}

export async function openGift(visit: Visit, id: string): Promise<OpenGift | undefined> {
  await visit.shop.recommender.warmUp();
  const gift = (await findGifts(visit.shop.db, visit.storefront, [id])).get(id);
  const explanation = await visit.shop.recommender.explainGift(id, visit);
  return gift && explanation && { gift, explanation };
}

/** What its form is filled with. */
export function currentValues({ gift, explanation }: OpenGift): Omit<CorrectionChange, "personalisation"> {
  const interests = gift.correction.interests ?? explanation.interests.map(({ id }) => id);
  return {
    ...gift.correction,
    interests,
    minAge: gift.minAge ?? explanation.minAge,
    allergens: gift.allergens,
  };
}
