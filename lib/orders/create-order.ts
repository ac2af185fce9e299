import { createHash, randomInt } from "node:crypto";
import type { ShopContext, Storefront } from "@/lib/catalog/storefront";
import { errorCode, UserError } from "@/lib/contracts/errors";
import type { CheckoutMode, CreateOrderInput } from "@/lib/contracts/order";
import { hasStripe } from "@/lib/payments/stripe-client";
import { newToken } from "@/lib/platform/token";
import { openSession } from "@/lib/shortlist/sessions";
import { checkoutMode, isTestPayment } from "./checkout-mode";
import { type Choice, chooseLines, lineOf } from "./choose-lines";
import { deliveryDays, destinationsFor, isDayChecked } from "./delivery";
import { fromNow, PENDING_MS } from "./durations";
import { handOffFor } from "./hand-off";
import { findOrder, insertOrder, type Line, lineRows, type Order, type SwapRules, withLines } from "./order";
import { amend, changeOrder } from "./order-change";
import { refuseWhilePaused } from "./pause";
import { plainText } from "./plain-text";
import { type GiftShop, swapRulesFor, withBarred } from "./swaps";

/** No letter or digit that is easily misread, and no vowels to spell words with. */
const NUMBER_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ";
const MOST_ATTEMPTS = 3;

