import type { Gift, SellableVariant } from "@/lib/catalog/gift";
import type { ShopContext } from "@/lib/catalog/storefront";
import { exchangeHolds, heldUnits, type Units } from "@/lib/stock/holds";
import { allocate } from "./allocate";
import { lineOf } from "./choose-lines";
import { asStored, type Line, type Order, type Parcel, type ParcelLine } from "./order";
import { type OrderChange, record } from "./order-change";
import { contentsOf } from "./parcels";
import { giftsOnSale } from "./quote";

const MOST_VARIANTS = 250;

/** Whether the buyer's wishes let a variant be offered. */
export type IsAllowed = (giftId: string, variantId: string) => boolean;

export interface Candidates {
  giftIds: string[];
  isAllowed: IsAllowed;
}

export interface Option {
  gift: Gift;
  variants: SellableVariant[];
}

/** What a recipient has chosen for one line of their parcel. */
export interface GiftPick {
  line: number;
  giftId: string;
  variantId: string;
  /** Leaves the choice to the next recipient, as it was ordered. */
  isOpen?: boolean;
}

interface Stock {
  gifts: Gift[];
  held: Units[];
}

/** Those of the candidates that can take the place of one line in a parcel now. */
export async function optionsFor(
  shop: ShopContext,
  order: Order,
  parcel: Parcel,
  line: number,
  { giftIds, isAllowed }: Candidates,
): Promise<Option[]> {
  const named = [...giftIds.map((giftId) => ({ giftId })), ...contentsOf(order)];
  const stock = {
    gifts: await giftsOnSale(shop.db, await shop.storefront(), named),
    held: await heldUnits(shop.db, order.id),
  };
  return giftIds.flatMap((giftId) => {
    const gift = stock.gifts.find(({ id }) => id === giftId);
    const variants = (gift?.variants ?? [])
      .filter(({ id }) => isAllowed(giftId, id))
      .slice(0, MOST_VARIANTS)
      .filter(({ id: variantId }) => exchange(order, parcel, { line, giftId, variantId }, stock));
    return gift && variants.length > 0 ? { gift, variants } : [];
  });
}

export function isPacked({ lines }: Parcel, { line, giftId, variantId, isOpen = false }: GiftPick): boolean {
  return lines.some(
    (own) => own.line === line && own.giftId === giftId && own.variantId === variantId && own.isOpen === isOpen,
  );
}

/** Puts the pick in the parcel and moves the stock with it. If it can no longer be had, the parcel keeps what it has. */
export async function choose(change: OrderChange, parcel: Parcel, pick: GiftPick): Promise<boolean> {
  const { tx, storefront, order } = change;
  let chosen: ParcelLine | undefined;
  await exchangeHolds(tx, order.id, async () => {
    const gifts = await giftsOnSale(tx, storefront, [pick, ...order.lines, ...contentsOf(order)]);
    const planned = exchange(order, parcel, pick, { gifts, held: await heldUnits(tx, order.id) });
    chosen = planned?.packed;
    return planned?.units;
  });
  if (!chosen) return false;
  const where = { parcel: parcel.position, line: pick.line };
  await record(change, "gift_chosen", { packed: { updateMany: { where, data: asStored(chosen) } } }, parcel.position);
  return true;
}

/** The parcel's new line, and all the units that the order then needs. Undefined if the pick breaks a rule. */
function exchange(
  order: Order,
  parcel: Parcel,
  pick: GiftPick,
  stock: Stock,
): { packed: ParcelLine; units: Units[] } | undefined {
  const [paid, current] = [order.lines[pick.line], parcel.lines.find(({ line }) => line === pick.line)];
  const gift = stock.gifts.find(({ id }) => id === pick.giftId);
  const variant = gift?.variants.find(({ id }) => id === pick.variantId);
  if (!paid || !current || !gift || !variant) return undefined;
  const isOrdered = gift.id === paid.giftId;
  if (variant.price > paid.unitPrice && !(isOrdered && variant.id === paid.variantId)) return undefined;
  if (!isOrdered && !canStandIn(gift, order, parcel)) return undefined;
  const leadDays = stock.gifts.find(({ id }) => id === paid.giftId)?.leadDays ?? 0;
  if (order.deliverOn && (gift.leadDays ?? 0) > leadDays) return undefined;

  const choice = {
    gift,
    variant,
    quantity: current.quantity,
    personalisation: isOrdered ? paid.personalisation : [],
    isOpen: pick.isOpen ?? false,
  };
  const { image, delivery, unitPrice, ...named } = lineOf(choice, order.locale);
  const packed = { ...named, line: pick.line };
  const parcels = order.parcels.map((each) => ({
    ...each,
    lines: each.lines.map((own) => (each.position === parcel.position && own.line === pick.line ? packed : own)),
  }));
  const contents = contentsOf({ ...order, parcels });
  const moved =
    gift.id === current.giftId ? [] : stock.gifts.filter(({ id }) => id === gift.id || id === current.giftId);
  if (!moved.every((each) => keepsLimits(each, contents))) return undefined;
  const { units, shortages } = allocate(contents, stock.gifts, order.swapRules, stock.held);
  return shortages.length === 0 ? { packed, units } : undefined;
}

/** It must go in the same parcel to the same place, with no text that nobody has given. */
function canStandIn({ delivery, shipsTo, personalisation = [] }: Gift, order: Order, parcel: Parcel): boolean {
  const countries = [order.country, parcel.address?.country].flatMap((country) => country ?? []);
  const goesThere = !shipsTo || countries.every((country) => shipsTo.includes(country));
  return delivery === "physical" && goesThere && !personalisation.some(({ required }) => required);
}

function keepsLimits({ id, minQuantity = 1, maxQuantity = Infinity }: Gift, contents: readonly Line[]): boolean {
  const units = contents.reduce((sum, { giftId, quantity }) => sum + (giftId === id ? quantity : 0), 0);
  return units === 0 || (units >= minQuantity && units <= maxQuantity);
}
