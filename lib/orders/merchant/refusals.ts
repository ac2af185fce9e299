import { isUserError, UserError } from "@/lib/contracts/errors";

const REFUSALS = {
  not_found: ["No order has that number or id.", "`giftgenius orders` lists them."],
  wrong_status: ["That cannot be done to this order as it stands.", "`giftgenius orders show` says what can."],
  out_of_stock: [
    "This order has ended, and its gifts are no longer in stock.",
    "Import a higher count and try again, or give the money back.",
  ],
  address_missing: [
    "Not every gift has an address yet, and fulfilling closes the link on which they are entered.",
    "Ask the buyer to pass the link on, or fulfil it anyway with --force.",
  ],
  choice_missing: [
    "A recipient has yet to choose a size or colour.",
    "Ask the buyer to pass the link on, or choose for them with `giftgenius orders change ORDER variant=ID`.",
  ],
  refund_owed: [
    "This order was paid and then cancelled, so its buyer has been promised a refund.",
    "Record that with `giftgenius orders refunded`, or send the gifts after all with --force.",
  ],
  code_count: [
    "The codes do not match the digital gifts.",
    "Give a different --code for each unit. If one code really covers several, add --force.",
  ],
  no_parcel: ["This order has no such parcel.", "Name one with --parcel, as `giftgenius orders show` numbers them."],
  not_available: ["That variant cannot be had at the price that was paid.", "Name another, or import a higher count."],
  code_missing: ["A digital gift needs its code or link.", "Give it with --code."],
  code_unwanted: ["This order holds no digital gift to send a code for.", "Give a parcel's number with --tracking."],
  tracking_count: [
    "The tracking numbers do not match the parcels that have an address.",
    "Give one for each, in the order that `giftgenius orders show` lists them, or one for all.",
  ],
  bad_amount: ["That is not an amount in the order's currency.", "Write it like 4.90, with no sign, or 0 for free."],
  too_long: ["Tracking takes up to 500 characters, and a code up to 10,000.", "Shorten it, or give a link."],
  payment_under_way: [
    "The buyer has paid at Stripe, or their payment is still settling.",
    "Look at the order again before you change it.",
  ],
  stripe_unreachable: [
    "Stripe could not be asked to close the payment, so nothing was changed.",
    "Check STRIPE_SECRET_KEY, and try again.",
  ],
  paused: ["Orders are paused while a backup is restored.", "Try again in a minute or two."],
  mail_not_found: ["No failed mail has that id.", "`giftgenius orders mail` lists them."],
  no_mail_server: ["No mail server is set.", "Set SMTP_URL and MAIL_FROM."],
  bad_email: ["That is not one e-mail address.", "Write it like sam@example.com."],
  still_open: [
    "An order of theirs is still to be paid or delivered, which needs their details. Nothing was erased.",
    "Fulfil or cancel it first, or erase it anyway with --force.",
  ],
} as const;

/** Stable, so that the console can say each in the merchant's language. */
export type RefusalCode = keyof typeof REFUSALS;

export function refusal(reason: RefusalCode, subject?: string): UserError {
  const [problem, nextStep] = REFUSALS[reason];
  // The only one that a shopper meets too.
  const forTools = reason === "paused" ? ({ code: "orders_paused", facts: {} } as const) : undefined;
  return Object.assign(new UserError(subject ? `${subject}: ${problem}` : problem, nextStep, forTools), { reason });
}

export function refusalCode(error: unknown): RefusalCode | undefined {
  const reason = isUserError(error) && "reason" in error ? String(error.reason) : "";
  return reason in REFUSALS ? (reason as RefusalCode) : undefined;
}
