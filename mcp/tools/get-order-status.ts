import { orderStatusInput, orderSummary } from "@/lib/contracts/order";
import { orderStatus } from "@/lib/orders/summary";
import { defineTool, READ_ONLY } from "../define-tool";
import { orderText } from "../text/order";

export const getOrderStatus = defineTool({
  name: "get_order_status",
  title: "Check an order",
  description:
    "Use this when the shopper asks whether a gift order made here is paid or sent, or wants its link again. " +
    "Not for orders placed anywhere else, and not for ordering: use create_gift_order.",
  input: orderStatusInput,
  output: orderSummary,
  hints: READ_ONLY,
  widget: "order",
  status: { invoking: "Checking the order…", invoked: "Checked the order" },
  run: ({ orderId }, { services }) => orderStatus(services, orderId),
  text: orderText,
});
