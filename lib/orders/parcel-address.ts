import type { Storefront } from "@/lib/catalog/storefront";
import type { TypedForm } from "@/lib/contracts/order-page";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import { asOrdered, destinationOf, destinationsFor } from "./delivery";
import type { FormReader } from "./form-reader";
import type { Address, Order, Parcel } from "./order";
import { type OrderChange, record } from "./order-change";
import { type Giver, valueOf, withAddress } from "./parcels";
import { giftsOnSale } from "./quote";

/** Where a parcel of a placed order can still be sent. */
export interface Reach {
  countries: string[];
  /** If it left today. Null where no zone says. */
  arrivalIn(country: string): string | null;
}

/** The country that the buyer named, the rest of its zone, and any other to which this parcel costs no more. */
export async function reachOf(db: Queries, storefront: Storefront, order: Order, parcel: Parcel): Promise<Reach> {
  const gifts = asOrdered(await giftsOnSale(db, storefront, parcel.lines), parcel.lines);
  const destinations = destinationsFor(gifts, order.checkout, storefront);
  const covered = destinations.filter(({ zone, countries, shippingFor }) => {
    const price = shippingFor(valueOf(parcel.lines, order.lines));
    if (parcel.shipping === null) return true;
    return (zone && countries.includes(order.country ?? "")) || (price !== null && price <= parcel.shipping);
  });
  const named = [order.country, parcel.address?.country].flatMap((country) => country ?? []);
  return {
    countries: [...new Set([...named, ...covered.flatMap(({ countries }) => countries)])],
    arrivalIn: (country) => destinationOf(country, { gifts, destinations }, storefront)?.arrivesBy ?? null,
  };
}

export function addressAsTyped(order: Order, { address }: Parcel): TypedForm {
  const { name: recipientName, ...place } = address ?? { name: "", country: order.country ?? "" };
  return { recipientName, ...place };
}

export interface GivenAddress {
  address: Address;
  /** What it changes in the order: a date that it misses is no longer a promise. */
  effect: Prisma.OrderUpdateInput;
}

/** A country that misses the delivery date is taken only from someone who has been told so. */
export function readAddress(form: FormReader, name: string, order: Order, parcel: Parcel, reach: Reach): GivenAddress {
  const address = form.address(name, form.country(reach.countries));
  const isNew = order.deliverOn && address.country !== parcel.address?.country;
  const day = isNew && !form.problems.country ? reach.arrivalIn(address.country) : null;
  if (!day || day <= (order.deliverOn ?? "")) return { address, effect: {} };
  // It holds the country, so that agreeing for one is not agreeing for the next.
  if (form.typed.acceptLate !== address.country) form.problems.acceptLate = { code: "arrivesLate", day };
  return { address, effect: { deliverOnChecked: false } };
}

/** Gives a parcel its first address or another, with a row in the history. */
export function recordAddress(
  change: OrderChange,
  parcel: Parcel,
  { address, effect }: GivenAddress,
  giver: Giver,
): Promise<void> {
  const kind = parcel.address ? "address_changed" : "address_given";
  return record(change, kind, { ...effect, ...withAddress(parcel, address, giver) }, parcel.position);
}
