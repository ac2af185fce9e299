export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const PENDING_MS = DAY_MS;

/**
 * How long stock is held after the form is sent. Under Stripe, it is when we first ask whether the payment has ended.
 * An invoice has the shop's own terms.
 */
export const HOLD_MS = { test: 30 * MINUTE_MS, stripe: 45 * MINUTE_MS };

/** How long each kind of personal data outlives its use. */
export const KEPT_MS = { draft: HOUR_MS, unusedOrder: 7 * DAY_MS, unpaidDetails: 30 * DAY_MS, sentMail: 30 * DAY_MS };

export function fromNow(ms: number, now: Date = new Date()): Date {
  return new Date(now.getTime() + ms);
}
