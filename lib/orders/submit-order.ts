import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import type { FormState, TypedForm } from "@/lib/contracts/order-page";
import type { Prisma } from "@/lib/platform/database/database";
import { newToken } from "@/lib/platform/token";
import { isTimeZone } from "@/lib/shop/settings-schema";
import { holdStock } from "@/lib/stock/holds";
import { isTestPayment } from "./checkout-mode";
import { deliveryDays, destinationOf, isDayChecked } from "./delivery";
import { saveDraft } from "./drafts";
import { fromNow, HOLD_MS } from "./durations";
import { FormReader } from "./form-reader";
import { mailInvoice } from "./mail/notices";
import { type Order, searchTextOf, unitsOf, withLines } from "./order";
import { changeOrder, move } from "./order-change";
import { parcelCounts, withParcels } from "./parcels";
import { type Quote, quoteOrder } from "./quote";

/** The order as it now stands, and the token of what was typed if the form was refused. */
export interface Submission {
  order: Order;
  draft?: string;
}

interface CheckedForm {
  problems: FormState["problems"];
  /** Undefined if there are problems. */
  details?: Prisma.OrderUpdateInput;
}

/** Checks the form and the price, and holds the stock, all in one transaction. A second click changes nothing. */
export function submitOrder(shop: ShopContext, pending: Order, typed: TypedForm): Promise<Submission> {
  return changeOrder(shop, pending, "buyer", async (change) => {
    const { tx, storefront, order } = change;
    if (order.status !== "pending" || order.checkout === "shop") return { order };

    const quote = await quoteOrder(tx, storefront, order);
    const { details } = checkOrderForm(order, quote, typed, storefront);
    const agreed = details && typed.shown === quote.fingerprint && quote.shortages.length === 0;
    if (!agreed || (await holdStock(tx, order.id, quote.wanted)).length > 0) {
      return { order, draft: await saveDraft(tx, order, typed) };
    }
    await move(change, "awaiting_payment", {
      ...details,
      ...withLines(quote.lines),
      currency: quote.currency,
      test: isTestPayment(order.checkout, change.env),
      submittedAt: new Date(),
      expiresAt: fromNow(HOLD_MS[order.checkout]),
      drafts: { deleteMany: {} },
    });
    if (order.checkout === "invoice") await mailInvoice(change);
    return { order: change.order };
  });
}

export function checkOrderForm(order: Order, quote: Quote, typed: TypedForm, storefront: Storefront): CheckedForm {
  const form = new FormReader(typed);
  const buyerName = form.text("name", "required");
  const buyerEmail = form.email("email", "required");
  const company = form.text("company") || null;
  const companyReference = form.text("companyReference") || null;
  const message = form.text("message") || null;

  const country = quote.destinations && form.country(quote.destinations.flatMap(({ countries }) => countries));
  const destination = country ? destinationOf(country, quote, storefront) : undefined;
  const destinations = destination ? [destination] : quote.destinations;
  const deliverOn = form.day("deliverOn", deliveryDays(quote.gifts, destinations, storefront)) || null;

  const asksRecipient = country !== null && Boolean(typed.askRecipient);
  const address =
    country === null || asksRecipient ? undefined : form.address(form.text("recipientName") || buyerName, country);
  const writesToRecipient = asksRecipient || unitsOf(order.lines, "digital") > 0;
  const deliveryEmail = (writesToRecipient && form.email("deliveryEmail")) || null;

  const counts = parcelCounts(quote.lines);
  const count = asksRecipient ? (counts.find((known) => String(known) === typed.parcels) ?? counts[0] ?? 1) : 1;

  const details = {
    buyerName,
    buyerEmail,
    company,
    companyReference,
    message,
    deliverOn,
    deliverOnChecked: deliverOn !== null && isDayChecked(deliverOn, destinations),
    timeZone: typed.timeZone && isTimeZone(typed.timeZone) ? typed.timeZone : null,
    deliveryEmail,
    country,
    addressToken: asksRecipient ? newToken() : null,
    ...withParcels(quote.lines, { count, address, shippingFor: (value) => destination?.shippingFor(value) ?? null }),
    searchText: searchTextOf({ number: order.number, buyerName, buyerEmail, company, companyReference, deliveryEmail }),
  };
  return { problems: form.problems, details: form.isValid ? details : undefined };
}
