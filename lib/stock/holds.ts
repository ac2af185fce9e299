import { countChange } from "@/lib/platform/changes";
import type { Database, Queries } from "@/lib/platform/database/database";
import { type CountedVariant, readUnitsLeft } from "./units-left";

export interface WantedUnits extends CountedVariant {
  quantity: number;
}

export type Units = Pick<WantedUnits, "giftId" | "variantId" | "quantity">;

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
  const unitsLeft = await readUnitsLeft(tx, wanted);
  const holds = new Map<string, { giftId: string; variantId: string; quantity: number }>();
  const shortages = wanted.flatMap((line) => {
    // Lines that draw on one count make one hold.
    const [giftId, variantId] = [line.giftId, line.stockId ?? line.variantId];
    const key = JSON.stringify([giftId, variantId]);
    const earlier = holds.get(key)?.quantity ?? 0;
    holds.set(key, { giftId, variantId, quantity: earlier + line.quantity });
    const left = Math.max(0, unitsLeft(line) - earlier);
    return left < line.quantity ? { ...line, left } : [];
  });
  if (shortages.length > 0) return shortages;

  await tx.stockHold.deleteMany({ where: { orderId, state: "released" } });
  await tx.stockHold.createMany({
    data: [...holds.values()].map((hold) => ({ ...hold, orderId, state: "held", changeNo })),
  });
  return [];
}

export function heldUnits(db: Queries, orderId: string): Promise<Units[]> {
  const select = { giftId: true, variantId: true, quantity: true };
  return db.stockHold.findMany({ where: { orderId, state: { in: ["held", "paid"] } }, select });
}

/**
 * Exchanges a paid order's units for those that `plan` gives, or leaves them if it gives none. Nobody else takes stock
 * meanwhile, so the counts that `plan` reads hold.
 */
export async function exchangeHolds(
  tx: Queries,
  orderId: string,
  plan: () => Promise<Units[] | undefined>,
): Promise<boolean> {
  const changeNo = await countChange(tx, "stock");
  const units = await plan();
  if (!units) return false;
  // A released row stays, since it tells the index that its gift has changed.
  await tx.stockHold.updateMany({ where: { orderId }, data: { state: "released", changeNo } });
  await tx.stockHold.deleteMany({
    where: { orderId, OR: units.map(({ giftId, variantId }) => ({ giftId, variantId })) },
  });
  await tx.stockHold.createMany({ data: units.map((held) => ({ ...held, orderId, state: "paid", changeNo })) });
  return true;
}

/** Puts back all that these orders took, fulfilled or not. */
export async function forgetHolds(tx: Queries, orderIds: string[]): Promise<void> {
  const data = { state: "released", fulfilledAt: null, changeNo: await countChange(tx, "stock") };
  await tx.stockHold.updateMany({ where: { orderId: { in: orderIds } }, data });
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

/** Releases an order's holds, but for those of their units that have been sent. */
export async function releaseUnsent(tx: Queries, orderId: string, sent: readonly Units[]): Promise<void> {
  await settleHolds(tx, orderId, "released");
  for (const { giftId, variantId, quantity } of sent) {
    const data = { quantity, state: "fulfilled", fulfilledAt: new Date() };
    await tx.stockHold.updateMany({ where: { orderId, giftId, variantId }, data });
  }
}

/** The merchant's word that the counts of these gifts, or of all, already allow for every unit sent until then. */
export async function markRestocked(db: Database, until: Date, giftIds?: readonly string[]): Promise<void> {
  await db.$transaction(async (tx) => {
    const changeNo = await countChange(tx, "stock");
    await tx.stockHold.updateMany({
      where: { state: "fulfilled", fulfilledAt: { lte: until }, giftId: giftIds && { in: [...giftIds] } },
      data: { state: "restocked", changeNo },
    });
  });
}
