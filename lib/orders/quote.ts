import { createHash } from "node:crypto";
import { findGifts, isOnSale } from "@/lib/catalog/find-gifts";
import type { Gift } from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { sumOfKnown } from "@/lib/contracts/money";
import type { Queries } from "@/lib/platform/database/database";
import type { WantedUnits } from "@/lib/stock/holds";
import { type Destination, destinationsFor } from "./delivery";
import { type Line, type Order, unitsOf } from "./order";
import { pack, parcelCounts, valueOf } from "./parcels";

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
  const found = await findGifts(
    db,
    storefront,
    order.lines.map(({ giftId }) => giftId),
  );
  const gifts = [...found.values()].filter((gift) => isOnSale(gift, storefront));
  const matches = order.lines.map((line) => ({
    line,
    variant: gifts.find(({ id }) => id === line.giftId)?.variants.find(({ id }) => id === line.variantId),
  }));
  const lines = matches.map(({ line, variant }) => ({ ...line, unitPrice: variant?.price ?? line.unitPrice }));
  const currency = gifts.length > 0 ? storefront.currency : order.currency;
  const destinations = unitsOf(lines, "physical") > 0 ? destinationsFor(gifts, order.checkout, storefront) : null;
  return {
    currency,
    lines,
    gifts,
    destinations,
    wanted: matches.flatMap(({ line: { giftId, variantId, quantity }, variant }) =>
      variant
        ? { giftId, variantId, quantity, stock: variant.stock, stockId: variant.stockId, countedAt: variant.countedAt }
        : [],
    ),
    shortages: matches
      .filter(({ line, variant }) => (variant?.unitsLeft ?? 0) < line.quantity)
      .map(({ line, variant }) => ({ title: line.title, left: variant?.unitsLeft ?? 0 })),
    fingerprint: fingerprintOf(currency, lines, destinations ?? []),
  };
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
