import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { AddressView, TypedForm } from "@/lib/contracts/order-page";
import type { Queries } from "@/lib/platform/database/database";
import { findDraft, saveDraft } from "./drafts";
import { FormReader } from "./form-reader";
import { mailAddressGiven } from "./mail/notices";
import { type Address, addressPath, findOrder, type Order, type Parcel, senderName } from "./order";
import { changeOrder, record } from "./order-change";
import { openParcels, valueOf } from "./parcels";
import { quoteOrder } from "./quote";

/** An order with the link by which it was opened: the one that all recipients share, or one parcel's own. */
export type GiftOrder = Order & { link: string };

/** The order behind a recipient's link. The link opens nothing until the order is paid. */
export async function findGiftOrder(db: Queries, link: string): Promise<GiftOrder | undefined> {
  const parcel = await db.parcel.findUnique({ where: { token: link } });
  const order = await findOrder(db, parcel ? { id: parcel.orderId } : { addressToken: link });
  return order?.history.some(({ kind }) => kind === "paid") ? { ...order, link } : undefined;
}

export async function openAddressPage(shop: ShopContext, order: GiftOrder, draftToken?: string): Promise<AddressView> {
  const parcel = parcelToAddress(order, order.link);
  const countries = parcel ? await countriesPaidFor(shop.db, await shop.storefront(), order, parcel) : [];
  const draft = await findDraft(shop.db, order, draftToken);
  return {
    open: parcel !== undefined,
    sender: senderName(order),
    message: order.message,
    countries,
    typed: draft ?? { country: order.country ?? "" },
    problems: draft ? readAddress(draft, countries).form.problems : {},
  };
}

/** Takes one recipient's address, and gives the address of the page that they see next. */
export function giveAddress(shop: ShopContext, { link, ...giftOrder }: GiftOrder, typed: TypedForm): Promise<string> {
  const page = addressPath(link);
  return changeOrder(shop, giftOrder, "recipient", async (change) => {
    const { tx, storefront, order } = change;
    const parcel = parcelToAddress(order, link);
    const { form, address } = readAddress(typed, parcel ? await countriesPaidFor(tx, storefront, order, parcel) : []);
    // A double click must not use up a colleague's gift.
    if (parcelsOf(order, link).some((own) => own.address && isSame(own.address, address))) return `${page}?sent=1`;
    if (!parcel) return page;
    if (!form.isValid) return `${page}?draft=${await saveDraft(tx, order, typed)}`;

    await record(change, "address_given", { addresses: { create: { ...address, position: parcel.position } } });
    await mailAddressGiven(change);
    return `${page}?sent=1`;
  });
}

function parcelsOf({ parcels, addressToken }: Order, link: string): Parcel[] {
  return parcels.filter(({ token }) => link === addressToken || link === token);
}

function parcelToAddress(order: Order, link: string): Parcel | undefined {
  return order.status === "paid" ? openParcels({ parcels: parcelsOf(order, link) })[0] : undefined;
}

function readAddress(typed: TypedForm, countries: string[]): { form: FormReader; address: Address } {
  const form = new FormReader(typed);
  return { form, address: form.address(form.text("name", "required"), form.country(countries)) };
}

function isSame(a: Address, b: Address): boolean {
  return (Object.keys(b) as (keyof Address)[]).every((part) => a[part].toLowerCase() === b[part].toLowerCase());
}

/** The country that the buyer named, the rest of its zone, and any other to which this parcel costs no more. */
async function countriesPaidFor(db: Queries, storefront: Storefront, order: Order, parcel: Parcel): Promise<string[]> {
  const { destinations } = await quoteOrder(db, storefront, order);
  const covered = (destinations ?? []).filter(({ zone, countries, shippingFor }) => {
    const price = shippingFor(valueOf(parcel.lines, order.lines));
    return (zone && countries.includes(order.country ?? "")) || (price !== null && price <= (parcel.shipping ?? 0n));
  });
  return [...new Set([order.country ?? [], ...covered.map(({ countries }) => countries)].flat())];
}
