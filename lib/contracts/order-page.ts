import type { Look } from "./look";
import type { Money } from "./money";
import { MAX_MESSAGE_LENGTH, type NotCarried, type OrderSummary, type RecipientPicks } from "./order";
import type { PersonalField } from "./personalisation";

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
  billingAddress: 500,
  avoid: 2000,
  recipientAge: 10,
} as const;

export type FieldName = keyof typeof FIELD_LENGTHS;

/** Fields that keep their line breaks. */
export const MULTILINE_FIELDS: readonly string[] = ["message", "billingAddress"];

/** What the forms post besides. `shown` stands for the prices that the page showed, and `visit` for that one showing. */
export const OTHER_FIELDS = [
  "askRecipient",
  "parcels",
  "recipientPicks",
  "noRefund",
  "timeZone",
  "shown",
  "visit",
  "key",
  "parcel",
  "acceptLate",
  "namesake",
] as const;

/** A line's text by its label, the gift that is chosen in its place, and the variant of each gift on offer. */
export type LineField = `text.${number}.${string}` | `gift.${number}` | `variant.${number}.${string}`;
export type FormField = FieldName | LineField | (typeof OTHER_FIELDS)[number];

/** A form as it was posted. */
export type TypedForm = { [Name in FormField]?: string };

export type FieldProblem =
  | { code: "required" | "email" | "country" | "age" | "agree" | "namesake" | "choose" | "rulesOutAll" }
  | { code: "tooLong"; most: number }
  | { code: "date" | "tooEarly" | "tooLate" | "arrivesLate"; day: string };

export interface FormState {
  typed: TypedForm;
  problems: { [Name in FormField]?: FieldProblem };
}

/** One text to fill in for a gift that is made to order. */
export interface TextToGive extends PersonalField {
  name: LineField;
  line: number;
  /** The gift's. */
  title: string;
}

export interface DayRange {
  earliest: string;
  latest: string;
}

/** What surrounds any of these pages. */
export interface PageContext {
  locale: string;
  test: boolean;
  shopName: string;
  look: Look;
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
  days: DayRange;
  visit: string;
  texts: TextToGive[];
  /** What the buyer can leave to the recipient; "" is nothing. */
  picks: (RecipientPicks | "")[];
  paymentDays: number;
}

/** A shipped parcel as its buyer sees it: who has answered, but no address that they did not give themselves. */
export interface ParcelView {
  /** From 1. */
  number: number;
  name: string | null;
  contents: string[];
  /** To pass on, while its recipient has something to answer. */
  link: string | null;
  tracking: string | null;
  canEdit: boolean;
  canFree: boolean;
}

/** The form on which an order is corrected: its details, a parcel's address, or both. */
export interface CorrectionView extends FormState {
  /** Null where no address is on the form. */
  parcel: { number: number; contents: string[]; countries: string[] } | null;
  texts: TextToGive[];
  days: DayRange;
  isDayChecked: boolean;
  takesDeliveryEmail: boolean;
}

/** It holds no address, e-mail address or gift code. Anyone with the order's id can open it, but for `buyer`. */
export interface OrderStatusView {
  view: "status";
  order: OrderSummary;
  message: string | null;
  heldUntil: Date | null;
  /** What the status alone does not say. */
  remark: "declined" | "settling" | "unconfirmed" | "wrong_amount" | "refund_due" | null;
  refunded: Money | null;
  tracking: string[];
  /** Whether the buyer gets mail about this order. */
  isMailed: boolean;
  /** How the mail with a digital gift stands, where that is known. */
  giftMail: "owed" | "sent" | null;
  /** With `count` 0 it asks for no address, only for a choice. */
  addressLink: { url: string; given: number; count: number } | null;
  recipientPicks: RecipientPicks | null;
  canCorrect: boolean;
  invoiceNumber: string | null;
  /** Only for whoever has the buyer's key. */
  buyer: { key: string; parcels: ParcelView[] } | null;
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

/** What a recipient may have in place of one gift. */
export interface GiftChoice {
  line: number;
  quantity: number;
  gifts: {
    id: string;
    title: string;
    about: string;
    image: string | null;
    variants: { id: string; label: string }[];
  }[];
}

/** The recipient's page. It never shows a price, and names the gift only if there is a choice to make. */
export interface GiftView extends FormState {
  /** "taken" is for a visitor whose parcel others have answered for, and "sent" for one whose own has left. */
  state: "open" | "answered" | "taken" | "sent" | "cancelled";
  /** Where its form goes. */
  link: string;
  visit: string;
  sender: string;
  message: string | null;
  /** Null where the address is not the visitor's to give. */
  countries: string[] | null;
  /** The one that this visitor gave, as it is printed. */
  address: string[] | null;
  choices: GiftChoice[];
  /** What the parcel now holds, where that is no surprise. */
  contents: string[];
  tracking: string | null;
  /** Whether the link that they came by has places left for others. */
  hasRoom: boolean;
}

export interface InvoiceView {
  number: string;
  replaces: string | null;
  issuedOn: string;
  dueOn: string;
  seller: string;
  billTo: string[];
  reference: string | null;
  order: OrderSummary;
  parcels: number;
  refunded: Money | null;
  taxIncluded?: boolean;
  /** The part of the total that is tax, at the rate that the shop stated. */
  tax: { rate: number; amount: Money; net: Money } | null;
}

export const BUYER_ACTIONS = ["pay", "decline", "cancel", "again"] as const;
export type BuyerAction = (typeof BUYER_ACTIONS)[number];

/** Why a button on the order page did not do its work. */
export const TROUBLES = [
  "unreachable",
  "unpaid",
  "refused",
  "amount",
  "unavailable",
  "placed",
  "locked",
  "noKey",
] as const;
export type Trouble = (typeof TROUBLES)[number];

/** Whether a merchant's tracking or gift code is fit to be a link. */
export function isWebAddress(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text);
}
