import { UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";
import type { Queries } from "@/lib/platform/database/database";
import { type CountedVariant, readUnitsLeft, type UnitsLeft } from "@/lib/stock/units-left";
import { type Correction, readCorrections } from "./corrections";
import type { Gift, StoredGift } from "./gift";
import { findStoredGifts } from "./stored-gifts";
import type { Storefront } from "./storefront";
import { variantAt } from "./timing";

/** Those of the ids that the live catalog holds, on sale or not, by id. */
export async function findGifts(
  db: Queries,
  { catalog }: Pick<Storefront, "catalog">,
  ids: readonly string[],
): Promise<Map<string, Gift>> {
  if (!catalog || ids.length === 0) return new Map();
  const stored = await findStoredGifts(db, catalog.id, ids);
  const corrections = await readCorrections(db, ids);
  const unitsLeft = await readUnitsLeft(db, stored.flatMap(countsOf));
  return new Map(stored.map((gift) => [gift.id, asItStands(gift, corrections.get(gift.id) ?? {}, unitsLeft)]));
}

/** A sold-out gift is still on sale; a hidden, held-back or retired one is not. */
export function isOnSale(gift: Gift, { settings }: Pick<Storefront, "settings">): boolean {
  return gift.status === "live" && gift.variants.length > 0 && (settings.digitalGoods || gift.delivery !== "digital");
}

/** The gift of that id among those found, or an error that tells a shopper why not. */
export function giftOnSale(found: ReadonlyMap<string, Gift>, id: string, storefront: Storefront): Gift {
  const gift = found.get(id);
  if (gift && isOnSale(gift, storefront)) return gift;
  if (gift?.status === "retired") {
    throw new UserError(`The gift ${quote(id)} is no longer sold.`, "Call recommend_gifts for other ideas.", {
      code: "not_on_sale",
      facts: { giftId: id },
    });
  }
  throw new UserError(`No gift on sale has the id ${quote(id)}.`, "Use an id from recommend_gifts.", {
    code: "not_on_sale",
    facts: { giftId: id },
  });
}

export function countsOf({ id: giftId, variants }: Pick<StoredGift, "id" | "variants">): CountedVariant[] {
  return variants.map(({ id: variantId, stockId, stock, countedAt }) => ({
    giftId,
    variantId,
    stockId,
    stock,
    countedAt,
  }));
}

function asItStands(gift: StoredGift, correction: Correction, unitsLeft: UnitsLeft): Gift {
  return {
    ...gift,
    correction,
    status: correction.hidden && gift.status === "live" ? "hidden" : gift.status,
    delivery: correction.delivery ?? gift.delivery,
    minAge: correction.minAge ?? gift.minAge,
    allergens: correction.allergens ?? gift.allergens,
    personalisation: correction.personalisation ?? gift.personalisation,
    variants: gift.variants
      .map((variant) => variantAt(variant, Date.now()))
      .flatMap(({ price, ...variant }) =>
        price === null
          ? []
          : { ...variant, price, unitsLeft: unitsLeft({ ...variant, giftId: gift.id, variantId: variant.id }) },
      ),
  };
}
