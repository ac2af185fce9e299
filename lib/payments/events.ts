/** What a payment provider says of one payment. The provider only reports; `orders` applies it. */
export type PaymentEvent =
  /** The buyer can still pay at this address. A declined card leaves the payment open. */
  | { kind: "open"; url: string | null }
  /** Paid by a debit or a voucher, which takes days and may still fail. */
  | { kind: "settling"; reference: string | null }
  | { kind: "paid"; reference: string | null }
  /** Money came, but not the amount, currency or mode that the order asked for. */
  | { kind: "wrong_amount"; reference: string | null }
  | { kind: "declined" }
  | { kind: "expired" };

export interface RefundReport {
  /** All that has been given back so far. */
  amount: bigint;
  inFull: boolean;
  /** Read just now, so a lower amount than before means that a refund has failed. */
  current: boolean;
}

export interface AmountDue {
  total: bigint;
  currency: string;
  /** Only a test payment pays a test order, and only a real one a real order. */
  test: boolean;
}
