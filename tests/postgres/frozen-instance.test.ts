import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { chessCatalog, PATIENTLY, startInstance } from "../lib/orders/rush";
import { BUYER, openPage, press } from "../support/buyer";
import { newPostgresDatabase, POSTGRES_URL } from "../support/scratch";

test.runIf(POSTGRES_URL)(
  "an instance that freezes in a checkout stops neither searches nor, for long, orders",
  async () => {
    const variables = { DATABASE_URL: await newPostgresDatabase(), LOG_LEVEL: "silent" };
    const [frozen, other] = await Promise.all([startInstance(variables), startInstance(variables)]);
    await other.importCsv(...chessCatalog(100));
    const formAt = async (instance: typeof other) => {
      const { orderId, checkoutUrl } = await instance.order();
      return { orderId, page: await openPage(checkoutUrl) };
    };
    const stuck = await formAt(frozen);
    const forms = await Promise.all(Array.from({ length: 12 }, () => formAt(other)));

    // The test holds the stock's lock until the checkout waits for it, so that the freeze comes at the worst moment.
    const [holder, watcher] = [new pg.Client(variables.DATABASE_URL), new pg.Client(variables.DATABASE_URL)];
    await Promise.all([holder.connect(), watcher.connect()]);
    onTestFinished(async () => void (await Promise.all([holder.end(), watcher.end()])));
    const waiting = async () =>
      (
        await watcher.query(
          "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
        )
      ).rowCount!;
    await holder.query(`BEGIN; SELECT 1 FROM "Changes" FOR UPDATE`);
    const stuckAnswer = press(stuck.page, "submit", BUYER);
    await vi.waitUntil(async () => (await waiting()) > 0, PATIENTLY);
    process.kill(frozen.pid, "SIGSTOP");
    onTestFinished(() => void process.kill(frozen.pid, "SIGCONT"));

    let answered = 0;
    const orders = forms.map(({ page }) => press(page, "submit", BUYER).finally(() => answered++));
    await vi.waitUntil(async () => (await waiting()) > 6, PATIENTLY);
    expect((await other.call("recommend_gifts", { segments: ["board_games"] })).items).toHaveLength(1);
    expect(answered).toBe(0);
    await holder.query("COMMIT");
    for (const page of await Promise.all(orders)) expect(page.text).toContain("Test payment");

    process.kill(frozen.pid, "SIGCONT");
    expect((await stuckAnswer).status).toBe(500);
    expect(await frozen.status(stuck.orderId)).toBe("pending");
    expect((await press(stuck.page, "submit", BUYER)).text).toContain("Test payment");
  },
);
