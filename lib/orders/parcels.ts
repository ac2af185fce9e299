import type { Delivery } from "@/lib/contracts/product";
import type { Prisma } from "@/lib/platform/database/database";
import { newToken } from "@/lib/platform/token";
import { type Address, asStored, type Line, type Order, type Parcel, type ParcelLine } from "./order";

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
  /** Whether a recipient has something to choose, and so needs a link even so. */
  hasChoice: boolean;
  shippingFor(value: bigint): bigint | null;
}

/** The change that gives an order its parcels: those to be shipped, and then one for all that is mailed. */
export function withParcels(lines: readonly Line[], packing: Packing): Prisma.OrderUpdateInput {
  const { count, address, hasChoice, shippingFor } = packing;
  const shipped = pack(lines, "physical", count).map((contents) => ({
    contents,
    delivery: "physical",
    shipping: shippingFor(valueOf(contents, lines)),
    token: address && !hasChoice ? null : newToken(),
    addressedBy: address && "buyer",
  }));
  const mailed = pack(lines, "digital", 1).map((contents) => ({ contents, delivery: "digital", shipping: 0n }));
  const parcels = [...shipped, ...mailed];
  const packed = parcels.flatMap(({ contents }, parcel) => contents.map((line) => ({ ...asStored(line), parcel })));
  return {
    parcels: { createMany: { data: parcels.map(({ contents, ...parcel }, position) => ({ ...parcel, position })) } },
    packed: { createMany: { data: packed } },
    addresses: address && { create: { ...address, position: 0 } },
  };
}

/** The change that writes to some of an order's parcels. */
export function changingParcels(
  changes: readonly (Pick<Parcel, "position"> & Partial<Omit<Parcel, "lines" | "address">>)[],
): Prisma.OrderUpdateInput {
  return { parcels: { updateMany: changes.map(({ position, ...data }) => ({ where: { position }, data })) } };
}

export type Giver = Partial<Pick<Parcel, "addressedBy" | "addressKey" | "email">>;

/** The change that gives a parcel another address, or none. */
export function withAddress({ position }: Parcel, address: Address | null, giver: Giver): Prisma.OrderUpdateInput {
  return {
    addresses: { deleteMany: { position }, create: address ? { ...address, position } : undefined },
    parcels: { updateMany: { where: { position }, data: { position, ...giver } } },
  };
}

/** All that is to be delivered, at the prices that were paid. Once there are parcels, it may differ from the lines. */
export function contentsOf({ lines, parcels }: Pick<Order, "lines" | "parcels">): Line[] {
  if (parcels.length === 0) return lines;
  return parcels.flatMap((parcel) => parcel.lines.map(({ line, ...own }) => ({ ...lines[line], ...own }) as Line));
}

/** One with a tracking number has left, even while the rest of its order waits. */
export function hasLeft({ status }: Order, { tracking }: Parcel): boolean {
  return status === "fulfilled" || tracking !== null;
}

/** The link that the buyer passes on: the one that all recipients share, or that of the only one who has a choice to make. */
export function giftLinkOf({ addressToken, parcels }: Order): string | null {
  return addressToken ?? parcels[0]?.token ?? null;
}

/** Whether a recipient has chosen what is packed. */
export function differsFromOrder(
  { line, giftId, variantId, isOpen }: ParcelLine,
  { lines }: Pick<Order, "lines">,
): boolean {
  const paid = lines[line];
  return paid?.giftId !== giftId || paid.variantId !== variantId || paid.isOpen !== isOpen;
}

export function missingChoices({ parcels }: Pick<Order, "parcels">): number {
  return parcels.filter(({ lines }) => lines.some(({ isOpen }) => isOpen)).length;
}

export function shippedParcels({ parcels }: Pick<Order, "parcels">): Parcel[] {
  return parcels.filter(({ delivery }) => delivery === "physical");
}

/** The parcels whose recipients have yet to give an address. */
export function openParcels({ parcels }: Pick<Order, "parcels">): Parcel[] {
  return shippedParcels({ parcels }).filter(({ token, address, tracking }) => token && !address && !tracking);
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
