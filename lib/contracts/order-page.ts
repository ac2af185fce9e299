import type { Money } from "./money";
import { MAX_MESSAGE_LENGTH, type NotCarried, type OrderSummary } from "./order";

/** The text fields of the order form and the recipient's form, with the most characters that each takes. */
export const FIELD_LENGTHS = {
  name: 100,
  email: 254,
  country: 100,
  recipientName: 100,
  line1: 200,
  line2: 200,
  city: 100,
  region: 100,
  postalCode: 20,
  deliveryEmail: 254,
  message: MAX_MESSAGE_LENGTH,
  deliverOn: 20,
  company: 100,
  companyReference: 100,
} as const;

export type FieldName = keyof typeof FIELD_LENGTHS;

/** What the order form posts besides. `shown` stands for the prices that the page showed. */
export const OTHER_FIELDS = ["askRecipient", "parcels", "timeZone", "shown"] as const;

/** A form as it was posted. */
export type TypedForm = Partial<Record<FieldName | (typeof OTHER_FIELDS)[number], string>>;

export type FieldProblem =
  | { code: "required" | "email" | "country" }
  | { code: "tooLong"; most: number }
  | { code: "date" | "tooEarly" | "tooLate"; day: string };

export interface FormState {
  typed: TypedForm;
  problems: Partial<Record<FieldName, FieldProblem>>;
}

/** What surrounds any of these pages. */
export interface PageContext {
  locale: string;
  test: boolean;
  shopName: string;
  timeZone: string;
  contact?: string;
  returns?: string;
  taxIncluded?: boolean;
  paymentInstructions?: string;
}

/** Countries to which this order costs the same and takes as long. */
export interface ShippingOffer {
  countries: string[];
  /** For each number of parcels that the buyer can choose. The last is for one. */
  prices: ShippingPrice[];
  arrivesBy: string | null;
}

export interface ShippingPrice {
  parcels: number;
  /** Null if the shop will confirm it later. */
  shipping: Money | null;
  total: Money;
}

export interface OrderFormView extends FormState {
  view: "form";
  /** At today's prices. */
  order: OrderSummary;
  /** For each line, its unit price in the chat if that was another. */
  earlierPrices: (Money | null)[];
  priceChanged: boolean;
  shown: string;
  shortages: { title: string; left: number }[];
  /** Null when nothing is shipped. */
  offers: ShippingOffer[] | null;
  days: { earliest: string; latest: string };
}

/** It holds no address, e-mail address or gift code: anyone with the order's id can open it. */
export interface OrderStatusView {
  view: "status";
  order: OrderSummary;
  message: string | null;
  heldUntil: Date | null;
  /** What the status alone does not say. */
  remark: "declined" | "settling" | "wrong_amount" | "refund_due" | null;
  refunded: Money | null;
  tracking: string[];
  /** Whether the buyer gets mail about this order. */
  isMailed: boolean;
  /** How the mail with a digital gift stands, where that is known. */
  giftMail: "owed" | "sent" | null;
  addressLink: { url: string; given: number; count: number } | null;
}

export interface ShopLinksView {
  view: "links";
  order: OrderSummary;
  /** One for the whole order, or one for each line. */
  links: string[];
  notCarried: NotCarried[];
  message: string | null;
}

export type OrderView = OrderFormView | OrderStatusView | ShopLinksView;

/** The recipient's page, which names neither the gift nor its price. */
export interface AddressView extends FormState {
  open: boolean;
  sender: string;
  message: string | null;
  countries: string[];
}

export const BUYER_ACTIONS = ["pay", "decline", "cancel", "again"] as const;
export type BuyerAction = (typeof BUYER_ACTIONS)[number];

/** Why a button on the order page did not do its work. */
export const TROUBLES = ["unreachable", "amount", "unavailable"] as const;
export type Trouble = (typeof TROUBLES)[number];

/** Whether a merchant's tracking or gift code is fit to be a link. */
export function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text);
}
