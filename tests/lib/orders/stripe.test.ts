import { expect, onTestFinished, test } from "vitest";
import { POST } from "@/app/api/stripe/webhook/route";
import { standingOf } from "@/components/checkout/standing";
import type { OrderStatusView } from "@/lib/contracts/order-page";
import { expireOrders } from "@/lib/orders/jobs";
import { cancelOrder, markPaid, markRefunded } from "@/lib/orders/merchant/actions";
import { pageContext } from "@/lib/orders/order-view";
import { provideServices } from "@/lib/services/registry";
import { LIVE_KEY, startStripe } from "../../support/stripe";
import { CATALOG, FORM, HEADER, inDays, MERCHANT, startCheckout } from "./support";

const LIVE = { STRIPE_SECRET_KEY: LIVE_KEY };
const COMPLETED = "checkout.session.completed";

/** A buyer who has sent the form and stands on Stripe's page. */
async function atStripe(catalog = CATALOG, keys = {}) {
  const stripe = await startStripe();
  onTestFinished(stripe.close);
  const shop = await startCheckout({ ...stripe.variables, ...keys, LOG_LEVEL: "silent" }, catalog);
  provideServices(shop.services);
  await shop.set({ zones: [{ countries: ["*"], price: 5, workingDays: 2 }] });
  const order = await shop.order({ quantity: 2 });
  const { next } = await shop.submit(order);
  const post = async (init: RequestInit) => (await POST(new Request(`${shop.url}/api/stripe/webhook`, init))).status;
  const send = async (type: string, object: object) => expect(await post(stripe.event(type, object))).toBe(200);
  const history = async () => (await shop.stored(order)).history.map(({ kind }) => kind).slice(2);
  return { stripe, shop, order, next, session: stripe.sessions[0]!, post, send, history };
}

test("a paid session pays the order once, however often and in whatever order its events come", async () => {
  const { stripe, shop, order, next, session, send, post, history } = await atStripe(CATALOG, LIVE);
  expect(next).toBe(session.url);
  expect(session).toMatchObject({ amount_total: 6500, currency: "usd", success_url: order.checkoutUrl });
  stripe.complete(session, "paid");
  const event = stripe.event(COMPLETED, session);
  await Promise.all([post(event), post(event), send(COMPLETED, session), shop.view(order)]);
  await send("checkout.session.expired", session);
  await send("checkout.session.async_payment_failed", session);

  expect(await history()).toEqual(["paid"]);
  expect(await shop.left()).toBe(3);
  expect(await shop.inbox(FORM.email)).toHaveLength(1);
});

test("a wrong, old or missing signature, or a changed body, is refused", async () => {
  const { stripe, shop, order, session, post } = await atStripe();
  stripe.complete(session, "paid");
  const good = stripe.event(COMPLETED, session);
  for (const request of [
    stripe.event(COMPLETED, session, { secret: "whsec_other" }),
    stripe.event(COMPLETED, session, { timestamp: Math.floor(Date.now() / 1000) - 600 }),
    { ...good, headers: {} },
    { ...good, body: good.body.replace("6500", "6501") },
  ]) {
    expect(await post(request)).toBe(400);
  }
  expect(await shop.status(order)).toBe("awaiting_payment");
});

test("a declined card, a return to the order page and an event that only claims payment all pay nothing", async () => {
  const { stripe, shop, order, session, send } = await atStripe();
  await send("payment_intent.payment_failed", { id: "pi_declined" });
  await send(COMPLETED, { ...session, status: "complete", payment_status: "paid" });
  await send(COMPLETED, { id: "cs_of_another_site" });
  expect(await shop.view(order)).toMatchObject({ order: { status: "awaiting_payment" } });
  expect(await shop.press(order, "pay")).toBe(session.url);
  expect(stripe.sessions).toHaveLength(1);

  await shop.press(order, "cancel");
  expect([session.status, await shop.status(order), await shop.left()]).toEqual(["expired", "cancelled", 5]);
});

test.each([{ amount_total: 6499 }, { currency: "eur" }, { livemode: true }])(
  "a payment with %o is not taken as paid, and the merchant is told once",
  async (difference) => {
    const { stripe, shop, order, session, send, history } = await atStripe();
    stripe.complete(Object.assign(session, difference), "paid");
    await send(COMPLETED, session);
    await send(COMPLETED, session);
    await expireOrders(shop.services, inDays(9));
    expect(await history()).toEqual(["wrong_amount"]);
    expect((await shop.inbox(MERCHANT)).map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/does not match/),
    ]);
    expect(await markPaid(shop.services, order.number)).toMatchObject({ status: "paid", attention: null });
  },
);

test("an expired session releases the stock", async () => {
  const { shop, order, session, send } = await atStripe();
  session.status = "expired";
  await send("checkout.session.expired", session);
  expect([await shop.status(order), await shop.left()]).toEqual(["expired", 5]);
});

