import type { Gift } from "@/lib/catalog/gift";
import type { Storefront } from "@/lib/catalog/storefront";
import { age } from "@/lib/contracts/fields";
import { MOST_AVOIDED, type RecipientPicks } from "@/lib/contracts/order";
import type { FormState, OrderFormView, TypedForm } from "@/lib/contracts/order-page";
import type { Prisma } from "@/lib/platform/database/database";
import { newToken } from "@/lib/platform/token";
import { isTimeZone } from "@/lib/shop/settings-schema";
import { holdStock } from "@/lib/stock/holds";
import { isBarred } from "./allocate";
import { isTestPayment } from "./checkout-mode";
import { deliveryDays, destinationOf, isDayChecked } from "./delivery";
import { saveDraft } from "./drafts";
import { fromNow, HOLD_MS } from "./durations";
import { FormReader } from "./form-reader";
import { issueInvoice, paymentTerm } from "./invoice";
import { keyOfVisit } from "./keys";
import { mailInvoice } from "./mail/notices";
import { type Order, type SwapRules, unitsOf, withLines } from "./order";
import { changeOrder, move } from "./order-change";
import { parcelCounts, withParcels } from "./parcels";
import { textsAsTyped, textsToGive } from "./personalise";
import { type Quote, quoteOrder } from "./quote";
import { type GiftShop, withBarred } from "./swaps";
import { flagHolder, type Holder, holderOf, unpaidAllowance } from "./unpaid-cap";

/** The order as it now stands, and the token of what was typed if the form was refused. */
export interface Submission {
  order: Order;
  draft?: string;
  /** It was refused because its buyer would hold too many unpaid units. */
  isOverCap?: boolean;
  /** It was no longer pending, so the form was not read. */
  cameLate?: boolean;
}

interface CheckedForm {
  problems: FormState["problems"];
  /** Undefined if there are problems. */
  details?: Prisma.OrderUpdateInput;
}

/** Checks the form and the price, and holds the stock, all in one transaction. A second click changes nothing. */
export async function submitOrder(
  shop: GiftShop,
  pending: Order,
  typed: TypedForm,
  network: string,
): Promise<Submission> {
  let capped: Holder | undefined;
  const { swapRules } = await underTypedRules(shop, pending, typed);
  const submission = await changeOrder(shop, pending, "buyer", async (change): Promise<Submission> => {
    const { tx, storefront } = change;
    const order = { ...change.order, swapRules };
    if (order.status !== "pending" || order.checkout === "shop") return { order: change.order, cameLate: true };

    const quote = await quoteOrder(tx, storefront, order);
    const { details } = checkOrderForm(order, quote, typed, storefront);
    const agreed = details && typed.shown === quote.fingerprint && quote.shortages.length === 0;
    if (!agreed) return { order, draft: await saveDraft(tx, order, typed) };

    const holder = holderOf(network, String(details.buyerEmail));
    const spare = (await unpaidAllowance(change, holder)) - unitsOf(quote.lines);
    if (spare < 0) capped = holder;
    if (spare < 0 || (await holdStock(tx, order.id, quote.wanted)).length > 0) {
      return { order, draft: await saveDraft(tx, order, typed), isOverCap: spare < 0 };
    }
    if (spare === 0) capped = holder;
    await move(change, "awaiting_payment", {
      ...details,
      ...holder,
      buyerKey: keyOfVisit(typed.visit, order.id),
      currency: quote.currency,
      test: isTestPayment(order.checkout, change.env),
      submittedAt: new Date(),
      expiresAt: order.checkout === "invoice" ? paymentTerm(storefront).endsAt : fromNow(HOLD_MS[order.checkout]),
      drafts: { deleteMany: {} },
    });
    await issueInvoice(change);
    if (order.checkout === "invoice") await mailInvoice(change);
    return { order: change.order };
  });
  if (capped) await flagHolder(shop.db, capped);
  return submission;
}

/** The order with the exclusions that its form names, which is how `checkOrderForm` and its quote must see it. */
export async function underTypedRules(shop: GiftShop, order: Order, typed: TypedForm): Promise<Order> {
  const rules = readSwapRules(new FormReader(typed), order.swapRules);
  return {
    ...order,
    swapRules: await withBarred(
      shop,
      rules,
      order.lines.filter(({ isOpen }) => isOpen),
      order.locale,
    ),
  };
}

