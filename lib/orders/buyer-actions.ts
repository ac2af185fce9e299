import type { ShopContext } from "@/lib/catalog/storefront";
import { isUserError } from "@/lib/contracts/errors";
import { email } from "@/lib/contracts/fields";
import type { BuyerAction, FormField, TypedForm } from "@/lib/contracts/order-page";
import type { PaymentEvent } from "@/lib/payments/events";
import { logFault } from "@/lib/platform/log";
import { correctOrder, isCorrectable, mayAddress, orderAsTyped, removeAddress } from "./correct-order";
import { createOrder } from "./create-order";
import { saveDraft } from "./drafts";
import { buyersKey, keyOfVisit, type Onward } from "./keys";
import { type Order, orderPath } from "./order";
import { changeOrder } from "./order-change";
import { hasLeft, shippedParcels } from "./parcels";
import { quoteOrder } from "./quote";
import { applyPayment, endOrder, hasTakenMoney } from "./settle";
import { goToStripe, type NextStep, stopStripePayment } from "./stripe-checkout";
import { submitOrder } from "./submit-order";
import type { GiftShop } from "./swaps";

/** Takes the order form. `keptKey` is what the browser has if it has sent one for this order before. */
export async function placeOrder(
  shop: GiftShop,
  pending: Order,
  typed: TypedForm,
  { network, keptKey }: { network: string; keptKey?: string },
): Promise<Onward> {
  const { order, draft, cameLate, isOverCap } = await submitOrder(shop, pending, typed, network);
  if (draft) return { location: `${orderPath(order)}?draft=${draft}${isOverCap ? "&trouble=unpaid" : ""}` };
  const key = cameLate ? buyersKey(order, keptKey, keyOfVisit(typed.visit, order.id)) : order.buyerKey;
  if (cameLate && order.submittedAt && differs(order, typed)) {
    // A second tab. Its form is neither dropped nor put in place of the first unasked.
    if (!(await isCorrectable(shop.db, order, "buyer"))) return { location: addressOf(order, { trouble: "locked" }) };
    if (!key) return { location: addressOf(order, { trouble: "placed" }) };
    return { location: `${orderPath(order)}/details?placed=1&draft=${await saveDraft(shop.db, order, typed)}`, key };
  }
  return { location: addressOf(order, order.checkout === "stripe" ? await goToStripe(shop, order) : {}), key };
}

function differs(order: Order, typed: TypedForm): boolean {
  const comparable = (text = ""): string => email.safeParse(text).data ?? text.normalize("NFKC");
  const sent: TypedForm = {
    ...typed,
    recipientName: typed.recipientName || typed.name,
    country: typed.country?.toUpperCase(),
  };
  const stored = Object.entries(orderAsTyped(order)) as [FormField, string][];
  return (
    (order.country !== null && Boolean(typed.askRecipient) !== Boolean(order.addressToken)) ||
    (typed.recipientPicks !== undefined && typed.recipientPicks !== (order.recipientPicks ?? "")) ||
    stored.some(([name, value]) => sent[name] !== undefined && comparable(sent[name]) !== comparable(value))
  );
}

/** Takes a correction, or with "free" removes the address of the parcel that the form names. */
export function correctAsBuyer(
  shop: ShopContext,
  seen: Order,
  action: "correct" | "free",
  typed: TypedForm,
  keptKey?: string,
): Promise<Onward> {
  return changeOrder(shop, seen, "buyer", async (change) => {
    const { tx, order } = change;
    if (!buyersKey(order, typed.key, keptKey)) return { location: addressOf(order, { trouble: "noKey" }) };
    const parcel = shippedParcels(order).find(({ position }) => typed.parcel === String(position + 1));
    const isLocked = parcel && (action === "free" ? hasLeft(order, parcel) : !mayAddress(order, parcel, "buyer"));
    if (isLocked || !(await isCorrectable(tx, order, "buyer")))
      return { location: addressOf(order, { trouble: "locked" }) };

    if (action === "free" && parcel?.address) await removeAddress(change, parcel);
    const isRefused = action === "correct" && Object.keys(await correctOrder(change, typed)).length > 0;
    const next = isRefused ? `/details?draft=${await saveDraft(tx, order, typed)}` : "?changed=1";
    return { location: `${orderPath(order)}${next}&key=${change.order.buyerKey}`, key: change.order.buyerKey };
  });
}

/** Does what a button on the order page says, and gives the address that the buyer goes to next. */
export async function actAsBuyer(shop: GiftShop, order: Order, action: BuyerAction, key?: string): Promise<string> {
  return addressOf(order, await ACTIONS[action](shop, order, key));
}

const ACTIONS: Record<BuyerAction, (shop: GiftShop, order: Order, key?: string) => Promise<NextStep>> = {
  pay: (shop, order) =>
    order.checkout === "stripe" ? goToStripe(shop, order) : endTest(shop, order, { kind: "paid", reference: null }),
  decline: (shop, order) => endTest(shop, order, { kind: "declined" }),
  cancel,
  again: orderAgain,
};

/** Goes by the mode that the order was made with, so that no later setting lets this button pay a real order. */
async function endTest(shop: ShopContext, order: Order, event: PaymentEvent): Promise<NextStep> {
  await changeOrder(shop, order, "buyer", async (change) => {
    if (order.checkout === "test" && change.order.status === "awaiting_payment") await applyPayment(change, event);
  });
  return {};
}

async function cancel(shop: ShopContext, order: Order): Promise<NextStep> {
  try {
    if (!(await stopStripePayment(shop, order))) return {};
  } catch (error) {
    logFault(shop.log, error, `cancelling order ${order.number}`);
    return { trouble: "unreachable" };
  }
  await changeOrder(shop, order, "buyer", async (change) => {
    if (change.order.status === "awaiting_payment" && !hasTakenMoney(change.order)) await endOrder(change, "cancelled");
  });
  return {};
}

/** The new form is filled in as the old one was, but only for the buyer: the old id alone must show no address. */
async function orderAgain(shop: GiftShop, old: Order, key?: string): Promise<NextStep> {
  const [first, ...extraItems] = old.lines.map((line) => ({
    ...line,
    variantId: line.isOpen ? undefined : line.variantId,
  }));
  if (!first || (old.status !== "cancelled" && old.status !== "expired")) return {};
  const wishes = {
    ...first,
    extraItems,
    message: old.message ?? undefined,
    recipientPicks: old.recipientPicks ?? undefined,
    ...(buyersKey(old, key) && { avoid: old.swapRules.avoid, recipientAge: old.swapRules.age }),
  };
  try {
    const order = await createOrder(shop, wishes, old.locale, old.channel ?? undefined);
    if (!buyersKey(old, key)) return { url: orderPath(order) };
    await shop.db.order.update({ where: { id: order.id }, data: { swapRules: JSON.stringify(old.swapRules) } });
    const typed = {
      ...orderAsTyped(old),
      country: old.country ?? "",
      askRecipient: old.addressToken ? "yes" : "",
      parcels: String(shippedParcels(old).length),
      noRefund: old.recipientPicks ? "yes" : "",
      shown: (await quoteOrder(shop.db, await shop.storefront(), order)).fingerprint,
    };
    return { url: `${orderPath(order)}?draft=${await saveDraft(shop.db, order, typed)}` };
  } catch (error) {
    if (isUserError(error)) return { trouble: "unavailable" };
    throw error;
  }
}

function addressOf(order: Order, { url, trouble }: NextStep): string {
  return url ?? orderPath(order) + (trouble ? `?trouble=${trouble}` : "");
}
