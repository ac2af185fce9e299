import type { TypedForm } from "@/lib/contracts/order-page";
import type { Queries } from "@/lib/platform/database/database";
import { findOrder, type Order, type Parcel } from "./order";
import { openParcels, shippedParcels } from "./parcels";
import { type Option, optionsFor } from "./recipient-choice";
import { candidatesFor, type GiftShop } from "./swaps";

/**
 * An order with the link by which it was opened. That is the one that all its recipients share, or one parcel's, or the
 * key of the recipient who gave a parcel's address.
 */
export type GiftOrder = Order & { link: string };

/** The order behind a recipient's link. The link opens nothing until the order is paid. */
export async function findGiftOrder(db: Queries, link: string): Promise<GiftOrder | undefined> {
  const parcel = await db.parcel.findFirst({ where: { OR: [{ token: link }, { addressKey: link }] } });
  const order = await findOrder(db, parcel ? { id: parcel.orderId } : { addressToken: link });
  return order?.history.some(({ kind }) => kind === "paid") ? { ...order, link } : undefined;
}

export function parcelsBehind({ addressToken, link, ...order }: GiftOrder): Parcel[] {
  return shippedParcels(order).filter(({ token, addressKey }) => [addressToken, token, addressKey].includes(link));
}

/**
 * The one parcel that a visitor may see and change: that of their key, else the next with no address, else the link's
 * own if the buyer or the shop addressed it. A parcel that a recipient has answered for opens to their key alone.
 */
export function parcelOfVisitor(order: GiftOrder, ...keys: (string | undefined)[]): Parcel | undefined {
  const parcels = parcelsBehind(order);
  return (
    parcels.find(({ addressKey }) => addressKey && [order.link, ...keys].includes(addressKey)) ??
    openParcels({ parcels })[0] ??
    parcels.find(
      ({ token, addressedBy }) => addressedBy !== "recipient" && (token === order.link || parcels.length === 1),
    )
  );
}

/** Nobody is shown, or may change, an address that somebody else gave. */
export function takesAddress({ address, addressKey }: Parcel): boolean {
  return !address || addressKey !== null;
}

/** For each line of the parcel that leaves anything to choose. */
export async function optionsOf(shop: GiftShop, order: Order, parcel: Parcel): Promise<Map<number, Option[]>> {
  const byLine = new Map<number, Option[]>();
  for (const { line, giftId, variantId, isOpen } of order.recipientPicks ? parcel.lines : []) {
    const paid = order.lines[line];
    if (!paid) continue;
    const offered = await candidatesFor(shop, order, paid);
    const options = await optionsFor(shop, order, parcel, line, {
      giftIds: [...new Set([paid.giftId, giftId, ...offered.giftIds])],
      isAllowed: (gift, variant) =>
        (gift === giftId && variant === variantId && !isOpen) || offered.isAllowed(gift, variant),
    });
    if (options.flatMap(({ variants }) => variants).length > (isOpen ? 0 : 1)) byLine.set(line, options);
  }
  return byLine;
}

/** What the parcel holds now, as the form's fields. */
export function picksAsTyped({ lines }: Parcel): TypedForm {
  return Object.fromEntries(
    lines.flatMap(({ line, giftId, variantId, isOpen }) => [
      [`gift.${line}`, giftId],
      [`variant.${line}.${giftId}`, isOpen ? "" : variantId],
    ]),
  );
}
