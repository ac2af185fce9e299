import { readdirSync, readFileSync, utimesSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { openShop } from "@/lib/catalog/storefront";
import type { OrderSummary } from "@/lib/contracts/order";
import { withOrdersPaused } from "@/lib/orders/pause";
import { purgeCopiesJob } from "@/lib/services/backup/kept-copies";
import { BUYER, buy, openPage, press } from "../support/buyer";
import { connect } from "../support/client";
import { spawnCommand } from "../support/command";
import { openTestPlatform } from "../support/platform";
import { scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";
import { startSmtp } from "../support/smtp";

const smtp = await startSmtp();
const server = await startServer({ CHECKOUT: "invoice", ...smtp.variables });
afterAll(() => server.close().then(smtp.close));
await server.importCsv("id,title,price,currency", "chess,Chess board game,30,USD");
const { call, callForError, client } = await connect(`${server.url}/mcp`);
const dataFolder = server.variables.GIFTGENIUS_DATA!;

const newOrder = () => call<OrderSummary>("create_gift_order", { giftId: "chess" });
async function placeOrder(email = BUYER.email) {
  const order = await newOrder();
  await buy(order.checkoutUrl, { email });
  return order;
}
const early = await placeOrder("early@buyer.test");
const backup = path.join(scratchFolder(), "shop.db");
await server.run("backup", backup);

/** Apart from the database itself. */
const filesNaming = (text: string) =>
  readdirSync(dataFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(shop|before-restore)/.test(entry.name))
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(text));

test("during a pause no order is made or changed, each page says why, and the same form works afterwards", async () => {
  const { checkoutUrl, orderId } = await newOrder();
  const form = await openPage(checkoutUrl);
  await withOrdersPaused(await openTestPlatform(server.variables), async () => {
    expect(await press(form, "submit", BUYER)).toMatchObject({ status: 503, text: expect.stringContaining("paused") });
    expect((await openPage(checkoutUrl)).text).toContain("Ordering is paused");
    expect(await callForError("create_gift_order", { giftId: "chess" })).toContain("orders_paused");
    await expect(server.run("orders", "paid", early.number)).rejects.toThrow(/paused while a backup is restored/);
    expect((await call("recommend_gifts", { segments: ["board_games"] })).items).toHaveLength(1);
  });
  expect(await call("get_order_status", { orderId })).toMatchObject({ status: "pending" });
  expect((await press(form, "submit", BUYER)).text).toContain("your order is placed");
});

test("every order acknowledged before or during a restore is still there, or is named and kept", async () => {
  await server.run("orders", "paid", early.number);
  const placed = [await placeOrder()];
  let isOver = false;
  async function keepOrdering() {
    while (!isOver) {
      const { structuredContent } = await client.callTool({
        name: "create_gift_order",
        arguments: { giftId: "chess" },
      });
      const order = structuredContent as OrderSummary | undefined;
      const page = order && (await buy(order.checkoutUrl).catch(() => undefined));
      if (page?.text.includes("your order is placed")) placed.push(order!);
    }
  }
  const buyers = [keepOrdering(), keepOrdering()];
  const { stdout } = await server.run("restore", backup, "--replace").finally(() => (isOver = true));
  await Promise.all(buyers);

  expect(stdout).toContain(`${early.number}  was paid, is now awaiting_payment`);
  const kept = /undoes this: (.*)/.exec(stdout)![1]!;
  const { db } = await openTestPlatform(server.variables);
  const present = (await db.order.findMany()).map(({ number }) => number);
  const missing = placed.filter(({ number }) => !present.includes(number));
  expect(missing).toContain(placed[0]);
  for (const { number } of missing) expect(stdout).toContain(`${number}  was awaiting_payment, is now missing`);

  await server.run("restore", kept, "--replace");
  for (const { orderId } of missing)
    expect(await call("get_order_status", { orderId })).toMatchObject({ status: "awaiting_payment" });
});

test("a killed restore ends its pause, and erase reaches both its copy and the kept ones", async () => {
  const gone = "gone@buyer.test";
  await placeOrder(gone);
  await server.run("restore", backup, "--replace");
  expect(filesNaming(gone)).toHaveLength(1);

  const { child, ended } = spawnCommand(["restore", backup, "--replace"], server.variables);
  const inCopy = () => filesNaming("early@buyer.test").filter((file) => file.includes(".giftgenius-"));
  const { db } = await openTestPlatform(server.variables);
  const isPaused = async () =>
    (await db.lease.count({ where: { name: "orders-paused", until: { gt: new Date() } } })) > 0;
  await vi.waitUntil(isPaused, { interval: 1, timeout: 60_000 });
  child.kill("SIGKILL");
  await ended;
  expect(inCopy()).not.toEqual([]);
  expect(await newOrder()).toMatchObject({ status: "pending" });

  await server.run("erase", gone);
  expect([inCopy(), filesNaming(gone)]).toEqual([[], []]);
});

test("a kept copy is deleted after 30 days", async () => {
  const copies = () => readdirSync(dataFolder).filter((name) => name.startsWith("before-restore"));
  const [oldest, ...others] = copies();
  utimesSync(path.join(dataFolder, oldest!), 0, new Date(Date.now() - 31 * 86_400_000));
  await purgeCopiesJob(openShop(await openTestPlatform(server.variables))).run(new AbortController().signal);
  expect(copies()).toEqual(others);
});
