import { expect, onTestFinished, vi } from "vitest";
import type { GiftResult } from "@/lib/contracts/gift";
import type { OrderSummary } from "@/lib/contracts/order";
import { openDatabase } from "@/lib/platform/database/database";
import { parseEnvironment } from "@/lib/platform/environment";
import { BUYER, buy, openPage, press } from "../../support/buyer";
import { connect } from "../../support/client";
import { startServer } from "../../support/server";
import type { startSmtp } from "../../support/smtp";

// What one server on SQLite and two on PostgreSQL must both stand up to.

export type Instance = Awaited<ReturnType<typeof startInstance>>;
type Smtp = Awaited<ReturnType<typeof startSmtp>>;

export const PATIENTLY = { timeout: 90_000, interval: 200 };
export const chessCatalog = (stock: number, price = 30) => [
  "id,title,price,currency,stock",
  `chess,Chess board game,${price},USD,${stock}`,
];

/** The built server, with its pages and jobs, and a client of its connector. */
export async function startInstance(variables: Record<string, string>) {
  const server = await startServer({ CHECKOUT: "test", ...variables });
  onTestFinished(server.close);
  const { call, callForError } = await connect(`${server.url}/mcp`);
  return {
    ...server,
    call,
    callForError,
    order: (args: object = {}) => call<OrderSummary>("create_gift_order", { giftId: "chess", ...args }),
    status: async (orderId: string) => (await call<OrderSummary>("get_order_status", { orderId })).status,
    chess: async () => (await call<GiftResult>("get_gift", { giftId: "chess" })).gift.variants[0]!,
  };
}

/** 50 buyers have the form open, and all send it at once. */
export async function expectFiveOfFiftyToWin(instances: Instance[]) {
  const [first] = instances as [Instance];
  await first.importCsv(...chessCatalog(5));
  const buyers = [];
  for (let buyer = 0; buyer < 50; buyer++) {
    const { orderId, checkoutUrl } = await instances[buyer % instances.length]!.order();
    buyers.push({ orderId, form: await openPage(checkoutUrl) });
  }
  const pages = await Promise.all(buyers.map(({ form }) => press(form, "submit", BUYER)));
  const winners = pages.filter(({ text }) => text.includes("Test payment"));
  expect(winners).toHaveLength(5);
  expect(pages.filter(({ text }) => /Chess board game is sold out\. Nothing was charged/.test(text))).toHaveLength(45);

  await Promise.all(winners.map((page) => press(page, "pay")));
  const statuses = await Promise.all(buyers.map(({ orderId }) => first.status(orderId)));
  expect(statuses.sort()).toEqual([...Array(5).fill("paid"), ...Array(45).fill("pending")]);

  await first.importCsv(...chessCatalog(5));
  for (const instance of instances) {
    expect(await instance.chess()).toMatchObject({ available: false });
    expect(await instance.callForError("create_gift_order", { giftId: "chess" })).toMatch(/sold out/);
  }
}

/** Buyers order and pay until their server dies. `acknowledged` holds the last step that each was told of. */
export function keepBuying(instances: Instance[], isOver: (paid: number) => boolean) {
  const acknowledged = new Map<string, "pending" | "awaiting_payment" | "paid">();
  const paid = () => [...acknowledged.values()].filter((step) => step === "paid").length;
  async function buyer(instance: Instance) {
    while (!isOver(paid())) {
      const { orderId, checkoutUrl } = await instance.order();
      acknowledged.set(orderId, "pending");
      const page = await buy(checkoutUrl);
      if (page.text.includes("Test payment")) acknowledged.set(orderId, "awaiting_payment");
      if ((await press(page, "pay")).text.includes("your order is paid")) acknowledged.set(orderId, "paid");
    }
  }
  const ended = Promise.allSettled(instances.flatMap((instance) => [1, 2, 3].map(() => buyer(instance))));
  return { acknowledged, ended, paid };
}

/** Every acknowledged step is there, the stock adds up, and each owed mail has come, repeats under one Message-ID. */
export async function expectNothingLost(
  survivor: Instance,
  acknowledged: Map<string, string>,
  stock: number,
  smtp: Smtp,
) {
  const steps = ["pending", "awaiting_payment", "paid"];
  const orders: OrderSummary[] = [];
  for (const [orderId, step] of acknowledged) {
    orders.push(await survivor.call<OrderSummary>("get_order_status", { orderId }));
    expect(steps.indexOf(orders.at(-1)!.status)).toBeGreaterThanOrEqual(steps.indexOf(step));
  }
  const left = stock - orders.filter(({ status }) => status !== "pending").length;
  await survivor.run("settings", "maxUnitsPerOrder", String(stock));
  const refusal = await survivor.callForError("create_gift_order", { giftId: "chess", quantity: stock });
  expect(refusal).toContain(`only ${left} left`);

  const owed = orders.filter(({ status }) => status === "paid").map(({ number }) => number);
  await vi.waitFor(async () => expect(await unsentMail(survivor)).toBe(0), PATIENTLY);
  const byMessageId = new Map(smtp.mails.map(({ messageId, subject }) => [messageId, subject!.slice(-9)]));
  expect([...byMessageId.values()].sort()).toEqual(owed.sort());
}

export async function unsentMail({ variables }: Instance) {
  const db = await openDatabase(parseEnvironment(variables));
  return db.mail.count({ where: { status: { notIn: ["sent", "saved"] } } }).finally(() => db.$disconnect());
}
