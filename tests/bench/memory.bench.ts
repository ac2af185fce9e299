// Peak memory of each thing that a host must run, with 10,000 products and 10,000 orders.
import path from "node:path";
import type { OrderSummary } from "@/lib/contracts/order";
import { openDatabase } from "@/lib/platform/database/database";
import { parseEnvironment } from "@/lib/platform/environment";
import { buy } from "../support/buyer";
import { runCommand, spawnCommand } from "../support/command";
import { newPostgresDatabase, newShopVariables, scratchFile, scratchFolder } from "../support/scratch";
import { startServer } from "../support/server";
import { multiplyOrder } from "./many-orders";
import { PRINT_USAGE, usageOf } from "./resource-usage";
import { callTool, shopperVisit } from "./shopper-visit";
import { syntheticCsv, syntheticRequests } from "./synthetic-catalog";
import { scratchPostgresUrl } from "./with-postgres";

const [PRODUCTS, ORDERS, VISITS, SHOPPERS] = [10_000, 10_000, 400, 8];
const MOST_MB = 350;

const table: Record<string, ReturnType<typeof usageOf>> = {};
async function measure(name: string, variables: Record<string, string>, ...args: string[]) {
  table[name] = usageOf(await spawnCommand(args, { ...variables, NODE_OPTIONS: PRINT_USAGE }).ended);
}

// With no mail server every order keeps its mail whole, which is the most that an order can weigh.
const shop = await newShopVariables({ CHECKOUT: "invoice" });
const first = await startServer(shop, spawnCommand);
await first.importCsv("id,title,price,currency", "chess,Chess board game,30,USD");
const { checkoutUrl, number } = await callTool<OrderSummary>(first.url, "create_gift_order", { giftId: "chess" });
await buy(checkoutUrl);
await first.run("orders", "paid", number);
const db = await openDatabase(parseEnvironment(shop));
while ((await db.mail.count({ where: { status: "queued" } })) > 0) await new Promise(setImmediate);
await first.stop();
await multiplyOrder(db, ORDERS);
await db.$disconnect();

await measure("a command that does nothing", shop, "settings", "name");
await measure("import", shop, "import", scratchFile("catalog.csv", syntheticCsv(PRODUCTS)), "--replace");

const server = await startServer({ ...shop, CHECKOUT: "test", NODE_OPTIONS: PRINT_USAGE }, spawnCommand);
const waiting = [...syntheticRequests(VISITS).entries()];
async function shopper() {
  for (let next; (next = waiting.pop());) await shopperVisit(server.url, next[1], next[0] % 20 === 0);
}
await Promise.all(Array.from({ length: SHOPPERS }, shopper));
table.serve = usageOf(await server.stop());

const backup = path.join(scratchFolder(), "shop.db");
await measure("backup", shop, "backup", backup);
await measure("restore", shop, "restore", backup, "--replace");

const postgres = await scratchPostgresUrl();
if (postgres) {
  const moved = await newShopVariables({ DATABASE_URL: await newPostgresDatabase(postgres) });
  await runCommand(["restore", backup], moved);
  await measure("backup, PostgreSQL", moved, "backup", path.join(scratchFolder(), "shop.db"));
  await measure("restore, PostgreSQL", moved, "restore", backup, "--replace");
}

console.table(table);
const over = Object.entries(table).filter(([name, { peakMB }]) => /^(backup|restore)/.test(name) && peakMB >= MOST_MB);
console.log(`Backup and restore under ${MOST_MB} MB: ${over.length === 0 ? "met" : "MISSED"}`);
if (over.length > 0) process.exitCode = 1;
