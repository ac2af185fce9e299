import { afterAll, expect, test } from "vitest";
import type { OrderSummary } from "@/lib/contracts/order";
import { startInvoicing } from "../lib/orders/support";
import { BUYER, formValues, openPage } from "../support/buyer";
import { connect } from "../support/client";
import { ADMIN, signIn } from "../support/console";
import { startServer } from "../support/server";

const CATALOG = ["id,title,price,currency,stock", "mug,Mug,9,USD,1000"];

const server = await startServer({ ...ADMIN, CHECKOUT: "invoice", RATE_LIMIT: "on", TRUST_PROXY: "1" });
afterAll(server.close);
await server.importCsv(...CATALOG);
const { call } = await connect(`${server.url}/mcp`);

/** The networks are only names that the test's own proxy header gives. */
async function order(quantity: number, network: string, email: string) {
  const { checkoutUrl, number, orderId } = await call<OrderSummary>("create_gift_order", { giftId: "mug", quantity });
  const body = new URLSearchParams(formValues(await openPage(checkoutUrl), { ...BUYER, email }));
  const page = await openPage(`${checkoutUrl}/submit`, {
    method: "POST",
    body,
    headers: { "x-forwarded-for": network },
  });
  const status = async () => (await call<OrderSummary>("get_order_status", { orderId })).status;
  return { number, page, status, isPlaced: (await status()) === "awaiting_payment" };
}

test("one network or mailbox holds at most 200 unpaid units, and the merchant sees and releases them", async () => {
  const rush = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => order(80, "203.0.113.1", `made-up-${n}@buyer.test`)));
  const [held, refused] = [rush.filter(({ isPlaced }) => isPlaced), rush.filter(({ isPlaced }) => !isPlaced)];
  expect(held).toHaveLength(2);
  expect(refused[0]!.page.text).toContain("too many gifts are already waiting for payment");
  expect(formValues(refused[0]!.page).email).toMatch(/^made-up/);

  const first = await order(100, "203.0.113.2", "sam@buyer.test");
  const second = await order(100, "203.0.113.3", "Sam+2@buyer.test");
  expect(await order(1, "203.0.113.4", "sam+3@buyer.test")).toMatchObject({ isPlaced: false });
  await server.run("orders", "paid", first.number);
  const [third, bystander] = [
    await order(1, "203.0.113.4", "sam@buyer.test"),
    await order(5, "203.0.113.5", BUYER.email),
  ];
  expect([second, third, bystander].map(({ isPlaced }) => isPlaced)).toEqual([true, true, true]);

  const merchant = await signIn(server.url);
  expect(await merchant.read("/admin")).toContain("3 orders hold your stock");
  expect(await merchant.read("/admin/orders?status=capped")).not.toContain(bystander.number);
  await merchant.post("/admin/orders/release");
  const statuses = await Promise.all([...held, second, first, bystander].map(({ status }) => status()));
  expect(statuses).toEqual(["cancelled", "cancelled", "cancelled", "paid", "awaiting_payment"]);
  expect((await server.run("orders", "release")).stdout).toContain("Nobody is at the cap");
});

test("RATE_LIMIT=off lifts the cap", async () => {
  const shop = await startInvoicing({ RATE_LIMIT: "off" }, CATALOG);
  for (let orders = 0; orders < 3; orders++) await shop.placed({ giftId: "mug", quantity: 100 });
  expect(await shop.left("mug")).toBe(700);
});
