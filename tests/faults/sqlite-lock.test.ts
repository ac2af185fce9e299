import { expect, onTestFinished, test, vi } from "vitest";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { LOCK_WAIT_MS } from "@/lib/platform/database/sqlite-connection";
import { checkDatabase } from "@/cli/doctor/shop-checks";
import { connect } from "../support/client";
import { healthOf, holdWriteLock } from "../support/faults";
import { ownServer } from "../support/own-server";
import { openTestPlatform } from "../support/platform";
import { startShopWith } from "../support/shop";

const CATALOG = ["id,title,price,currency", "chess,Chess board game,30,USD"];

async function storedSessions(variables: Record<string, string>) {
  const { db } = await openTestPlatform(variables);
  return (await db.giftSession.findMany()).map(({ id }) => id).sort();
}

test("while another process holds the write lock, searches go on, health says so, and writes wait their turn", async () => {
  const server = await ownServer();
  const { call } = await connect(`${server.url}/mcp`);
  const release = await holdWriteLock(server.variables);
  let answered = 0;
  const writes = [1, 2, 3].map(() => call<GiftSession>("start_gift_session").finally(() => answered++));

  expect(await healthOf(server.url)).toMatchObject({ status: 503, database: "up", writes: "locked" });
  expect((await call("recommend_gifts", { segments: ["coffee"] })).items).not.toEqual([]);
  expect(answered).toBe(0);

  await release();
  const acknowledged = (await Promise.all(writes)).map(({ sessionId }) => sessionId);
  await expect.poll(() => healthOf(server.url), { timeout: 30_000 }).toMatchObject({ status: 200, writes: "ok" });
  await server.stop("SIGKILL");
  expect(await storedSessions(server.variables)).toEqual(acknowledged.sort());
});

test("writes that time out fail, doctor names the cause, and afterwards all is written and read afresh", async () => {
  const { call, callForError, variables, services } = await startShopWith({ LOG_LEVEL: "silent" }, ...CATALOG);
  const release = await holdWriteLock(variables);
  vi.useFakeTimers({ toFake: ["Date"] });
  const hurry = setInterval(() => vi.setSystemTime(Date.now() + LOCK_WAIT_MS), 100);
  onTestFinished(() => clearInterval(hurry));
  const refusals = await Promise.all([
    callForError("start_gift_session", {}),
    callForError("update_shortlist", { add: [{ giftId: "chess" }] }),
  ]);
  expect(refusals).toEqual([expect.stringContaining("server_fault"), expect.stringContaining("server_fault")]);
  expect(await checkDatabase(services)).toMatchObject({ level: "fault", says: expect.stringContaining("locked") });
  clearInterval(hurry);
  vi.useRealTimers();
  await release();

  const { sessionId } = await call<GiftSession>("start_gift_session");
  expect(await storedSessions(variables)).toEqual([sessionId]);
  const other = await openTestPlatform(variables);
  await other.db.variant.updateMany({ data: { price: 4500n } });
  expect(await call("get_gift", { giftId: "chess" })).toMatchObject({
    gift: { variants: [{ price: { amount: 45 } }] },
  });
});
