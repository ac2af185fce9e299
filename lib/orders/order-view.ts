import { setTimeout as sleep } from "node:timers/promises";
import { lookOf } from "@/lib/catalog/look";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { toMoney } from "@/lib/contracts/money";
import type {
  CorrectionView,
  OrderFormView,
  OrderStatusView,
  OrderView,
  PageContext,
  ParcelView,
} from "@/lib/contracts/order-page";
import { isGiftOwed } from "@/lib/mail/outbox";
import { logFault } from "@/lib/platform/log";
import { newToken } from "@/lib/platform/token";
import { isTestPayment } from "./checkout-mode";
import { isCorrectable, mayAddress, readCorrection } from "./correct-order";
import { deliveryDays } from "./delivery";
import { findDraft } from "./drafts";
import { handOver } from "./hand-off";
import { buyersKey } from "./keys";
import { describeContents } from "./mail/blocks";
import { addressPath, findOrder, invoiceName, readableEmail, type Order, totalOf } from "./order";
import { addressCounts, giftLinkOf, hasLeft, parcelCounts, shippedParcels, trackingOf } from "./parcels";
import { textsAsTyped, textsToGive } from "./personalise";
import { quoteOrder, shippingTo } from "./quote";
import { syncWithStripe } from "./stripe-checkout";
import { checkOrderForm, picksOnOffer, underTypedRules } from "./submit-order";
import { summarize } from "./summary";
import type { GiftShop } from "./swaps";

const STRIPE_PATIENCE_MS = 3000;

/** What the order page shows now. Opening it hands a `shop` order over, and catches up with Stripe. */
export async function openOrderPage(
  shop: GiftShop,
  order: Order,
  draftToken?: string,
  key?: string,
): Promise<OrderView> {
  const { origin } = shop.env;
  if (order.handOff && order.status !== "cancelled") {
    const summary = summarize(await handOver(shop, order), origin);
    return { view: "links", order: summary, ...order.handOff, message: order.message };
  }
  if (order.status === "pending") return formView(shop, order, draftToken);
  const { now, isSure } = await caughtUp(shop, order);
  const view = await statusView(shop, now, buyersKey(order, key));
  return isSure ? view : { ...view, remark: view.remark ?? "unconfirmed" };
}

/** The buyer's form for corrections, or undefined if it is too late for any. */
export async function openCorrection(
  shop: ShopContext,
  order: Order,
  asked: { draft?: string; parcel?: string },
): Promise<CorrectionView | undefined> {
  if (!(await isCorrectable(shop.db, order, "buyer"))) return undefined;
  const draft = await findDraft(shop.db, order, asked.draft);
  const reading = { tx: shop.db, storefront: await shop.storefront(), order, actor: "buyer" } as const;
  const { view } = await readCorrection(reading, draft ?? { parcel: asked.parcel });
  return draft ? view : { ...view, problems: {} };
}

export function pageContext(storefront: Storefront, { locale, test }: Order): PageContext {
  const { name, settings } = storefront;
  const { timeZone, contact, returns, taxIncluded, paymentInstructions } = settings;
  return {
    locale,
    test,
    shopName: name,
    look: lookOf(storefront),
    timeZone,
    contact,
    returns,
    taxIncluded,
    paymentInstructions,
  };
}

