import type { Storefront } from "@/lib/catalog/storefront";
import type { CorrectionView, FormState, TextToGive, TypedForm } from "@/lib/contracts/order-page";
import { isGiftOwed } from "@/lib/mail/outbox";
import type { Prisma, Queries } from "@/lib/platform/database/database";
import { newToken } from "@/lib/platform/token";
import { COUNTRIES } from "@/lib/shop/countries";
import { deliveryDays, destinationOf, isDayChecked } from "./delivery";
import { FormReader } from "./form-reader";
import { mailCorrection } from "./mail/corrections";
import { mailAddressNeeded, mailChanged } from "./mail/notices";
import type { Actor } from "./moves";
import { type Order, type Parcel, readableEmail, unitsOf } from "./order";
import { type OrderChange, record } from "./order-change";
import { addressAsTyped, type GivenAddress, reachOf, readAddress, recordAddress } from "./parcel-address";
import { changingParcels, giftLinkOf, hasLeft, shippedParcels, withAddress } from "./parcels";
import { textsAsTyped, textsToGive } from "./personalise";
import { describeContents } from "./mail/blocks";
import { isSameAddress } from "./postal-address";
import { quoteOrder } from "./quote";
import { choose, isPacked } from "./recipient-choice";

/** A change, or as much of one as reading a correction needs. */
type Reading = { tx: Queries; storefront: Storefront; order: Order; actor: Actor };

interface Correction {
  view: CorrectionView;
  /** Only what differs. */
  details: Prisma.OrderUpdateInput;
  moved?: GivenAddress & { parcel: Parcel };
}

/** A buyer may until it has gone, which a digital gift that waits for its day has not. The shop may afterwards too. */
export async function isCorrectable(db: Queries, order: Order, actor: Actor): Promise<boolean> {
  if (order.erasedAt) return false;
  if (order.status !== "fulfilled") return order.status === "awaiting_payment" || order.status === "paid";
  return actor === "merchant" || (order.parcels.some(({ code }) => code) && isGiftOwed(db, order.number));
}

export function mayAddress(order: Order, parcel: Parcel, actor: Actor): boolean {
  return actor === "merchant" || (!hasLeft(order, parcel) && (!parcel.address || parcel.addressedBy === "buyer"));
}

/** The order as its form would have it, with the address only if that is the buyer's one. */
export function orderAsTyped(order: Order): TypedForm {
  const [only, ...others] = shippedParcels(order);
  return {
    name: order.buyerName ?? "",
    email: readableEmail(order.buyerEmail),
    company: order.company ?? "",
    companyReference: order.companyReference ?? "",
    billingAddress: order.billingAddress ?? "",
    message: order.message ?? "",
    deliverOn: order.deliverOn ?? "",
    deliveryEmail: readableEmail(order.deliveryEmail),
    ...textsAsTyped(order.lines),
    ...(only?.addressedBy === "buyer" && others.length === 0 && addressAsTyped(order, only)),
  };
}

/** Reads what is typed over what the order has. `parcel` names the one whose address it holds, counting from 1. */
export async function readCorrection({ tx, storefront, order, actor }: Reading, typed: TypedForm): Promise<Correction> {
  const parcel = parcelNamed(order, typed, actor);
  const form = new FormReader({ ...orderAsTyped(order), ...(parcel && addressAsTyped(order, parcel)), ...typed });
  const quote = await quoteOrder(tx, storefront, order);
  const destination = order.country ? destinationOf(order.country, quote, storefront) : undefined;
  const destinations = destination ? [destination] : quote.destinations;
  const days = deliveryDays(quote.gifts, destinations, storefront);
  const takesDeliveryEmail = giftLinkOf(order) !== null || unitsOf(order.lines, "digital") > 0;
  const isMade = ({ line }: TextToGive): boolean =>
    order.parcels.some((each) => hasLeft(order, each) && each.lines.some((own) => own.line === line));
  const texts = textsToGive(order.lines, quote.gifts).filter((text) => !isMade(text));

  const read = {
    ...form.details(),
    deliveryEmail: takesDeliveryEmail ? form.email("deliveryEmail") || null : null,
    // A day that stays is not checked again, since it may have come too close.
    deliverOn: form.typed.deliverOn === order.deliverOn ? order.deliverOn : form.day("deliverOn", days) || null,
  };
  const details: Prisma.OrderUpdateInput = {
    ...Object.fromEntries(Object.entries(read).filter(([name, value]) => value !== order[name as keyof typeof read])),
    ...changedTexts(form, order, texts),
  };
  if ("deliverOn" in details) {
    Object.assign(details, {
      deliverOnChecked: read.deliverOn !== null && isDayChecked(read.deliverOn, destinations),
      isDue: false,
    });
  }
  // Whoever reads mail at the wrong address has the old key.
  if ("buyerEmail" in details) details.buyerKey = newToken();

  const view = {
    typed: form.typed,
    problems: form.problems,
    parcel: null,
    texts,
    days,
    isDayChecked: order.deliverOnChecked,
    takesDeliveryEmail,
  };
  if (!parcel) return { view, details };
  const reach =
    actor === "merchant"
      ? { countries: [...COUNTRIES], arrivalIn: () => null }
      : await reachOf(tx, storefront, order, parcel);
  const name = form.text("recipientName", order.addressToken ? "required" : undefined) || (read.buyerName ?? "");
  const given = readAddress(form, name, { ...order, ...read }, parcel, reach);
  return {
    view: {
      ...view,
      parcel: {
        number: parcel.position + 1,
        contents: describeContents(parcel.lines, order.locale),
        countries: reach.countries,
      },
    },
    details,
    moved: isSameAddress(parcel.address, given.address) ? undefined : { ...given, parcel },
  };
}

