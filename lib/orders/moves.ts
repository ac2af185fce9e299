import type { OrderStatus } from "@/lib/contracts/order";

/** Where an order may go from each status. */
const MOVES: Record<OrderStatus, readonly OrderStatus[]> = {
  pending: ["awaiting_payment", "handed_off", "cancelled", "expired"],
  awaiting_payment: ["paid", "cancelled", "expired", "refunded"],
  paid: ["fulfilled", "cancelled", "refunded"],
  fulfilled: ["refunded"],
  // Money can arrive after the end, and is then either accepted or given back.
  cancelled: ["paid", "refunded"],
  // A link to the shop's own cart keeps working.
  expired: ["paid", "refunded", "handed_off"],
  refunded: [],
  handed_off: [],
};

export function canMove(from: OrderStatus, to: OrderStatus): boolean {
  return MOVES[from].includes(to);
}

/** What a history row can say: the status that the order reached, or something that happened within one. */
export type HistoryKind =
  | OrderStatus
  | "declined"
  | "settling"
  | "wrong_amount"
  | "refund_due"
  | "partly_refunded"
  | "refund_failed"
  | "shipping_set"
  | "address_given"
  | "address_changed"
  | "address_removed"
  | "details_changed"
  | "gift_chosen"
  | "tracking_changed"
  | "code_changed"
  | "due"
  | "mail_failed"
  | "stripe_refused"
  | "erased";

export type Actor = "buyer" | "recipient" | "merchant" | "stripe" | "system";

/** Why an order waits for the merchant. */
export type Attention = "refund_due" | "wrong_amount";
