import { createHmac } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { OrderSummary } from "@/lib/contracts/order";
import type { SearchResult } from "@/lib/contracts/search";
import { connect } from "../../support/client";
import { ADMIN, signIn } from "../../support/console";
import { post, rpc } from "../../support/http";
import { startServer, type TestServer } from "../../support/server";

const SECRET = "the shop's secret";
const [SHOPIFY, WOO] = ["x-shopify-hmac-sha256", "x-wc-webhook-signature"];

let server: TestServer;
let client: Awaited<ReturnType<typeof connect>>;
let merchant: Awaited<ReturnType<typeof signIn>>;

beforeAll(async () => {
  server = await startServer({ ...ADMIN, SHOP_WEBHOOK_SECRET: SECRET });
  await server.importCsv("id,title,price,currency", "chess,Chess set,30,USD", "mat,Yoga mat,80,USD");
  merchant = await signIn(server.url);
  await merchant.post("/admin/settings/save", { url: "shop.example" });
  client = await connect(`${server.url}/mcp`);
});

afterAll(() => server.close());

async function send(header: string, event: object, secret = SECRET) {
  const body = JSON.stringify(event);
  const headers = { [header]: createHmac("sha256", secret).update(body).digest("base64") };
  return (await fetch(`${server.url}/api/shop/webhook`, { method: "POST", body, headers })).status;
}

/** Sales and revenue, each from chat and then from the site. */
const figures = async () => /Sales\d.*?(?=Most shown)/.exec(await merchant.read("/admin/insights"))?.[0];

test("a Shopify sale that began here counts once, less its refunds, and nothing else counts", async () => {
  const { number, orderId, checkoutUrl } = await client.call<OrderSummary>("create_gift_order", { giftId: "mat" });
  await fetch(checkoutUrl, { redirect: "manual" });
  const sale = {
    id: 1,
    currency: "USD",
    total_price: "85.00",
    financial_status: "paid",
    note_attributes: [{ name: "GiftGenius", value: number }],
    line_items: [{ title: "Yoga mat", quantity: 1 }],
  };
  expect(await send(SHOPIFY, sale, "a guess")).toBe(401);
  for (const other of [
    { note_attributes: [] },
    { note_attributes: [{ name: "GiftGenius", value: "2222-2222" }] },
    { financial_status: "pending" },
    { test: true },
  ])
    expect(await send(SHOPIFY, { ...sale, ...other })).toBe(200);
  expect(await figures()).toBe("Sales00Revenue$0$0");

  expect(await Promise.all([send(SHOPIFY, sale), send(SHOPIFY, sale)])).toEqual([200, 200]);
  expect(await figures()).toBe("Sales10Revenue$85$0");
  expect(await merchant.read("/admin/insights")).toMatch(/Most boughtYoga mat\s+1/);
  expect((await client.call<SearchResult>("search_gifts", { sort: "popular" })).candidates.map(({ id }) => id)).toEqual(
    ["mat"],
  );
  expect(await client.call("get_order_status", { orderId })).toMatchObject({ status: "handed_off" });

  const refund = { id: 7, order_id: 1, transactions: [{ kind: "refund", status: "success", amount: "5.00" }] };
  for (const event of [refund, refund, { ...sale, financial_status: "partially_refunded", refunds: [refund] }, sale])
    await send(SHOPIFY, event);
  expect(await figures()).toBe("Sales10Revenue$80$0");
  for (const event of [{ ...sale, financial_status: "refunded" }, sale]) await send(SHOPIFY, event);
  expect(await figures()).toBe("Sales00Revenue$0$0");
});

test("a WooCommerce sale is known by its attribution, and counts for the site if it began there", async () => {
  const call = { name: "create_gift_order", arguments: { giftId: "chess" }, _meta: { "giftgenius/channel": "site" } };
  const { number } = JSON.parse((await post(`${server.url}/mcp`, rpc("tools/call", call))).text).result
    .structuredContent;
  expect((await fetch(`${server.url}/api/shop/webhook`, { method: "POST", body: "webhook_id=3" })).status).toBe(200);
  const sale = {
    id: 1,
    currency: "USD",
    total: "30.00",
    status: "processing",
    meta_data: [{ key: "_wc_order_attribution_utm_content", value: number }],
  };
  await send(WOO, sale);
  await send(WOO, { ...sale, status: "completed", refunds: [{ id: 2, total: "-10.00" }] });
  expect(await figures()).toBe("Sales01Revenue$0$20");
});

test("a unit that is refunded leaves the most bought, and a sale counts on the day that it was paid", async () => {
  const { number } = await client.call<OrderSummary>("create_gift_order", {
    giftId: "mat",
    extraItems: [{ giftId: "chess" }],
  });
  const bought = async () =>
    /Most bought(.*?\d)(?=From)/.exec(await merchant.read("/admin/insights"))?.[1]?.replace(/\s+/g, " ");
  const [mat, chess] = [
    { title: "Yoga mat", sku: null },
    { title: "Chess set", sku: "" },
  ];
  const sale = {
    id: 2,
    currency: "USD",
    total_price: "190.00",
    financial_status: "paid",
    landing_site: `/products/mat?utm_source=giftgenius&utm_content=${number}`,
    line_items: [
      { ...mat, quantity: 2 },
      { ...chess, quantity: 1 },
    ],
  };
  await send(SHOPIFY, { ...sale, id: 3, processed_at: "2021-12-31T19:00:00-05:00" });
  await send(SHOPIFY, sale);
  const transactions = [{ kind: "refund", status: "success", amount: "30.00" }];
  const refund = { id: 8, order_id: 2, transactions, refund_line_items: [{ quantity: 1, line_item: chess }] };
  for (const event of [refund, refund]) await send(SHOPIFY, event);
  expect(await bought()).toBe("Yoga mat 2");

  await send(WOO, {
    id: 2,
    currency: "USD",
    total: "170.00",
    status: "completed",
    date_paid_gmt: new Date().toISOString().slice(0, 19),
    meta_data: [
      { key: "_wc_order_attribution_session_entry", value: "https://shop.example/?utm_content=newsletter" },
      { key: "_wc_order_attribution_utm_content", value: number },
    ],
    line_items: [
      { name: "Yoga mat", variation_id: 0, quantity: 1, price: 80 },
      { name: "Chess set", quantity: 3, price: 30 },
    ],
    refunds: [
      { id: 3, total: "-88.00" },
      { id: 4, total: "-5.00" },
    ],
  });
  expect(await bought()).toBe("Chess set 3Yoga mat 2");
});

test("the checklist ends once an order can be made, and the connector and the snippet have been reached", async () => {
  expect(await merchant.read("/admin")).not.toContain("Your shop is live");
  await merchant.post("/admin/settings/save", { name: "Nord", contact: "jo@shop.example", checkout: "test" });
  expect(await merchant.read("/admin")).toMatch(/only tests.*Connector URL Reached.*Site snippet Not reached yet/);
  await merchant.post("/admin/settings/save", { checkout: "shop" });
  expect(await merchant.read("/admin")).toContain("Your site has not loaded the snippet yet");
  expect(await merchant.read("/admin")).not.toContain("Your shop is live");
  await (await fetch(`${server.url}/embed`, { headers: { referer: "https://shop.example/" } })).text();
  expect(await merchant.read("/admin")).toMatch(/Your shop is live.*Site snippet Reached/);
});
