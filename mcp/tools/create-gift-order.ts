import { createOrderInput, orderSummary } from "@/lib/contracts/order";
import { createOrder } from "@/lib/orders/create-order";
import { summarize } from "@/lib/orders/summary";
import { defineTool } from "../define-tool";
import { orderText } from "../text/order";

export const createGiftOrder = defineTool({
  name: "create_gift_order",
  title: "Order a gift",
  description:
    "Use this when the shopper wants to buy a chosen gift. They enter addresses and pay at checkoutUrl: nothing is " +
    "charged or reserved until then, so never ask for an address or a card. For a team, or two, one to each " +
    "sister, order that quantity once. Not for saving a gift: use update_shortlist.",
  input: createOrderInput,
  output: orderSummary,
  hints: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
  widget: "order",
  status: { invoking: "Preparing the order…", invoked: "Prepared the order" },
  run: async (input, { services, storefront, locale, channel }) =>
    summarize(await createOrder(services, input, locale, channel), storefront.origin),
  text: orderText,
});
