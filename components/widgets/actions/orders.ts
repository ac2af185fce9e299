import * as results from "@/components/bridge/results";
import type { Notice, Widget } from "@/components/widgets/state/widget";
import type { PersonalText } from "@/lib/contracts/personalisation";
import { latestRequest } from "./ideas";
import { leaveToChat, pushView } from "./navigation";
import { callInSession, callTool, noticeOf, Refusal, runTask } from "./tasks";

export interface OrderItem {
  giftId: string;
  variantId?: string;
  quantity: number;
  personalisation?: PersonalText[];
}

export interface GiftExtras {
  message?: string;
  deliverOn?: string;
  deliveryEmail?: string;
  recipientPicks?: "variant";
}

export function createOrder(widget: Widget, [first, ...extraItems]: OrderItem[], extras: GiftExtras): void {
  if (!first) return;
  if (!widget.bridge.can("callTool")) return leaveToChat(widget, { ...first, intent: "order" });
  const args = {
    ...first,
    ...extras,
    ...fromRequest(widget),
    extraItems: extraItems.length > 0 ? extraItems : undefined,
  };
  async function create(): Promise<void> {
    pushView(widget, { name: "order", order: await callInSession(widget, "create_gift_order", args, results.order) });
  }
  // With no answer the order may exist, so trying again is left to the shopper.
  const explain = (error: unknown): Notice =>
    error instanceof Refusal ? noticeOf(error) : { message: "orderUnknown" };
  runTask(widget, "order", create, explain);
}

/** Where it goes, and what the search ruled out, in case the buyer goes on to allow a swap. */
function fromRequest(widget: Widget): { avoid?: string[]; recipientAge?: number; country?: string } {
  const { avoid = [], alreadyHas = [], recipient } = latestRequest(widget);
  const ruledOut = [...avoid, ...alreadyHas];
  return {
    avoid: ruledOut.length > 0 ? ruledOut : undefined,
    recipientAge: recipient?.age,
    country: recipient?.country,
  };
}

/** Not the shopper's action, so nothing is saved with the host. */
export async function refreshOrder(widget: Widget, orderId: string): Promise<void> {
  const order = await callTool(widget, "get_order_status", { orderId }, results.order);
  const views = widget.store
    .get()
    .views.map((view) => (view.name === "order" && view.order.orderId === orderId ? { ...view, order } : view));
  widget.store.set({ views });
}
