import { createHash } from "node:crypto";
import { findGifts, isOnSale } from "@/lib/catalog/find-gifts";
import type { Gift, SellableVariant } from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { sumOfKnown } from "@/lib/contracts/money";
import type { Queries } from "@/lib/platform/database/database";
import type { Units, WantedUnits } from "@/lib/stock/holds";
import { allocate } from "./allocate";
import { type Destination, asOrdered, destinationsFor } from "./delivery";
import { type Line, type Order, unitsOf } from "./order";
import { contentsOf, pack, parcelCounts, valueOf } from "./parcels";

/** What an order would cost now, and whether it can be had. */
export interface Quote {
  currency: string;
  lines: Line[];
  gifts: Gift[];
  /** The lines that are still on sale, with their counts. */
  wanted: WantedUnits[];
  shortages: { title: string; left: number }[];
  /** Null when nothing is shipped. */
  destinations: Destination[] | null;
  /** Changes with any amount that the order page shows. The form posts it back. */
  fingerprint: string;
}

export async function quoteOrder(db: Queries, storefront: Storefront, order: Order): Promise<Quote> {
  const gifts = await giftsOnSale(db, storefront, contentsOf(order));
  const variantOf = ({ giftId, variantId }: Units): SellableVariant | undefined =>
    gifts.find(({ id }) => id === giftId)?.variants.find(({ id }) => id === variantId);
  const lines = order.lines.map((line) => ({ ...line, unitPrice: variantOf(line)?.price ?? line.unitPrice }));
  const currency = gifts.length > 0 ? storefront.currency : order.currency;
  const ordered = asOrdered(gifts, contentsOf(order));
  const destinations = unitsOf(lines, "physical") > 0 ? destinationsFor(ordered, order.checkout, storefront) : null;
  const { units, shortages } = allocate(contentsOf({ ...order, lines }), gifts, order.swapRules);
  return {
    currency,
    lines,
    gifts: ordered,
    destinations,
    wanted: units.flatMap(({ giftId, variantId: countId, quantity }) => {
      const variant = gifts
        .find(({ id }) => id === giftId)
        ?.variants.find(({ id, stockId = id }) => stockId === countId);
      if (!variant) return [];
      const { id: variantId, stock, stockId, countedAt } = variant;
      return { giftId, variantId, quantity, stock, stockId, countedAt };
    }),
    shortages,
    fingerprint: fingerprintOf(currency, lines, destinations ?? []),
  };
}

export async function giftsOnSale(
  db: Queries,
  storefront: Storefront,
  named: readonly { giftId: string }[],
): Promise<Gift[]> {
  const found = await findGifts(db, storefront, [...new Set(named.map(({ giftId }) => giftId))]);
  return [...found.values()].filter((gift) => isOnSale(gift, storefront));
}

/** What the lines cost to send there in so many parcels. */
export function shippingTo({ shippingFor }: Destination, lines: readonly Line[], parcels: number): bigint | null {
  return sumOfKnown(pack(lines, "physical", parcels).map((contents) => shippingFor(valueOf(contents, lines))));
}

function fingerprintOf(currency: string, lines: Line[], destinations: Destination[]): string {
  const amounts = [
    currency,
    ...lines.map(({ unitPrice }) => unitPrice),
    ...destinations.flatMap((destination) => [
      destination.countries.join(),
      ...parcelCounts(lines).map((count) => shippingTo(destination, lines, count)),
    ]),
  ];
  return createHash("sha256").update(amounts.join("\n")).digest("hex").slice(0, 16);
}
