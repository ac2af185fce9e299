import type { ShopContext } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { email } from "@/lib/contracts/fields";
import { removeMailFilesOf } from "@/lib/mail/mail-files";
import { forgetInMail, isGiftOwed } from "@/lib/mail/outbox";
import { removeAddress } from "./correct-order";
import { draftsNaming } from "./drafts";
import { logErasures, readErasures } from "./erasure-log";
import { allOrders, openOrder } from "./merchant/list";
import { refusal } from "./merchant/refusals";
import type { Actor } from "./moves";
import { emailsOf, type Order, type Parcel } from "./order";
import { changeOrder, type OrderChange, record } from "./order-change";
import { changingParcels, hasLeft, shippedParcels, withAddress } from "./parcels";
import { refuseWhilePaused } from "./pause";
import { endOrder } from "./settle";

export interface EraseOptions {
  dryRun?: boolean;
  /** Even where an order still needs the details. */
  force?: boolean;
  /** With an order's number: only this parcel's recipient, counting from 1. */
  parcel?: number;
}

/** All of an order's details, or only those of some of its recipients. */
interface Erasure {
  order: Order;
  members?: { parcels: Parcel[]; addresses: string[] };
}

/** Stands for a tracking number, without which a parcel would count as not yet sent. */
const ERASED_TRACKING = "—";

/**
 * Erases the details of every order that names this e-mail address, as buyer or recipient, or of the one order of
 * that number. Of a team's order, a member loses only their own. An order that has the address only in a refused form
 * loses only its refused forms. It gives the numbers of them all.
 */
export async function erasePerson(shop: ShopContext, who: string, options: EraseOptions = {}): Promise<string[]> {
  const address = email.safeParse(who).data?.toLowerCase();
  if (!address && who.includes("@")) throw refusal("bad_email");
  if (address && options.parcel !== undefined)
    throw new UserError(
      "--parcel goes with an order's number.",
      "Give the address alone, or the number with --parcel.",
    );
  const erasures = address ? await erasuresOf(shop, address) : [erasureOf(await openOrder(shop, who), options.parcel)];
  const drafted = address ? await draftsNaming(shop.db, address) : [];
  for (const erasure of options.force ? [] : erasures) {
    if (await isStillNeeded(shop, erasure)) throw refusal("still_open", erasure.order.number);
  }
  if (!options.dryRun) {
    await refuseWhilePaused(shop.db);
    const keys = erasures.flatMap(
      ({ order, members }) => members?.parcels.map((parcel) => keyOf(order, parcel)) ?? order.number,
    );
    await logErasures(shop.env, [address ?? [], keys].flat());
    for (const erasure of erasures) await erase(shop, erasure, "merchant");
    await shop.db.orderDraft.deleteMany({ where: { order: { number: { in: drafted } } } });
    // SQLite's log would go on holding the old pages.
    if (shop.env.database.provider === "sqlite") await shop.db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
  }
  return [...new Set([...erasures.map(({ order }) => order.number), ...drafted])];
}

/** Erases from a working copy of a backup whatever has been erased from the shop. Gives the number of orders. */
export async function eraseAgain(shop: ShopContext, backup: ShopContext): Promise<number> {
  // The shop also knows what was erased on another machine, and is about to forget it.
  const known = await shop.db.order.findMany({ where: { erasedAt: { not: null } }, select: { number: true } });
  const logged = await readErasures(shop.env);
  await logErasures(
    shop.env,
    known.map(({ number }) => number).filter((number) => !logged(number)),
  );

  const erasedAt = await readErasures(shop.env);
  let count = 0;
  for await (const order of allOrders(backup, {})) {
    const addresses = addressesOf(order).filter(
      (address) => (erasedAt(address) ?? 0) >= (order.submittedAt ?? order.createdAt),
    );
    // A parcel that the backup has already erased may since have gone to someone else.
    const parcels = order.parcels.filter(
      (parcel) =>
        erasedAt(keyOf(order, parcel)) &&
        !order.history.some((step) => step.kind === "erased" && step.parcel === parcel.position),
    );
    const isWhole = erasedAt(order.number) !== undefined;
    if (order.erasedAt || (!isWhole && addresses.length + parcels.length === 0)) continue;
    await erase(backup, isWhole ? { order } : erasureNaming(order, addresses, parcels), "system");
    count += 1;
  }
  // Refused forms last an hour, and may name anyone.
  await backup.db.orderDraft.deleteMany();
  return count;
}