async function formView(shop: GiftShop, stored: Order, draftToken: string | undefined): Promise<OrderFormView> {
  const storefront = await shop.storefront();
  const draft = await findDraft(shop.db, stored, draftToken);
  const order = draft ? await underTypedRules(shop, stored, draft) : stored;
  const quote = await quoteOrder(shop.db, storefront, order);
  const problems = draft ? checkOrderForm(order, quote, draft, storefront).problems : {};
  // The gift has not sold out, and the field says what is wrong.
  const isRuledOut = Object.values(problems).some((problem) => problem?.code === "rulesOutAll");
  const { currency, lines, destinations } = quote;
  const earlierPrices = order.lines.map(({ unitPrice }, index) =>
    unitPrice === lines[index]?.unitPrice && order.currency === currency ? null : toMoney(unitPrice, order.currency),
  );
  return {
    view: "form",
    order: summarize({ ...order, currency, lines, test: isTestPayment(order.checkout, shop.env) }, storefront.origin),
    typed: {
      message: order.message ?? "",
      deliverOn: order.deliverOn ?? "",
      deliveryEmail: readableEmail(order.deliveryEmail),
      country: order.country ?? new Intl.Locale(order.locale).region,
      recipientPicks: order.recipientPicks ?? "",
      avoid: order.swapRules.avoid.join(", "),
      recipientAge: String(order.swapRules.age ?? ""),
      ...textsAsTyped(order.lines),
      ...draft,
    },
    problems,
    earlierPrices,
    priceChanged: earlierPrices.some(Boolean) || (draft !== undefined && draft.shown !== quote.fingerprint),
    shown: quote.fingerprint,
    shortages: isRuledOut ? [] : quote.shortages,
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
    visit: newToken(),
    texts: textsToGive(lines, quote.gifts),
    picks: picksOnOffer(quote),
    paymentDays: storefront.settings.paymentDays,
  };
}

async function statusView({ db, env }: ShopContext, order: Order, key: string | undefined): Promise<OrderStatusView> {
  const { origin } = env;
  const link = order.status === "paid" ? giftLinkOf(order) : null;
  const canCorrect = await isCorrectable(db, order, "buyer");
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
    addressLink: link
      ? { url: origin + addressPath(link), ...(order.addressToken ? addressCounts(order) : { given: 0, count: 0 }) }
      : null,
    recipientPicks: order.recipientPicks,
    canCorrect,
    invoiceNumber: order.invoiceNumber ? invoiceName(order.invoiceNumber) : null,
    buyer: key ? { key, parcels: giftLinkOf(order) ? parcelViews(order, origin, canCorrect) : [] } : null,
  };
}

function parcelViews(order: Order, origin: string, canCorrect: boolean): ParcelView[] {
  const parcels = shippedParcels(order);
  const contents = parcels.map(({ lines }) => describeContents(lines, order.locale));
  // The shared link deals parcels out in turn, which will not do once it matters who gets which.
  const areAlike = new Set(parcels.map(({ lines }) => lines.map(({ line }) => line).join())).size === 1;
  return parcels.map((parcel, index) => {
    const { token, address, addressedBy, tracking } = parcel;
    const needsOwnLink = address ? order.recipientPicks && addressedBy !== "recipient" : !areAlike;
    const isWaiting = order.status === "paid" && !hasLeft(order, parcel);
    return {
      number: parcel.position + 1,
      name: address?.name ?? null,
      contents: contents[index] ?? [],
      link: token && needsOwnLink && isWaiting && parcels.length > 1 ? origin + addressPath(token) : null,
      tracking,
      canEdit: canCorrect && mayAddress(order, parcel, "buyer"),
      canFree: canCorrect && address !== null && order.addressToken !== null && !hasLeft(order, parcel),
    };
  });
}

/** The buyer may be back before the webhook. If Stripe is slow, the page goes out without its word, which is still applied. */
async function caughtUp(shop: ShopContext, order: Order): Promise<{ now: Order; isSure: boolean }> {
  if (order.status !== "awaiting_payment" || !order.paymentId || order.attention) return { now: order, isSure: true };
  const asking = syncWithStripe(shop, order, order.paymentId).then(
    () => true,
    (error: unknown) => void logFault(shop.log, error, `reading the payment of order ${order.number}`),
  );
  const answered = await Promise.race([asking, sleep(STRIPE_PATIENCE_MS, false, { ref: false })]);
  const now = (await findOrder(shop.db, { id: order.id })) ?? order;
  return { now, isSure: answered === true || now.status !== "awaiting_payment" };
}
