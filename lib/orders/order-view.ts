import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { toMoney } from "@/lib/contracts/money";
import type { OrderFormView, OrderStatusView, OrderView, PageContext } from "@/lib/contracts/order-page";
import { isGiftOwed } from "@/lib/mail/outbox";
import { logFault } from "@/lib/platform/log";
import { isTestPayment } from "./checkout-mode";
import { deliveryDays } from "./delivery";
import { findDraft } from "./drafts";
import { handOver } from "./hand-off";
import { addressPath, findOrder, type Order, totalOf } from "./order";
import { addressCounts, parcelCounts, trackingOf } from "./parcels";
import { quoteOrder, shippingTo } from "./quote";
import { syncWithStripe } from "./stripe-checkout";
import { checkOrderForm } from "./submit-order";
import { summarize } from "./summary";

/** What the order page shows now. Opening it hands a `shop` order over, and catches up with Stripe. */
export async function openOrderPage(shop: ShopContext, order: Order, draftToken?: string): Promise<OrderView> {
  const { origin } = shop.env;
  if (order.handOff && order.status !== "cancelled") {
    const summary = summarize(await handOver(shop, order), origin);
    return { view: "links", order: summary, ...order.handOff, message: order.message };
  }
  if (order.status === "pending") return formView(shop, order, draftToken);
  return statusView(shop, await caughtUp(shop, order));
}

export function pageContext({ name, settings }: Storefront, { locale, test }: Order): PageContext {
  const { timeZone, contact, returns, taxIncluded, paymentInstructions } = settings;
  return { locale, test, shopName: name, timeZone, contact, returns, taxIncluded, paymentInstructions };
}

async function formView(shop: ShopContext, order: Order, draftToken: string | undefined): Promise<OrderFormView> {
  const storefront = await shop.storefront();
  const quote = await quoteOrder(shop.db, storefront, order);
  const draft = await findDraft(shop.db, order, draftToken);
  const { currency, lines, destinations } = quote;
  const earlierPrices = order.lines.map(({ unitPrice }, index) =>
    unitPrice === lines[index]?.unitPrice && order.currency === currency ? null : toMoney(unitPrice, order.currency),
  );
  return {
    view: "form",
    order: summarize({ ...order, currency, lines, test: isTestPayment(order.checkout, shop.env) }, storefront.origin),
    typed: draft ?? {
      message: order.message ?? "",
      deliverOn: order.deliverOn ?? "",
      deliveryEmail: order.deliveryEmail ?? "",
      country: new Intl.Locale(order.locale).region,
    },
    problems: draft ? checkOrderForm(order, quote, draft, storefront).problems : {},
    earlierPrices,
    priceChanged: earlierPrices.some(Boolean) || (draft !== undefined && draft.shown !== quote.fingerprint),
    shown: quote.fingerprint,
    shortages: quote.shortages,
    offers:
      destinations?.map((destination) => ({
        countries: destination.countries,
        arrivesBy: destination.arrivesBy,
        prices: parcelCounts(lines).map((parcels) => {
          const shipping = shippingTo(destination, lines, parcels);
          const total = toMoney(totalOf({ lines, shipping }), currency);
          return { parcels, shipping: shipping === null ? null : toMoney(shipping, currency), total };
        }),
      })) ?? null,
    days: deliveryDays(quote.gifts, destinations, storefront),
  };
}

async function statusView({ db, env }: ShopContext, order: Order): Promise<OrderStatusView> {
  const { origin } = env;
  const hasGiftMail = !order.test && order.parcels.some(({ code }) => code);
  const wasDeclined = order.status === "cancelled" && order.history.some(({ kind }) => kind === "declined");
  return {
    view: "status",
    order: summarize(order, origin),
    message: order.message,
    heldUntil: order.expiresAt,
    remark: order.attention ?? (order.settling ? "settling" : wasDeclined ? "declined" : null),
    refunded: order.refunded > 0n ? toMoney(order.refunded, order.currency) : null,
    tracking: trackingOf(order),
    isMailed: !order.test && env.SMTP_URL !== undefined,
    giftMail: hasGiftMail ? ((await isGiftOwed(db, order.number)) ? "owed" : "sent") : null,
    addressLink:
      order.addressToken && order.status === "paid"
        ? { url: origin + addressPath(order.addressToken), ...addressCounts(order) }
        : null,
  };
}

/** The buyer may be back before the webhook. If Stripe cannot be reached, the page shows what we know. */
async function caughtUp(shop: ShopContext, order: Order): Promise<Order> {
  if (order.status !== "awaiting_payment" || !order.paymentId || order.attention) return order;
  try {
    await syncWithStripe(shop, order, order.paymentId);
  } catch (error) {
    logFault(shop.log, error, `reading the payment of order ${order.number}`);
  }
  return (await findOrder(shop.db, { id: order.id })) ?? order;
}
