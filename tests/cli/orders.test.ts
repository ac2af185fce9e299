import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { markPaid } from "@/lib/orders/merchant/actions";
import { countOrders, listOrders } from "@/lib/orders/merchant/list";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { FORM, startCheckout } from "../lib/orders/support";
import { runCommand } from "../support/command";

async function invoicingShop() {
  const shop = await startCheckout({ CHECKOUT: "invoice" });
  async function run(...args: string[]) {
    const { code, stdout, stderr } = await runCommand(args, shop.variables);
    return code === 0 ? stdout : `failed: ${stderr}`;
  }
  return { ...shop, run };
}

test("a merchant takes an order from invoice to refund", async () => {
  const shop = await invoicingShop();
  const order = await shop.placed({ quantity: 2 }, { message: "Enjoy\u001b[2J it" });
  expect(await shop.run("orders")).toMatch(
    new RegExp(`${order.number} .* awaiting_payment +\\$60 +Ada Okafor +2 × Chess`),
  );
  expect(await shop.run("orders", "fulfil", order.number)).toMatch(/^failed:.*awaiting_payment.*orders show/s);
  expect(await shop.run("orders", "shipping", order.number, "4.90")).toContain("its total is $64.90");
  expect(await shop.run("orders", "paid", order.orderId)).toContain("is now paid");
  expect(await shop.run("orders", "fulfil", order.number.toLowerCase(), "--tracking", "1Z999")).toContain("fulfilled");
  expect((await shop.inbox(FORM.email)).filter(({ text }) => text!.includes("1Z999"))).toHaveLength(1);
  expect(await shop.run("orders", "refunded", order.number)).toContain("is now refunded");
  expect(await shop.run("orders", "show", order.number)).toMatch(
    /12 Alder Street.*Enjoy\[2J it.*1Z999.*paid +by merchant.*refunded +by merchant/s,
  );
  expect(await shop.run("orders", "show", "nothing")).toMatch(/^failed: No order/);
  expect(await shop.left()).toBe(3);

  expect(await shop.run("erase", FORM.email)).toContain(`Erased the personal details of ${order.number}`);
  expect(await shop.run("orders", "show", order.number, "--json")).not.toContain("Okafor");
});

test("a paid order that is cancelled waits for its refund, and late money needs stock", async () => {
  const shop = await invoicingShop();
  const { number } = await shop.placed({ quantity: 5 });
  await shop.run("orders", "paid", number);
  expect(await shop.run("orders", "cancel", number)).toMatch(/cancelled \[refund_due\]/);
  await shop.placed();
  expect(JSON.parse(await shop.run("orders", "--attention", "--json"))).toMatchObject({ orders: [{ number }] });
  expect(await shop.run("orders", "paid", number)).toMatch(/^failed:.*promised a refund/s);
  expect(await shop.run("orders", "paid", number, "--force")).toMatch(/^failed:.*no longer in stock/s);
  await shop.run("orders", "refunded", number);
  expect(await shop.run("orders", "--attention")).toBe("No orders.\n");
});

test("an order that still waits for addresses is fulfilled only with --force", async () => {
  const shop = await invoicingShop();
  const { number } = await shop.placed({ quantity: 2 }, { askRecipient: "yes" });
  await markPaid(shop.services, number);
  expect(await shop.run("orders", "fulfil", number)).toMatch(/^failed:.*0 of 2 addresses.*--force/s);
  expect(await shop.run("orders", "fulfil", number, "--force")).toContain("is now fulfilled");
});

test("the export adds up, and its cells stay text in a spreadsheet", async () => {
  const shop = await invoicingShop();
  const message = '=HYPERLINK("x")\nsecond, line';
  await shop.placed({ extraItems: [{ giftId: "atlas" }] }, { name: "@Åsa", message });
  await shop.order();
  const csv = await shop.run("orders", "export", "--status", "awaiting_payment", "--to", addDays(todayIn("UTC"), 1));
  expect(parse(csv, { columns: true, bom: true })).toMatchObject([
    { title: "Chess board game", total: "49.99", buyer_name: "'@Åsa", message: `'${message}`, ship_city: "Portland" },
    { title: "World atlas", total: "", line_total: "19.99", ship_city: "Portland" },
  ]);
});

test("orders can be searched, paged and counted", async () => {
  const shop = await invoicingShop();
  await shop.placed({}, { name: "Ёлка Иванова" });
  for (let order = 0; order < 51; order++) await shop.order();
  expect(await listOrders(shop.services, { search: "ёлка" })).toMatchObject({ total: 1 });
  expect(await listOrders(shop.services, { search: "nobody\\" })).toMatchObject({ total: 0 });
  expect(await listOrders(shop.services, {}, 9)).toMatchObject({ total: 52, page: 2, pages: 2, orders: { length: 2 } });
  expect(await countOrders(shop.services)).toMatchObject({ pending: 51, awaiting_payment: 1, paid: 0 });
});

test("a typo is mended from the command line, and a wrong field changes nothing", async () => {
  const shop = await invoicingShop();
  const { number } = await shop.paid({ quantity: 2 }, { askRecipient: "yes" });
  const change = (...args: string[]) => shop.run("orders", "change", number, ...args);
  const address = ["recipientName=Kim", "line1=Kaufingerstr. 1", "city=München", "postalCode=80331", "country=de"];
  expect(await change("town=Bath")).toMatch(/^failed:.*names no field/s);
  expect(await change(...address)).toMatch(/^failed:.*--parcel/s);
  expect(await change("--parcel", "2", ...address, "email=nobody")).toMatch(/^failed:.*email: Enter one/s);
  expect(await change("--parcel", "2", ...address, "tracking=1Z")).toContain("address_given, tracking_changed");
  expect(await shop.run("orders", "show", number)).toMatch(/2\. Kim, Kaufingerstr\. 1, 80331 München, Germany.*1Z/);
  expect(await shop.run("orders", "--search", "kim")).toContain("[addresses missing: 1]");
});