async function erase(shop: ShopContext, { order, members }: Erasure, actor: Actor): Promise<void> {
  if (!members) return eraseOrder(shop, order, actor);
  await changeOrder(shop, order, actor, async (change) => {
    const parcels = change.order.parcels.filter(({ position }) =>
      members.parcels.some((each) => each.position === position),
    );
    const traces = parcels.flatMap(({ address, email }) => [address?.name, email]);
    const named = [
      ...traces,
      ...emailsOf(order).filter((address) => members.addresses.includes(address.toLowerCase())),
    ];
    await forgetInMail(
      change.tx,
      order.number,
      named.flatMap((text) => text || []),
    );
    for (const parcel of parcels) await eraseRecipient(change, parcel);
    if (members.addresses.includes(order.deliveryEmail?.toLowerCase() ?? ""))
      await record(change, "erased", { deliveryEmail: null });
    await change.tx.orderDraft.deleteMany({ where: { orderId: order.id } });
  });
  await removeMailFilesOf(shop.env, order.number);
}

/** A parcel that has yet to leave is freed for another address. */
async function eraseRecipient(change: OrderChange, parcel: Parcel): Promise<void> {
  const { position, tracking } = parcel;
  const isWaiting = change.order.status === "paid" && !hasLeft(change.order, parcel);
  if (isWaiting) await removeAddress(change, parcel);
  const blank = { position, token: null, addressKey: null, email: null, tracking: tracking && ERASED_TRACKING };
  await record(
    change,
    "erased",
    isWaiting ? {} : { ...withAddress(parcel, null, {}), ...changingParcels([blank]) },
    position,
  );
}

/** Leaves what the accounts need: the lines, the amounts, the country and the history. */
export async function eraseOrder(shop: ShopContext, order: Order, actor: Actor): Promise<void> {
  await changeOrder(shop, order, actor, async (change) => {
    if (change.order.status === "pending") await endOrder(change, "cancelled");
    const links = order.handOff?.links.map((link) => link.replace(/(?<=[?&])note=[^&]*&/, ""));
    await change.tx.mail.deleteMany({ where: { orderNumber: order.number } });
    await record(change, "erased", {
      erasedAt: new Date(),
      buyerName: null,
      buyerEmail: null,
      networkKey: null,
      mailboxKey: null,
      company: null,
      companyReference: null,
      billingAddress: null,
      buyerKey: null,
      swapRules: null,
      message: null,
      deliveryEmail: null,
      addressToken: null,
      timeZone: null,
      parcels: {
        updateMany: { where: {}, data: { token: null, addressKey: null, email: null, tracking: null, code: null } },
      },
      lines: { updateMany: { where: {}, data: { personalisation: "[]" } } },
      packed: { updateMany: { where: {}, data: { personalisation: "[]" } } },
      handOff: order.handOff && JSON.stringify({ ...order.handOff, links }),
      addresses: { deleteMany: {} },
      drafts: { deleteMany: {} },
    });
  });
  await removeMailFilesOf(shop.env, order.number);
}

async function erasuresOf(shop: ShopContext, address: string): Promise<Erasure[]> {
  const erasures: Erasure[] = [];
  for await (const order of allOrders(shop, { search: address })) {
    if (addressesOf(order).includes(address)) erasures.push(erasureNaming(order, [address]));
  }
  return erasures;
}

function erasureOf(order: Order, number: number | undefined): Erasure {
  if (number === undefined) return { order };
  const parcel = shippedParcels(order).find(({ position }) => position + 1 === number);
  if (!parcel) throw refusal("no_parcel");
  return erasureNaming(order, [], [parcel]);
}

/** An order is all about its buyer, and about a recipient who is its only one. */
function erasureNaming(order: Order, addresses: string[], named: Parcel[] = []): Erasure {
  const isTheirs = (address: string | null): boolean => addresses.includes(address?.toLowerCase() ?? "");
  if (isTheirs(order.buyerEmail) || (addresses.length > 0 && shippedParcels(order).length < 2)) return { order };
  const parcels = order.parcels.filter((parcel) => named.includes(parcel) || isTheirs(parcel.email));
  return { order, members: { parcels, addresses } };
}

function keyOf({ number }: Order, { position }: Parcel): string {
  return `${number} parcel ${position}`;
}

function addressesOf(order: Order): string[] {
  return emailsOf(order).map((address) => address.toLowerCase());
}

async function isStillNeeded({ db }: ShopContext, { order, members }: Erasure): Promise<boolean> {
  const { test, status, attention, number, deliveryEmail } = order;
  if (test) return false;
  const isOpen = status === "awaiting_payment" || status === "paid";
  if (members && !members.addresses.includes(deliveryEmail?.toLowerCase() ?? ""))
    return isOpen && members.parcels.some((parcel) => !hasLeft(order, parcel));
  return isOpen || attention !== null || isGiftOwed(db, number);
}
