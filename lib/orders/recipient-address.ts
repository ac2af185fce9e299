import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { AddressView, TypedForm } from "@/lib/contracts/order-page";
import type { Queries } from "@/lib/platform/database/database";
import { findDraft, saveDraft } from "./drafts";
import { FormReader } from "./form-reader";
import { mailAddressGiven } from "./mail/notices";
import { type Address, addressPath, findOrder, missingAddresses, type Order, senderName } from "./order";
import { changeOrder, record } from "./order-change";
import { quoteOrder } from "./quote";

export type GiftOrder = Order & { addressToken: string };

/** The order behind a recipient's link. The link opens nothing until the order is paid. */
export async function findGiftOrder(db: Queries, addressToken: string): Promise<GiftOrder | undefined> {
  const order = await findOrder(db, { addressToken });
  return order?.history.some(({ kind }) => kind === "paid") ? { ...order, addressToken } : undefined;
}

export async function openAddressPage(shop: ShopContext, order: GiftOrder, draftToken?: string): Promise<AddressView> {
  const countries = await countriesPaidFor(shop.db, await shop.storefront(), order);
  const draft = await findDraft(shop.db, order, draftToken);
  return {
    open: takesAddresses(order),
    sender: senderName(order),
    message: order.message,
    countries,
    typed: draft ?? { country: order.country ?? "" },
    problems: draft ? readAddress(draft, countries).form.problems : {},
  };
}

/** Takes one recipient's address, and gives the address of the page that they see next. */
export function giveAddress(shop: ShopContext, giftOrder: GiftOrder, typed: TypedForm): Promise<string> {
  const page = addressPath(giftOrder.addressToken);
  return changeOrder(shop, giftOrder, "recipient", async (change) => {
    const { tx, storefront, order } = change;
    const { form, address } = readAddress(typed, await countriesPaidFor(tx, storefront, order));
    // A double click must not use up a colleague's gift.
    if (order.addresses.some((given) => isSame(given, address))) return `${page}?sent=1`;
    if (!takesAddresses(order)) return page;
    if (!form.isValid) return `${page}?draft=${await saveDraft(tx, order, typed)}`;

    await record(change, "address_given", { addresses: { create: { ...address, position: order.addresses.length } } });
    await mailAddressGiven(change);
    return `${page}?sent=1`;
  });
}

function takesAddresses(order: Order): boolean {
  return order.status === "paid" && missingAddresses(order) > 0;
}

function readAddress(typed: TypedForm, countries: string[]): { form: FormReader; address: Address } {
  const form = new FormReader(typed);
  return { form, address: form.address(form.text("name", "required"), form.country(countries)) };
}

function isSame(a: Address, b: Address): boolean {
  return (Object.keys(b) as (keyof Address)[]).every((part) => a[part].toLowerCase() === b[part].toLowerCase());
}

/** The country that the buyer named, and any other to which shipping costs no more. */
async function countriesPaidFor(db: Queries, storefront: Storefront, order: Order): Promise<string[]> {
  const { destinations } = await quoteOrder(db, storefront, order);
  const covered = (destinations ?? []).filter(({ shipping }) => shipping <= (order.shipping ?? 0n));
  return [...new Set([order.country ?? [], ...covered.map(({ countries }) => countries)].flat())];
}
