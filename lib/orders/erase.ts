import type { ShopContext } from "@/lib/catalog/storefront";
import { email } from "@/lib/contracts/fields";
import { removeMailFilesOf } from "@/lib/mail/mail-files";
import { isGiftOwed } from "@/lib/mail/outbox";
import { draftsNaming } from "./drafts";
import { logErasures, readErasures } from "./erasure-log";
import { allOrders, openOrder } from "./merchant/list";
import { refusal } from "./merchant/refusals";
import type { Actor } from "./moves";
import { emailsOf, type Order } from "./order";
import { changeOrder, record } from "./order-change";
import { refuseWhilePaused } from "./pause";
import { endOrder } from "./settle";

export interface EraseOptions {
  dryRun?: boolean;
  /** Even where an order still needs the details. */
  force?: boolean;
}

/**
 * Erases the details of every order that names this e-mail address, as buyer or recipient, or of the one order of
 * that number. An order that has the address only in a refused form loses only its refused forms. It gives the
 * numbers of them all.
 */
export async function erasePerson(shop: ShopContext, who: string, options: EraseOptions = {}): Promise<string[]> {
  const address = email.safeParse(who).data?.toLowerCase();
  if (!address && who.includes("@")) throw refusal("bad_email");
  const orders = address ? await ordersNaming(shop, address) : [await openOrder(shop, who)];
  const drafted = address ? await draftsNaming(shop.db, address) : [];
  for (const order of options.force ? [] : orders) {
    if (await isStillNeeded(shop, order)) throw refusal("still_open", order.number);
  }
  if (!options.dryRun) {
    await refuseWhilePaused(shop.db);
    await logErasures(shop.env, [address ?? [], orders.map(({ number }) => number)].flat());
    for (const order of orders) await eraseOrder(shop, order, "merchant");
    await shop.db.orderDraft.deleteMany({ where: { order: { number: { in: drafted } } } });
    // SQLite's log would go on holding the old pages.
    if (shop.env.database.provider === "sqlite") await shop.db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
  }
  return [...new Set([...orders.map(({ number }) => number), ...drafted])];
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
  const wasErased = (order: Order): boolean =>
    erasedAt(order.number) !== undefined ||
    addressesOf(order).some((address) => (erasedAt(address) ?? 0) >= (order.submittedAt ?? order.createdAt));
  let count = 0;
  for await (const order of allOrders(backup, {})) {
    if (order.erasedAt || !wasErased(order)) continue;
    await eraseOrder(backup, order, "system");
    count += 1;
  }
  // Refused forms last an hour, and may name anyone.
  await backup.db.orderDraft.deleteMany();
  return count;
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

async function ordersNaming(shop: ShopContext, address: string): Promise<Order[]> {
  const orders: Order[] = [];
  for await (const order of allOrders(shop, { search: address })) {
    if (addressesOf(order).includes(address)) orders.push(order);
  }
  return orders;
}

function addressesOf(order: Order): string[] {
  return emailsOf(order).map((address) => address.toLowerCase());
}

async function isStillNeeded({ db }: ShopContext, { test, status, attention, number }: Order): Promise<boolean> {
  if (test) return false;
  if (status === "awaiting_payment" || status === "paid" || attention) return true;
  return isGiftOwed(db, number);
}
