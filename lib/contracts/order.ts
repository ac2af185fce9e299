import { z } from "zod";
import {
  age,
  country,
  delivery,
  email,
  giftId,
  id,
  isoDate,
  money,
  phrase,
  quantity,
  result,
  sessionId,
  text,
  variantOptions,
} from "./fields";
import { LONGEST_PERSONAL_LABEL, MOST_PERSONAL_FIELDS } from "./personalisation";

export const ORDER_STATUSES = [
  "pending",
  "awaiting_payment",
  "paid",
  "fulfilled",
  "cancelled",
  "expired",
  "refunded",
  "handed_off",
] as const;
export const CHECKOUT_MODES = ["test", "shop", "invoice", "stripe"] as const;
/** The arguments that a link to the shop's own cart may be unable to take along. */
export const NOT_CARRIED = [
  "variantId",
  "quantity",
  "extraItems",
  "message",
  "deliverOn",
  "deliveryEmail",
  "personalisation",
] as const;
/** What a recipient may choose: another size or colour, or another gift too. */
export const RECIPIENT_PICKS = ["variant", "gift"] as const;
export const MOST_AVOIDED = 40;
export const MAX_MESSAGE_LENGTH = 500;

const line = {
  giftId,
  variantId: id.optional().describe('Size or colour, e.g. "red-m"'),
  quantity: quantity.default(1).describe("Units, e.g. 12"),
  personalisation: z
    .array(
      z.strictObject({
        label: text(LONGEST_PERSONAL_LABEL).describe("From get_gift"),
        text: text(2000).describe("Verbatim"),
      }),
    )
    .max(MOST_PERSONAL_FIELDS)
    .optional()
    .describe('E.g. [{"label":"Name","text":"Zoë"}]'),
};

export const createOrderInput = z.strictObject({
  ...line,
  deliveryEmail: email.optional().describe('For a digital gift, e.g. "sam@example.com"'),
  message: text(MAX_MESSAGE_LENGTH).optional().describe('Gift note, e.g. "Enjoy!"'),
  deliverOn: isoDate.optional().describe('To arrive on, e.g. "2026-12-24"'),
  country: country.optional().describe('Where to, e.g. "CA"'),
  extraItems: z
    .array(
      z.strictObject({
        giftId: line.giftId.describe("From a result"),
        variantId: line.variantId.describe("Size or colour"),
        quantity: line.quantity.describe("Its units"),
        personalisation: line.personalisation.describe("Its texts"),
      }),
    )
    .max(49)
    .optional()
    .describe("More gifts"),
  recipientPicks: z
    .enum(RECIPIENT_PICKS)
    .optional()
    .describe('They pick the size ("variant") or may swap ("gift"). No variantId: the dearest'),
  avoid: z.array(phrase).max(MOST_AVOIDED).optional().describe('Not in a swap, e.g. ["nuts"]'),
  recipientAge: age.optional().describe("For a swap, e.g. 8"),
  sessionId: sessionId.optional(),
});

export const orderStatusInput = z.strictObject({
  orderId: id.describe("From create_gift_order; never invent one"),
});

export const orderLine = result({
  giftId: z.string().describe("The gift's id"),
  variantId: z.string().describe("The variant's id"),
  title: z.string().describe("The product's name"),
  options: variantOptions,
  isOpen: z.boolean().describe("True where the recipient is to choose the variant"),
  personalisation: z
    .array(result({ label: z.string().describe("What was asked"), text: z.string().describe("The buyer's words") }))
    .describe("Text for a gift that is made to order"),
  quantity: z.number().describe("Units"),
  unitPrice: money.describe("For one"),
  total: money.describe("For the line"),
  image: z.string().nullable().describe("Picture address"),
  delivery: delivery.describe("Shipped, or sent by e-mail"),
});

export const orderSummary = result({
  orderId: z.string().describe("Pass to get_order_status; keep it private"),
  number: z.string().describe("A short reference to quote to the shop"),
  status: z.enum(ORDER_STATUSES).describe("pending means that the shopper has yet to open checkoutUrl and confirm"),
  checkout: z.enum(CHECKOUT_MODES).describe("How it is paid; test is never a real payment"),
  test: z.boolean().describe("True when no real money moves and nothing is delivered"),
  lines: z.array(orderLine).describe("What is ordered"),
  shipping: money.nullable().describe("For all parcels; null until known"),
  total: money.describe("The lines, plus shipping once known"),
  deliverOn: z.string().nullable().describe("The day that it should arrive, if one was chosen"),
  deliverOnConfirmed: z.boolean().describe("False while that day is only a request, which the shop has not confirmed"),
  checkoutUrl: z.string().describe("The page where the shopper completes or follows the order"),
  notCarried: z.array(z.string()).describe("What the shop's own cart link cannot take along; tell the shopper"),
});

export type OrderStatus = (typeof ORDER_STATUSES)[number];
export type CheckoutMode = (typeof CHECKOUT_MODES)[number];
export type RecipientPicks = (typeof RECIPIENT_PICKS)[number];
export type NotCarried = (typeof NOT_CARRIED)[number];
export type CreateOrderInput = z.infer<typeof createOrderInput>;
export type OrderLine = z.infer<typeof orderLine>;
export type OrderSummary = z.infer<typeof orderSummary>;
