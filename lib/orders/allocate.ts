import type { Gift, SellableVariant } from "@/lib/catalog/gift";
import type { Units } from "@/lib/stock/holds";
import type { Line, SwapRules } from "./order";

export interface Allocation {
  /** Each count once. */
  units: Units[];
  shortages: { title: string; left: number }[];
}

/** One count, on which several variants may draw. `variantId` names it as a hold does, and `quantity` is what is taken. */
interface Shelf extends Units {
  free: number;
  variants: SellableVariant[];
  isHeld: boolean;
}

/**
 * The units that these lines need, from what is on sale and what the order holds already. An open line takes any
 * variants within its price that are not barred, so that twelve shirts can be ordered where no one size has twelve.
 */
export function allocate(
  lines: readonly Line[],
  gifts: readonly Gift[],
  rules: SwapRules,
  held: readonly Units[] = [],
): Allocation {
  const shelves = new Map(lines.map(({ giftId }) => [giftId, shelvesOf(giftId, gifts, held)]));
  const shortages: Allocation["shortages"] = [];
  for (const line of lines.toSorted((a, b) => Number(a.isOpen) - Number(b.isOpen))) {
    let needed = line.quantity;
    for (const shelf of shelves.get(line.giftId) ?? []) {
      if (!serves(shelf, line, rules)) continue;
      const taken = Math.min(needed, shelf.free - shelf.quantity);
      shelf.quantity += taken;
      needed -= taken;
    }
    if (needed > 0) shortages.push({ title: line.title, left: line.quantity - needed });
  }
  const used = [...shelves.values()].flat().filter(({ quantity }) => quantity > 0);
  return { units: used.map(({ giftId, variantId, quantity }) => ({ giftId, variantId, quantity })), shortages };
}

export function isBarred({ barred = [] }: SwapRules, giftId: string, variantId: string): boolean {
  return barred.some(([gift, variant]) => gift === giftId && variant === variantId);
}

/** What the order already holds stays its own, even if that has since become dearer or left the catalog. */
function serves({ variantId, variants, isHeld }: Shelf, line: Line, rules: SwapRules): boolean {
  if (line.isOpen)
    return isHeld || variants.some(({ id, price }) => price <= line.unitPrice && !isBarred(rules, line.giftId, id));
  return variantId === line.variantId || variants.some(({ id }) => id === line.variantId);
}

/** What is held comes first, and then the fullest, so that an open line keeps a last unit from nobody. */
function shelvesOf(giftId: string, gifts: readonly Gift[], held: readonly Units[]): Shelf[] {
  const shelves = new Map<string, Shelf>();
  const shelfOf = (variantId: string, free: number): Shelf => {
    const shelf = shelves.get(variantId) ?? { giftId, variantId, quantity: 0, free, variants: [], isHeld: false };
    shelves.set(variantId, shelf);
    return shelf;
  };
  for (const variant of gifts.find(({ id }) => id === giftId)?.variants ?? []) {
    shelfOf(variant.stockId ?? variant.id, variant.unitsLeft).variants.push(variant);
  }
  for (const { variantId, quantity } of held.filter((units) => units.giftId === giftId)) {
    const shelf = shelfOf(variantId, 0);
    shelf.free += quantity;
    shelf.isHeld = true;
  }
  return [...shelves.values()].sort((a, b) => Number(b.isHeld) - Number(a.isHeld) || b.free - a.free);
}