/** Applies all of it, with a history row for each kind of change, or none of it and gives what is wrong. */
export async function correctOrder(change: OrderChange, typed: TypedForm): Promise<FormState["problems"]> {
  const before = change.order;
  const { view, details, moved } = await readCorrection(change, typed);
  if (Object.keys(view.problems).length > 0) return view.problems;
  if (Object.keys(details).length > 0) await record(change, "details_changed", details);
  if (moved)
    await recordAddress(change, moved.parcel, moved, moved.parcel.address ? {} : { addressedBy: change.actor });
  if (change.order !== before) await mailCorrection(change, before);
  return {};
}

/** Frees a parcel for another answer. Its old links end, and it holds the ordered gifts again as far as they can be had. */
export async function removeAddress(change: OrderChange, parcel: Parcel): Promise<void> {
  const { addressToken, status } = change.order;
  const isPaid = status === "paid";
  // The next recipient could not answer for a parcel that has tracking, which also tells where the last one lives.
  const tracking = isPaid ? null : parcel.tracking;
  await record(
    change,
    "address_removed",
    {
      ...withAddress(parcel, null, {}),
      ...changingParcels([
        { position: parcel.position, token: newToken(), addressedBy: null, addressKey: null, email: null, tracking },
      ]),
      addressToken: addressToken ?? newToken(),
    },
    parcel.position,
  );
  for (const { line } of isPaid ? parcel.lines : []) {
    const [paid, freed] = [change.order.lines[line], change.order.parcels[parcel.position]];
    if (paid && freed && !isPacked(freed, { ...paid, line })) await choose(change, freed, { ...paid, line });
  }
  if (isPaid) await (change.actor === "merchant" ? mailAddressNeeded(change) : mailChanged(change));
}

/** With none named, it is the only one, if the buyer has addressed it or does so now. */
function parcelNamed(order: Order, typed: TypedForm, actor: Actor): Parcel | undefined {
  const parcels = shippedParcels(order);
  const isMeant = ({ position, addressedBy }: Parcel): boolean =>
    typed.parcel
      ? typed.parcel === String(position + 1)
      : parcels.length === 1 && (addressedBy === "buyer" || Boolean(typed.line1));
  return parcels.find((parcel) => isMeant(parcel) && mayAddress(order, parcel, actor));
}

/** A line's texts are checked only if one of them has changed, since the shop may have begun to ask for more. */
function changedTexts(form: FormReader, order: Order, texts: TextToGive[]): Prisma.OrderUpdateInput {
  const stored = textsAsTyped(order.lines);
  const changed = order.lines.flatMap(({ giftId }, line) =>
    texts.some((text) => text.line === line && (form.typed[text.name] ?? "") !== (stored[text.name] ?? ""))
      ? { line, giftId, data: { personalisation: JSON.stringify(form.personalisation(texts, line)) } }
      : [],
  );
  if (changed.length === 0) return {};
  return {
    lines: { updateMany: changed.map(({ line, data }) => ({ where: { position: line }, data })) },
    packed: { updateMany: changed.map(({ line, giftId, data }) => ({ where: { line, giftId }, data })) },
  };
}
