import type { ShopContext } from "@/lib/catalog/storefront";
import { isUserError } from "@/lib/contracts/errors";
import type { BuyerAction, TypedForm } from "@/lib/contracts/order-page";
import type { PaymentEvent } from "@/lib/payments/events";
import { logFault } from "@/lib/platform/log";
import { createOrder } from "./create-order";
import { type Order, orderPath } from "./order";
import { changeOrder } from "./order-change";
import { applyPayment, endOrder, hasTakenMoney } from "./settle";
import { goToStripe, type NextStep, stopStripePayment } from "./stripe-checkout";
import { submitOrder } from "./submit-order";

/** Takes the order form, and gives the address that the buyer goes to next. */
export async function placeOrder(shop: ShopContext, pending: Order, typed: TypedForm): Promise<string> {
  const { order, draft } = await submitOrder(shop, pending, typed);
  if (draft) return `${orderPath(order)}?draft=${draft}`;
  return addressOf(order, order.checkout === "stripe" ? await goToStripe(shop, order) : {});
}

/** Does what a button on the order page says, and gives the address that the buyer goes to next. */
export async function actAsBuyer(shop: ShopContext, order: Order, action: BuyerAction): Promise<string> {
  return addressOf(order, await ACTIONS[action](shop, order));
}

const ACTIONS: Record<BuyerAction, (shop: ShopContext, order: Order) => Promise<NextStep>> = {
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

/** The new order starts with no one's details, since its form would show them to whoever holds the old id. */
async function orderAgain(shop: ShopContext, { status, lines, message, locale }: Order): Promise<NextStep> {
  const [first, ...extraItems] = lines;
  if (!first || (status !== "cancelled" && status !== "expired")) return {};
  try {
    return { url: orderPath(await createOrder(shop, { ...first, extraItems, message: message ?? undefined }, locale)) };
  } catch (error) {
    if (isUserError(error)) return { trouble: "unavailable" };
    throw error;
  }
}

function addressOf(order: Order, { url, trouble }: NextStep): string {
  return url ?? orderPath(order) + (trouble ? `?trouble=${trouble}` : "");
}
