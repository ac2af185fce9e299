import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { OrderSummary } from "@/lib/contracts/order";
import { buy } from "../support/buyer";
import { connect } from "../support/client";
import { ADMIN, signIn } from "../support/console";
import { startServer, type TestServer } from "../support/server";
import { startSmtp } from "../support/smtp";

const PATIENTLY = { timeout: 60_000, interval: 250 };
const FORMULA = "=1+1";

let server: TestServer;
let smtp: Awaited<ReturnType<typeof startSmtp>>;
let merchant: Awaited<ReturnType<typeof signIn>>;
let call: Awaited<ReturnType<typeof connect>>["call"];

beforeAll(async () => {
  smtp = await startSmtp();
  server = await startServer({ ...ADMIN, ...smtp.variables, CHECKOUT: "invoice" });
  await server.importCsv(
    "id,title,price,currency,delivery",
    "chess,Chess set,30,USD,physical",
    "course,Chess course,20,USD,digital",
    "odd,@SUM(1),5,USD,physical",
  );
  merchant = await signIn(server.url);
  ({ call } = await connect(`${server.url}/mcp`));
});

afterAll(async () => {
  await server.close();
  await smtp.close();
});

async function placeOrder(input: Record<string, unknown>, filled: Record<string, string> = {}) {
  const { number, orderId, checkoutUrl } = await call<OrderSummary>("create_gift_order", input);
  await buy(checkoutUrl, filled);
  return {
    number,
    change: (change: string, fields = {}) => merchant.post("/admin/orders/change", { number, change, ...fields }),
    status: async () => (await call<OrderSummary>("get_order_status", { orderId })).status,
  };
}

test("an order is marked paid, fulfilled with a code, refunded and erased, and its history says so", async () => {
  const order = await placeOrder({ giftId: "course", deliveryEmail: "sam@recipient.test" });
  expect(await order.change("fulfil")).toMatchObject({ status: 400, text: expect.stringContaining("has changed") });
  await order.change("paid");
  expect((await order.change("fulfil")).text).toContain("needs its code");
  await order.change("fulfil", { code: "KNIGHT-42" });
  await expect.poll(() => smtp.to("sam@recipient.test")[0]?.text, PATIENTLY).toContain("KNIGHT-42");
  await order.change("refunded");
  expect(await order.status()).toBe("refunded");
  expect(await merchant.read(`/admin/orders/${order.number}`)).toMatch(
    /Ada Okafor.*Started.*Paid.*Fulfilled.*Refunded/s,
  );

  await expect.poll(async () => (await order.change("erase")).status, PATIENTLY).toBe(303);
  expect(await merchant.read(`/admin/orders/${order.number}`)).not.toMatch(/Ada Okafor|KNIGHT-42/);
});

test("a paid order that is cancelled is flagged, and the filters find it", async () => {
  const order = await placeOrder({ giftId: "chess" }, { name: "Ирина Волкова" });
  await order.change("paid");
  await order.change("cancel");
  expect(await merchant.read("/admin")).toContain("1 order needs to be sent now, refunded");
  for (const query of ["status=attention", "status=cancelled", "search=волкова", "from=2020-01-01&to=nonsense"]) {
    expect(await merchant.read(`/admin/orders?${query}`)).toContain(order.number);
  }
  for (const query of ["status=paid", "search=nobody", "to=2020-01-01"]) {
    expect(await merchant.read(`/admin/orders?${query}`)).not.toContain(order.number);
  }
  expect(await merchant.read("/admin/orders/0000-0000")).toContain("No order has that number");
});

test("exported cells stay text in a spreadsheet, and the export follows the filter", async () => {
  const { number } = await placeOrder({ giftId: "odd", message: "+cmd" }, { name: FORMULA });
  const download = async (path: string) =>
    parse(await (await merchant.send(path)).text(), { columns: true, bom: true });
  expect(await download(`/admin/orders/export?search=${number}`)).toMatchObject([
    { number, buyer_name: `'${FORMULA}`, title: "'@SUM(1)", message: "'+cmd", total: "5" },
  ]);
  expect(await download("/admin/catalog/export")).toContainEqual(expect.objectContaining({ title: "'@SUM(1)" }));
});

test("failed mail is shown, and can be sent again to a corrected address", async () => {
  smtp.behaviour.refuse = (address) => (address === "typo@buyer.test" ? 550 : undefined);
  await placeOrder({ giftId: "chess" }, { email: "typo@buyer.test" });
  await expect.poll(() => merchant.read("/admin/orders"), PATIENTLY).toContain("1 e-mail could not be sent");

  const page = await (await merchant.send("/admin/orders/mail")).text();
  const id = /name="id" value="(\w+)"/.exec(page)![1]!;
  expect((await merchant.post("/admin/orders/mail/retry", { id, to: "not an address" })).status).toBe(400);
  await merchant.post("/admin/orders/mail/retry", { id, to: "right@buyer.test" });
  await expect.poll(() => smtp.to("right@buyer.test"), PATIENTLY).toHaveLength(1);
  expect(await merchant.read("/admin/orders/mail")).toContain("No e-mail is in trouble");
});

test("a test mail shows the mail server's refusal, or arrives", async () => {
  const sendTest = (to: string) => merchant.post("/admin/orders/mail/test", { to, back: "/admin/orders/mail" });
  smtp.behaviour.refuse = (address) => (address === "nobody@shop.test" ? 550 : undefined);
  expect(await sendTest("nobody@shop.test")).toMatchObject({ status: 400, text: expect.stringContaining("Not here") });
  expect(await sendTest("no address")).toMatchObject({ status: 400 });
  expect((await sendTest("me@shop.test")).location).toContain("done=testMailSent");
  expect(smtp.to("me@shop.test")).toHaveLength(1);
  expect((await merchant.post("/admin/orders/mail/retry-all")).location).toContain("done=allMailQueued");
});

test("an order whose recipients have not all given an address is fulfilled only on the merchant's word", async () => {
  const order = await placeOrder({ giftId: "chess", quantity: 2 }, { askRecipient: "yes" });
  await order.change("paid");
  expect(await merchant.read(`/admin/orders/${order.number}`)).toContain("addresses missing: 2");
  expect((await order.change("fulfil")).text).toContain("Fulfil anyway");
  await order.change("fulfil", { force: "on" });
  expect(await order.status()).toBe("fulfilled");
});
