import { countChange } from "@/lib/platform/changes";
import type { Queries } from "@/lib/platform/database/database";
import { type CountedVariant, readUnitsLeft } from "./units-left";

export interface WantedUnits extends CountedVariant {
  quantity: number;
}

export interface Shortage extends WantedUnits {
  left: number;
}

/**
 * Holds all of an order's units, or none and says which are short. Call it in the transaction that read the counts,
 * with each variant once.
 */
export async function holdStock(tx: Queries, orderId: string, wanted: readonly WantedUnits[]): Promise<Shortage[]> {
  // First, so that buyers take turns: checking and holding must not be split by another's hold.
  const changeNo = await countChange(tx, "stock");
  const unitsLeft = await readUnitsLeft(
    tx,
    wanted.map(({ giftId }) => giftId),
  );
  const shortages = wanted
    .map((line) => ({ ...line, left: unitsLeft(line) }))
    .filter(({ left, quantity }) => left < quantity);
  if (shortages.length > 0) return shortages;

  await tx.stockHold.deleteMany({ where: { orderId, state: "released" } });
  await tx.stockHold.createMany({
    data: wanted.map(({ giftId, variantId, quantity }) => ({
      orderId,
      giftId,
      variantId,
      quantity,
      state: "held",
      changeNo,
    })),
  });
  return [];
}

/** Moves an order's holds on. Fulfilled units have left the shop, so nothing releases them. */
export async function settleHolds(
  tx: Queries,
  orderId: string,
  state: "paid" | "fulfilled" | "released",
): Promise<void> {
  const changeNo = await countChange(tx, "stock");
  await tx.stockHold.updateMany({
    where: { orderId, state: { in: ["held", "paid"] } },
    data: { state, changeNo, fulfilledAt: state === "fulfilled" ? new Date() : null },
  });
}
