// What the widgets use of each result in lib/contracts. Only what a view cannot do without is required.
import type { Comparison as ComparisonResult } from "@/lib/contracts/comparison";
import { isCurrency } from "@/lib/contracts/currencies";
import type { Budget as BudgetFilter } from "@/lib/contracts/filters";
import type { GiftResult } from "@/lib/contracts/gift";
import type { OrderSummary } from "@/lib/contracts/order";
import type { Recommendation } from "@/lib/contracts/recommendation";
import type { ShopOverview as ShopResult, Shortlist as ShortlistResult } from "@/lib/contracts/shortlist";
import {
  boolean,
  checked,
  dictionary,
  fields,
  list,
  listOrEmpty,
  matching,
  maybe,
  number,
  object,
  oneOf,
  or,
  type Read,
  type ReadFrom,
  text,
} from "./readers";
import type { Fields } from "./types";

/** No other scheme is ever opened or loaded, whatever a catalog holds. */
const webAddress = matching(/^https?:\/\/\S/i);
const currency = checked<string>((data) => isCurrency(text(data)));
export const day = checked<string>(
  (data) => /^\d{4}-\d\d-\d\d$/.test(text(data)) && !Number.isNaN(Date.parse(text(data))),
);
const country = matching(/^([A-Z]{2}|\*)$/);
const money = object({ amount: number, currency });
const options = or<Record<string, string>>(dictionary(text), {});
const delivery = oneOf("physical", "digital");
const pictured = { title: text, image: maybe(webAddress) };

export const budget = object({ min: maybe(number), max: maybe(number), currency });

export const card = object({
  ...pictured,
  id: text,
  reason: or(text, ""),
  price: money,
  wasPrice: maybe(money),
  approxPrice: maybe(money),
  variantId: maybe(text),
  url: maybe(webAddress),
  delivery: maybe(delivery),
  arrivesBy: maybe(day),
});

const searchMeta = object({
  totalCandidates: or(number, 0),
  returned: or(number, 0),
  unmatched: listOrEmpty(text),
  unmatchedLabels: maybe(list(text)),
  unverified: listOrEmpty(text),
  advice: maybe(text),
  nearest: listOrEmpty(card),
  leftOutAsUnknown: or(number, 0),
  labels: options,
  searchCriteria: or<Fields>(fields, {}),
});

export const ideas = object({ items: list(card), meta: or(searchMeta, searchMeta({})) });

const variant = object({
  id: text,
  sku: maybe(text),
  options,
  price: money,
  wasPrice: maybe(money),
  available: or(boolean, true),
  availableOn: maybe(text),
  image: maybe(webAddress),
});

const shopFacts = object({
  name: maybe(text),
  shipping: listOrEmpty(
    object({ countries: list(country), price: money, freeOver: maybe(money), workingDays: number }),
  ),
  returns: maybe(text),
  contact: maybe(text),
  taxIncluded: maybe(boolean),
});

export const giftResult = object({
  gift: object({
    id: text,
    title: text,
    description: or(text, ""),
    images: (data) => listOrEmpty(text)(data).filter(maybe(webAddress)),
    url: maybe(webAddress),
    delivery: maybe(delivery),
    minAge: maybe(number),
    allergens: maybe(list(text)),
    leadDays: maybe(number),
    shipsTo: maybe(list(country)),
    personalisation: listOrEmpty(object({ label: text, required: boolean, maxLength: maybe(number) })),
    minQuantity: maybe(number),
    maxQuantity: maybe(number),
    sizeOptions: listOrEmpty(text),
    variants: list(variant),
    moreVariants: maybe(number),
  }),
  shop: or(shopFacts, shopFacts({})),
  checkout: maybe(text),
});

export const comparison = object({
  gifts: list(
    object({
      ...pictured,
      id: text,
      summary: or(text, ""),
      price: money,
      url: maybe(webAddress),
      available: or(boolean, true),
    }),
  ),
  differences: list(object({ aspect: text, label: text, values: list(text) })),
});

export const shortlist = object({
  sessionId: text,
  shortlist: list(
    object({
      ...pictured,
      giftId: text,
      variantId: maybe(text),
      for: maybe(text),
      options,
      price: maybe(money),
      available: or(boolean, true),
    }),
  ),
  total: money,
  shareUrl: maybe(webAddress),
});

const labelled = listOrEmpty(object({ id: text, label: text }));
const words = listOrEmpty(text);
const wizardChoices = object({
  guides: listOrEmpty(object({ name: text, occasion: maybe(text), relationship: maybe(text) })),
  recipients: words,
  occasions: words,
  interests: labelled,
  kinds: words,
  styles: words,
  budgets: listOrEmpty(number),
});

/** The request that a search, or `profile_to_segments`, gives back. */
export const request = object({
  segments: maybe(list(text)),
  ideas: maybe(list(text)),
  style: maybe(list(text)),
  kinds: maybe(list(text)),
  mustHave: maybe(list(text)),
  avoid: maybe(list(text)),
  alreadyHas: maybe(list(text)),
  occasion: maybe(text),
  budget: maybe(budget),
  neededBy: maybe(day),
  quantity: maybe(number),
  recipient: maybe(
    object({
      age: maybe(number),
      gender: maybe(oneOf("female", "male", "other")),
      relationship: maybe(text),
      country: maybe(country),
    }),
  ),
});

export const shopOverview = object({
  name: text,
  categories: listOrEmpty(text),
  categoryLabels: options,
  wizard: or(wizardChoices, wizardChoices({})),
  currency,
  delivery: listOrEmpty(delivery),
});

export const order = object({
  orderId: text,
  number: maybe(text),
  status: text,
  test: or(boolean, false),
  deliverOn: maybe(day),
  deliverOnConfirmed: or(boolean, false),
  checkout: maybe(text),
  lines: list(
    object({
      ...pictured,
      giftId: text,
      options,
      isOpen: or(boolean, false),
      personalisation: listOrEmpty(object({ label: text, text })),
      delivery: maybe(delivery),
      quantity: number,
      total: money,
    }),
  ),
  shipping: maybe(money),
  total: money,
  checkoutUrl: webAddress,
  notCarried: listOrEmpty(text),
});

// Each is tied to its schema, so that a field which is renamed or retyped there fails the type check here.
export type Budget = ReadFrom<BudgetFilter, typeof budget>;
export type Card = Read<typeof card>;
export type Ideas = ReadFrom<Recommendation, typeof ideas>;
export type Variant = Read<typeof variant>;
export type ShopFacts = Read<typeof shopFacts>;
export type Gift = ReadFrom<GiftResult, typeof giftResult>["gift"];
export type Comparison = ReadFrom<ComparisonResult, typeof comparison>;
export type Shortlist = ReadFrom<ShortlistResult, typeof shortlist>;
export type SavedGift = Shortlist["shortlist"][number];
export type ShopOverview = ReadFrom<ShopResult, typeof shopOverview>;
export type Order = ReadFrom<OrderSummary, typeof order>;
