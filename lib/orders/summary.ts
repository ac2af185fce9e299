import { absoluteUrl } from "@/lib/catalog/gift";
import type { ShopContext } from "@/lib/catalog/storefront";
import { UserError } from "@/lib/contracts/errors";
import { toMoney } from "@/lib/contracts/money";
import type { OrderSummary } from "@/lib/contracts/order";
import { clip } from "@/lib/contracts/text";
import { findOrder, lineTotal, type Order, orderPath, totalOf } from "./order";

const LONGEST_TITLE = 200;

/** What anyone who holds the order's id may see: no names, addresses or codes. */
export function summarize(order: Order, origin: string): OrderSummary {
  const { currency, shipping } = order;
  return {
    orderId: order.id,
    number: order.number,
    status: order.status,
    checkout: order.checkout,
    test: order.test,
    lines: order.lines.map((line) => ({
      giftId: line.giftId,
      variantId: line.variantId,
      title: clip(line.title, LONGEST_TITLE),
      options: line.options,
      isOpen: line.isOpen,
      personalisation: line.personalisation,
      quantity: line.quantity,
      unitPrice: toMoney(line.unitPrice, currency),
      total: toMoney(lineTotal(line), currency),
      image: line.image && absoluteUrl(line.image, origin),
      delivery: line.delivery,
    })),
    shipping: shipping === null ? null : toMoney(shipping, currency),
    total: toMoney(totalOf(order), currency),
    deliverOn: order.deliverOn,
    deliverOnConfirmed: order.deliverOnChecked,
    checkoutUrl: origin + orderPath(order),
    notCarried: order.handOff?.notCarried ?? [],
  };
}

export async function orderStatus({ db, env }: ShopContext, id: string): Promise<OrderSummary> {
  const order = await findOrder(db, { id });
  if (order) return summarize(order, env.origin);
  throw new UserError(
    "No order has that orderId. One that was never placed is deleted a week after it expires.",
    "Use the orderId from create_gift_order, not the short number, or create the order again.",
    { code: "unknown_order", facts: {} },
  );
}