/** Checks and prices an order, and leaves it pending. It takes no money, holds no stock and sends no mail. */
export async function createOrder(
  shop: GiftShop,
  input: CreateOrderInput,
  locale: string,
  channel?: string,
): Promise<Order> {
  await refuseWhilePaused(shop.db);
  const storefront = await shop.storefront();
  const checkout = checkoutMode(storefront);
  if (checkout === "stripe" && !hasStripe(shop.env)) {
    throw new UserError(
      "This shop's card payments are not set up yet.",
      "Ask the shopper to contact the shop. Its owner must set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.",
      { code: "no_checkout", facts: {} },
    );
  }
  const wishes = [input, ...(input.extraItems ?? [])];
  const unnamed = wishes.filter(({ variantId }) => input.recipientPicks && !variantId);
  const rules = await withBarred(shop, await swapRulesFor(shop.db, input, wishes), unnamed, locale);
  const choices = await chooseLines(shop.db, storefront, wishes, input.recipientPicks && rules);
  if (input.recipientPicks && (checkout === "shop" || choices.every(({ gift }) => gift.delivery === "digital"))) {
    throw new UserError(
      checkout === "shop"
        ? "This shop takes orders on its own site, where a recipient cannot choose."
        : "A recipient can choose only among shipped gifts, and this order has none.",
      "Tell the shopper, and call again without recipientPicks.",
    );
  }
  const deliverOnChecked = checkDelivery(choices, input.deliverOn, checkout, storefront);
  const lines = choices.map((choice) => lineOf(choice, locale));
  const requestKey = await requestKeyFor(shop, input, lines, locale);

  for (let attempt = 1; ; attempt++) {
    const earlier = requestKey ? await findOrder(shop.db, { requestKey }) : undefined;
    if (earlier) return repriced(shop, earlier, lines, storefront.currency);
    try {
      return await insert(shop, {
        input,
        locale,
        channel,
        storefront,
        checkout,
        choices,
        lines,
        rules,
        requestKey,
        deliverOnChecked,
      });
    } catch (error) {
      // The same call got there first, or the number is taken.
      if (errorCode(error) !== "P2002" || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}

interface NewOrder {
  input: CreateOrderInput;
  locale: string;
  channel: string | undefined;
  storefront: Storefront;
  checkout: CheckoutMode;
  choices: Choice[];
  lines: Line[];
  rules: SwapRules;
  requestKey: string | null;
  deliverOnChecked: boolean;
}

async function insert({ db, env }: ShopContext, order: NewOrder): Promise<Order> {
  const { input, locale, storefront, checkout, choices, lines, requestKey, deliverOnChecked } = order;
  const number = newOrderNumber();
  const message = plainText(input.message ?? "") || undefined;
  const atShop = checkout === "shop";
  const deliveryEmail = atShop ? undefined : input.deliveryEmail;
  return insertOrder(db, {
    id: newToken(),
    number,
    status: "pending",
    checkout,
    test: isTestPayment(checkout, env),
    requestKey,
    locale,
    channel: order.channel,
    expiresAt: fromNow(PENDING_MS),
    currency: storefront.currency,
    message,
    deliverOn: input.deliverOn,
    deliverOnChecked,
    // Only where the form starts: placing the order sets it.
    country: lines.some(({ delivery }) => delivery === "physical") ? input.country : undefined,
    deliveryEmail,
    recipientPicks: input.recipientPicks,
    swapRules: atShop ? null : JSON.stringify(order.rules),
    searchText: [number, deliveryEmail ?? ""].join("\n").toLowerCase(),
    handOff: atShop ? JSON.stringify(handOffFor(choices, { ...input, number, message }, storefront)) : null,
    lines: { createMany: { data: lineRows(lines) } },
    history: { create: { position: 0, kind: "pending", status: "pending", actor: "buyer" } },
  });
}

/** Only a session that we made counts: two chats might well invent the same id, and must not share an order. */
async function requestKeyFor(
  { db }: ShopContext,
  input: CreateOrderInput,
  lines: Line[],
  locale: string,
): Promise<string | null> {
  const { sessionId, message, deliverOn, deliveryEmail, recipientPicks, avoid, recipientAge } = input;
  if (!sessionId) return null;
  await openSession(db, sessionId, locale);
  const wishes = lines.map((line) => [line.giftId, line.variantId, line.quantity, line.personalisation, line.isOpen]);
  const request = JSON.stringify([
    sessionId,
    wishes,
    message,
    deliverOn,
    deliveryEmail,
    recipientPicks,
    avoid,
    recipientAge,
    input.country,
  ]);
  return createHash("sha256").update(request).digest("hex");
}

function repriced(shop: ShopContext, order: Order, lines: Line[], currency: string): Promise<Order> {
  return changeOrder(shop, order, "buyer", async (change) => {
    if (change.order.status === "pending") await amend(change, { ...withLines(lines), currency });
    return change.order;
  });
}

/** Refuses what cannot be delivered, and gives whether the day can be kept wherever the order goes. */
function checkDelivery(
  choices: Choice[],
  deliverOn: string | undefined,
  checkout: CheckoutMode,
  storefront: Storefront,
): boolean {
  const gifts = choices.map(({ gift, variant, isOpen }) => (isOpen ? gift : { ...gift, variants: [variant] }));
  const isShipped = gifts.some(({ delivery }) => delivery === "physical");
  if (isShipped && checkout === "stripe" && storefront.settings.zones.length === 0) {
    throw new UserError(
      "This shop has not said what shipping costs, so it cannot take payment for a shipped gift yet.",
      "Ask the shopper to contact the shop. Its owner must set a shipping zone, which may be free.",
    );
  }
  const destinations = isShipped ? destinationsFor(gifts, checkout, storefront) : null;
  if (destinations?.length === 0) {
    throw new UserError(
      "There is no country to which the shop sends everything in this order.",
      "Order the gifts separately, or call recommend_gifts with recipient.country.",
      { code: "no_common_country", facts: {} },
    );
  }
  const { earliest, latest } = deliveryDays(gifts, destinations, storefront);
  if (deliverOn && (deliverOn < earliest || deliverOn > latest)) {
    throw new UserError(
      `This order cannot be delivered on ${deliverOn}: deliverOn must be from ${earliest} to ${latest}.`,
      "Ask the shopper for another day, or leave deliverOn out for as soon as possible.",
      { code: "day_out_of_range", facts: { earliest, latest } },
    );
  }
  // The shop's own checkout takes the day as a note, which binds nobody.
  return deliverOn !== undefined && checkout !== "shop" && isDayChecked(deliverOn, destinations);
}

function newOrderNumber(): string {
  const four = (): string =>
    Array.from({ length: 4 }, () => NUMBER_ALPHABET[randomInt(NUMBER_ALPHABET.length)]).join("");
  return `${four()}-${four()}`;
}
