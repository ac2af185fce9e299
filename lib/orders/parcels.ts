import type { Delivery } from "@/lib/contracts/product";
import type { Prisma } from "@/lib/platform/database/database";
import { newToken } from "@/lib/platform/token";
import type { Address, Line, Order, Parcel, ParcelLine } from "./order";

/** The numbers of parcels into which an order's shipped gifts divide: a gift in each, the same set in each, or all in one. */
export function parcelCounts(lines: readonly Line[]): number[] {
  const quantities = lines.filter(({ delivery }) => delivery === "physical").map(({ quantity }) => quantity);
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const units = quantities.reduce((sum, quantity) => sum + quantity, 0);
  return units === 0 ? [] : [...new Set([units, quantities.reduce(divisor), 1])];
}

/** Deals the units of one kind of delivery out to so many parcels, like cards. */
export function pack(lines: readonly Line[], delivery: Delivery, count: number): ParcelLine[][] {
  const parcels = Array.from({ length: count }, (): ParcelLine[] => []);
  let dealt = 0;
  for (const [line, { image, unitPrice, delivery: own, ...gift }] of lines.entries()) {
    if (own !== delivery) continue;
    for (let turn = 0; turn < Math.min(count, gift.quantity); turn++) {
      parcels[(dealt + turn) % count]?.push({ ...gift, line, quantity: Math.ceil((gift.quantity - turn) / count) });
    }
    dealt += gift.quantity;
  }
  return parcels.filter((contents) => contents.length > 0);
}

/** What was paid for a parcel's gifts. */
export function valueOf(contents: readonly ParcelLine[], lines: readonly Line[]): bigint {
  return contents.reduce((sum, { line, quantity }) => sum + (lines[line]?.unitPrice ?? 0n) * BigInt(quantity), 0n);
}

export interface Packing {
  count: number;
  /** Left out where each recipient is to give their own. */
  address?: Address;
  shippingFor(value: bigint): bigint | null;
}

/** The change that gives an order its parcels: those to be shipped, and then one for all that is mailed. */
export function withParcels(lines: readonly Line[], { count, address, shippingFor }: Packing): Prisma.OrderUpdateInput {
  const shipped = pack(lines, "physical", count).map((contents) => ({
    contents,
    delivery: "physical",
    shipping: shippingFor(valueOf(contents, lines)),
    token: address ? null : newToken(),
  }));
  const mailed = pack(lines, "digital", 1).map((contents) => ({ contents, delivery: "digital", shipping: 0n }));
  const parcels = [...shipped, ...mailed];
  const packed = parcels.flatMap(({ contents }, parcel) =>
    contents.map((line) => ({ ...line, parcel, options: JSON.stringify(line.options) })),
  );
  return {
    parcels: { createMany: { data: parcels.map(({ contents, ...parcel }, position) => ({ ...parcel, position })) } },
    packed: { createMany: { data: packed } },
    addresses: address && { create: { ...address, position: 0 } },
  };
}

/** The change that writes to some of an order's parcels. */
export function changingParcels(
  changes: readonly (Pick<Parcel, "position"> & Partial<Pick<Parcel, "shipping" | "tracking" | "code">>)[],
): Prisma.OrderUpdateInput {
  return { parcels: { updateMany: changes.map(({ position, ...data }) => ({ where: { position }, data })) } };
}

export function shippedParcels({ parcels }: Pick<Order, "parcels">): Parcel[] {
  return parcels.filter(({ delivery }) => delivery === "physical");
}

/** The parcels whose recipients have yet to give an address. */
export function openParcels({ parcels }: Pick<Order, "parcels">): Parcel[] {
  return parcels.filter(({ token, address }) => token && !address);
}

export function missingAddresses(order: Pick<Order, "parcels">): number {
  return openParcels(order).length;
}

export function addressCounts(order: Order): { given: number; count: number } {
  return { given: order.addresses.length, count: shippedParcels(order).length };
}

export function trackingOf({ parcels }: Pick<Order, "parcels">): string[] {
  return [...new Set(parcels.flatMap(({ tracking }) => tracking ?? []))];
}
