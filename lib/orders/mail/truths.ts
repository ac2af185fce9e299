import type { Order } from "../order";
import { missingAddresses } from "../parcels";

/** What a mail may rest on. A mail can wait for days, for its date or for a mail server, while the order moves on. */
const TRUTHS = {
  unpaid: ({ status }) => status === "awaiting_payment",
  toFulfil: ({ status }) => status === "paid",
  toAddress: (order) => order.status === "paid" && (missingAddresses(order) > 0 || order.recipientPicks !== null),
  sold: ({ status }) => status === "paid" || status === "fulfilled",
  unsold: ({ status }) => status !== "paid" && status !== "fulfilled",
  ended: ({ status }) => status === "cancelled" || status === "expired",
  flagged: ({ attention }) => attention !== null,
} satisfies Record<string, (order: Order) => boolean>;

/** The names are stored with waiting mail. */
export type Truth = keyof typeof TRUTHS;

export function untrueOf(order: Order): Truth[] {
  return (Object.keys(TRUTHS) as Truth[]).filter((truth) => !TRUTHS[truth](order));
}