export function checkOrderForm(order: Order, quote: Quote, typed: TypedForm, storefront: Storefront): CheckedForm {
  const form = new FormReader({ ...textsAsTyped(order.lines), ...typed });
  const buyer = form.details();
  const texts = textsToGive(quote.lines, quote.gifts);
  const lines = quote.lines.map((line, index) => ({ ...line, personalisation: form.personalisation(texts, index) }));
  const recipientPicks = readPicks(form, quote);
  const isRuledOut = ({ id: giftId, variants }: Gift): boolean =>
    variants.length > 0 && variants.every(({ id }) => isBarred(order.swapRules, giftId, id));
  if (quote.gifts.some(isRuledOut))
    form.problems[order.swapRules.avoid.length > 0 ? "avoid" : "recipientAge"] = { code: "rulesOutAll" };

  const country = quote.destinations && form.country(quote.destinations.flatMap(({ countries }) => countries));
  const destination = country ? destinationOf(country, quote, storefront) : undefined;
  const destinations = destination ? [destination] : quote.destinations;
  const deliverOn = form.day("deliverOn", deliveryDays(quote.gifts, destinations, storefront)) || null;

  const asksRecipient = country !== null && Boolean(typed.askRecipient);
  const address =
    country === null || asksRecipient
      ? undefined
      : form.address(form.text("recipientName") || form.text("name", "required"), country);
  const writesToRecipient = asksRecipient || recipientPicks !== null || unitsOf(order.lines, "digital") > 0;
  const deliveryEmail = (writesToRecipient && form.email("deliveryEmail")) || null;

  const counts = parcelCounts(quote.lines);
  const count = asksRecipient ? (counts.find((known) => String(known) === typed.parcels) ?? counts[0] ?? 1) : 1;

  const details = {
    ...buyer,
    recipientPicks,
    swapRules: recipientPicks && JSON.stringify(readSwapRules(form, order.swapRules)),
    deliverOn,
    deliverOnChecked: deliverOn !== null && isDayChecked(deliverOn, destinations),
    timeZone: typed.timeZone && isTimeZone(typed.timeZone) ? typed.timeZone : null,
    deliveryEmail,
    country,
    addressToken: asksRecipient ? newToken() : null,
    ...withLines(lines),
    ...withParcels(lines, {
      count,
      address,
      hasChoice: recipientPicks !== null,
      shippingFor: (value) => destination?.shippingFor(value) ?? null,
    }),
  };
  return { problems: form.problems, details: form.isValid ? details : undefined };
}

/** What the buyer can leave to the recipient, the least first. */
export function picksOnOffer({ lines, gifts }: Quote): OrderFormView["picks"] {
  if (lines.some(({ isOpen }) => isOpen)) return ["variant", "gift"];
  const shipped = gifts.filter(({ delivery }) => delivery === "physical");
  if (shipped.length === 0) return [""];
  return shipped.some(({ variants }) => variants.length > 1) ? ["", "variant", "gift"] : ["", "gift"];
}

function readPicks(form: FormReader, quote: Quote): RecipientPicks | null {
  const offered = picksOnOffer(quote);
  const picks = offered.find((known) => known === form.typed.recipientPicks) ?? offered[0];
  if (picks && !form.typed.noRefund) form.problems.noRefund = { code: "agree" };
  return picks || null;
}

/** What the chat passed on stands unless the form says otherwise. */
function readSwapRules(form: FormReader, rules: SwapRules): SwapRules {
  const { avoid, recipientAge } = form.typed;
  const avoided = form
    .text("avoid")
    .split(/[,;、，]/)
    .flatMap((word) => word.trim() || []);
  if (avoided.length > MOST_AVOIDED)
    form.problems.avoid = { code: "tooLong", most: avoided.slice(0, MOST_AVOIDED).join(", ").length };
  const years = recipientAge ? age.safeParse(Number(recipientAge.normalize("NFKC").replace(",", "."))) : undefined;
  if (years?.error) form.problems.recipientAge = { code: "age" };
  return {
    ...rules,
    avoid: avoid === undefined ? rules.avoid : avoided,
    age: recipientAge === undefined ? rules.age : years?.data,
  };
}