test("with no webhook at all, the hold lasts until Stripe says how the payment ended", async () => {
  const { stripe, shop, order, session } = await atStripe(CATALOG, LIVE);
  const other = await shop.placed();
  stripe.complete(session, "paid");
  stripe.behaviour.down = true;
  await expireOrders(shop.services, inDays(1));
  expect(await shop.left()).toBe(2);
  await expect(cancelOrder(shop.services, other.number)).rejects.toMatchObject({ reason: "stripe_unreachable" });

  stripe.behaviour.down = false;
  await expect(cancelOrder(shop.services, order.number)).rejects.toMatchObject({ reason: "payment_under_way" });
  await expireOrders(shop.services, inDays(2));
  expect([await shop.status(order), await shop.status(other)]).toEqual(["paid", "expired"]);
  expect([stripe.sessions[1]!.status, await shop.left()]).toEqual(["expired", 3]);
});

test.each([
  ["paid", "checkout.session.async_payment_succeeded", ["settling", "paid"], 3],
  ["requires_payment_method", "checkout.session.async_payment_failed", ["settling", "declined", "cancelled"], 5],
] as const)("a debit keeps its hold for days, until it ends as %s", async (outcome, type, steps, left) => {
  const { stripe, shop, session, send, history } = await atStripe(CATALOG, LIVE);
  stripe.behaviour.restrictedKey = true;
  stripe.complete(session, "processing");
  await send(COMPLETED, session);
  await expireOrders(shop.services, inDays(10));
  expect([await history(), await shop.left()]).toEqual([["settling"], 3]);

  stripe.complete(session, outcome);
  await send(type, session);
  await send(COMPLETED, session);
  expect([await history(), await shop.left()]).toEqual([steps, left]);
  expect(await shop.inbox(FORM.email)).toHaveLength(1);
});

test.each([
  [3, { status: "paid", attention: null }],
  [4, { status: "expired", attention: "refund_due" }],
])("money for an ended order, after %i of 5 went to others, leaves it %o", async (quantity, expected) => {
  const { stripe, shop, order, session, send } = await atStripe();
  await expireOrders(shop.services, inDays(1));
  await shop.placed({ quantity });
  stripe.complete(session, "paid");
  await send(COMPLETED, session);
  await send(COMPLETED, session);
  expect(await shop.stored(order)).toMatchObject(expected);
  expect(await shop.inbox(MERCHANT)).toHaveLength(1);

  await send("charge.refunded", stripe.refund(session, 6500));
  expect(await shop.stored(order)).toMatchObject({ status: "refunded", attention: null });
  expect(await shop.left()).toBe(5 - quantity);
});

test("refunds made at Stripe are recorded: in part, in full, out of order, and when one fails", async () => {
  const { stripe, shop, order, session, send, history } = await atStripe();
  stripe.complete(session, "paid");
  const part = stripe.refund(session, 1000);
  await send("charge.refunded", part);
  await send(COMPLETED, session);
  expect(await shop.stored(order)).toMatchObject({ status: "paid", refunded: 1000n });

  const whole = stripe.refund(session, 6500);
  await Promise.all([send("charge.refunded", whole), send("charge.refunded", whole), send("charge.refunded", part)]);
  await send(COMPLETED, session);
  expect([await history(), await shop.left()]).toEqual([["paid", "partly_refunded", "refunded"], 5]);

  const { id, payment_intent } = stripe.refund(session, 1000);
  await send("refund.failed", { charge: id, payment_intent });
  expect(await shop.stored(order)).toMatchObject({ refunded: 1000n, attention: "refund_due" });
  await markRefunded(shop.services, order.number);
  await send("refund.failed", { charge: id, payment_intent });
  expect(await shop.stored(order)).toMatchObject({ refunded: 6500n, attention: null });
});

test("a late event does not revive a paid order that the merchant has cancelled", async () => {
  const { stripe, shop, order, session, send } = await atStripe();
  stripe.complete(session, "paid");
  await send(COMPLETED, session);
  await cancelOrder(shop.services, order.number);
  await send(COMPLETED, session);
  expect(await shop.stored(order)).toMatchObject({ status: "cancelled", attention: "refund_due" });
});

test("a double click opens one session, and an outage can be tried again", async () => {
  const { stripe, shop, session, post } = await atStripe();
  const twice = await shop.order();
  const [first, second] = await Promise.all([shop.submit(twice), shop.submit(twice)]);
  expect([first.next, second.next, stripe.sessions.length]).toEqual([stripe.sessions[1]!.url, first.next, 2]);

  stripe.behaviour.down = true;
  const unlucky = await shop.order();
  expect((await shop.submit(unlucky)).next).toMatch(/trouble=unreachable$/);
  expect(await post(stripe.event(COMPLETED, session))).toBe(500);
  stripe.behaviour.down = false;
  expect(await shop.press(unlucky, "pay")).toBe(stripe.sessions[2]!.url);
});

test("while Stripe hangs, a buyer who has paid gets a page that does not offer to pay again", async () => {
  const { stripe, shop, order, session } = await atStripe();
  stripe.complete(session, "paid");
  let answer = () => {};
  stripe.behaviour.beforeAnswer = () => new Promise<void>((resolve) => (answer = resolve));
  const view = (await shop.view(order)) as OrderStatusView;
  const page = pageContext(await shop.services.storefront(), await shop.stored(order));
  expect(standingOf(view, page)).toMatchObject({ actions: [], notes: [expect.stringContaining("do not pay again")] });

  stripe.behaviour.beforeAnswer = undefined;
  answer();
  await expect.poll(() => shop.status(order), { timeout: 30_000 }).toBe("paid");
});

test("Stripe's refusal is told from its silence, and the merchant gets its words once", async () => {
  const { stripe, shop } = await atStripe(CATALOG, LIVE);
  stripe.behaviour.refusal = "account_invalid";
  const order = await shop.order();
  expect((await shop.submit(order)).next).toMatch(/trouble=refused$/);
  expect(await shop.press(order, "pay")).toMatch(/trouble=refused$/);
  expect(await shop.inbox(MERCHANT)).toMatchObject([{ text: expect.stringContaining("account_invalid") }]);

  stripe.behaviour.refusal = undefined;
  expect(await shop.press(order, "pay")).toBe(stripe.sessions[1]!.url);
});

test("yen are charged as yen, and an amount that is too small holds no stock", async () => {
  const { shop, session } = await atStripe([HEADER, "chess,,,Chess,3000,JPY,5,,,", "pin,,,Enamel pin,10,JPY,5,,,"]);
  expect(session).toMatchObject({ amount_total: 6005, currency: "jpy" });
  const tiny = await shop.order({ giftId: "pin" });
  expect((await shop.submit(tiny)).next).toMatch(/trouble=amount$/);
  expect([await shop.status(tiny), await shop.left("pin")]).toEqual(["cancelled", 5]);
});

test("when the keys change, an order is marked by the key that its payment begins with", async () => {
  const { stripe, shop, send } = await atStripe();
  const testKey = shop.services.env.STRIPE_SECRET_KEY;
  const madeAsTest = await shop.order();
  Object.assign(shop.services.env, { STRIPE_SECRET_KEY: LIVE_KEY });
  const madeAsReal = await shop.order();
  expect(await shop.view(madeAsTest)).toMatchObject({ order: { test: false } });
  await shop.submit(madeAsTest);
  stripe.complete(stripe.sessions[1]!, "paid");
  await send(COMPLETED, stripe.sessions[1]!);
  expect(await shop.stored(madeAsTest)).toMatchObject({ status: "paid", test: false });

  Object.assign(shop.services.env, { STRIPE_SECRET_KEY: testKey });
  await shop.submit(madeAsReal);
  stripe.complete(stripe.sessions[2]!, "paid");
  await send(COMPLETED, stripe.sessions[2]!);
  expect(await shop.stored(madeAsReal)).toMatchObject({ status: "paid", test: true });
});

test("a test card never pays a real order, whatever the key is by then", async () => {
  const { stripe, shop, order, session, send } = await atStripe();
  await shop.services.db.order.update({ where: { id: order.orderId }, data: { test: false } });
  stripe.complete(session, "paid");
  await send(COMPLETED, session);
  expect(await shop.stored(order)).toMatchObject({ status: "awaiting_payment", attention: "wrong_amount" });
});

test("making good a partial refund that failed leaves the order paid and its stock sold", async () => {
  const { stripe, shop, order, session, send } = await atStripe();
  stripe.complete(session, "paid");
  await send("charge.refunded", stripe.refund(session, 1000));
  const { id, payment_intent } = stripe.refund(session, 0);
  await send("refund.failed", { charge: id, payment_intent });
  expect(await shop.stored(order)).toMatchObject({ status: "paid", attention: "refund_due" });

  await markRefunded(shop.services, order.number);
  await send("refund.failed", { charge: id, payment_intent });
  expect([await shop.stored(order), await shop.left()]).toMatchObject([{ status: "paid", attention: null }, 3]);
  expect(await markRefunded(shop.services, order.number)).toMatchObject({ status: "refunded", refunded: 6500n });
});

test("cancelling succeeds when Stripe's own word of the closed session comes first", async () => {
  const { stripe, shop, order, session, send } = await atStripe();
  stripe.behaviour.beforeAnswer = (path) =>
    path.endsWith("/expire") ? send("checkout.session.expired", session) : undefined;
  expect(await cancelOrder(shop.services, order.number)).toMatchObject({ status: "expired" });
  expect(await shop.left()).toBe(5);
});
