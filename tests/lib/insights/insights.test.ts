import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createInsights, insightJobs } from "@/lib/insights/insights";
import { plainTerm } from "@/lib/insights/plain-term";
import { MOST_TERMS_A_DAY } from "@/lib/insights/common-terms";
import { readActivity } from "@/lib/services/admin/activity";
import { addDays, todayIn } from "@/lib/shop/calendar";
import { post, rpc } from "../../support/http";
import { startShop } from "../../support/shop";

const CATALOG = ["id,title,price,currency", "chess,Chess board game,30,USD", "mat,Yoga mat,80,USD"];
const dollars = (max: number) => ({ max, currency: "USD" });

test("requests are counted by interest, occasion, budget and tool, in any language", async () => {
  const { call, callForError, services } = await startShop(...CATALOG);
  await call("recommend_gifts", { segments: ["board_games"], occasion: "birthday", budget: dollars(45) });
  await call("recommend_gifts", { segments: ["jeux de société"], occasion: "anniversaire", budget: dollars(50) });
  await call("get_gift", { giftId: "chess" });
  await callForError("get_gift", { giftId: "nothing" });
  await call("create_gift_order", { giftId: "chess" });

  const { report, funnel } = await readActivity(services, 7);
  expect(funnel).toEqual({ requests: 2, details: 1, orders: 1, completed: 0 });
  expect(report).toMatchObject({
    interests: [{ subject: "board_games", count: 2 }],
    occasions: [{ subject: "birthday", count: 2 }],
    budgets: [{ band: { from: { amount: 30 }, to: { amount: 50, currency: "USD" } }, count: 2 }],
    unmet: [],
  });
  expect(report.tools).toContainEqual({ subject: "get_gift", count: 2, mistakes: 1, faults: 0 });
  expect(report.requestsByDay).toHaveLength(7);
});

test("unmet demand names what was missing and at what price, but not the end of a list", async () => {
  const { call, services } = await startShop(...CATALOG);
  await call("recommend_gifts", { segments: ["yoga", "board_games"], budget: dollars(40) });
  await call("recommend_gifts", { segments: ["yoga"], budget: dollars(15) });
  await call("recommend_gifts", { segments: ["board_games"], excludeIds: ["chess"] });

  expect((await readActivity(services, 7)).report.unmet).toMatchObject([
    { subject: "yoga", count: 2, bands: [{ band: { to: { amount: 20 } } }, { band: { to: { amount: 50 } } }] },
  ]);
});

test("unmet demand gives its cause, and leaves out what was asked of the demo", async () => {
  const { call, services, importCsv } = await startShop();
  await call("recommend_gifts", { segments: ["golf"], budget: dollars(1) });
  await importCsv(
    "id,title,price,currency,stock,ships_to,lead_days",
    "chess,Chess board game,30,USD,0,,",
    "mat,Yoga mat,80,USD,1,,",
    "mug,Coffee mug,9,USD,1,US,",
    "rod,Fishing rod,9,USD,1,,60",
  );
  await call("recommend_gifts", { segments: ["board_games", "yoga", "tennis"], budget: dollars(40) });
  await call("search_gifts", { segments: ["coffee"], recipient: { country: "FR" } });
  await call("recommend_gifts", { segments: ["fishing"], neededBy: addDays(todayIn("UTC"), 5) });
  const { unmet } = (await readActivity(services, 7)).report;
  expect(Object.fromEntries(unmet.map(({ subject, causes }) => [subject, causes[0]?.cause]))).toEqual({
    board_games: "soldOut",
    yoga: "price",
    tennis: "noneStocked",
    coffee: "country",
    fishing: "date",
  });
});

test("a shopper's own words are stored only once three different visitors have asked for them", async () => {
  const { url, services } = await startShop(...CATALOG);
  async function ask(visitor: string, ...segments: string[]) {
    const call = { name: "recommend_gifts", arguments: { segments }, _meta: { "openai/subject": visitor } };
    await post(`${url}/mcp`, rpc("tools/call", call));
    await services.insights.flush();
  }
  const stored = async () => JSON.stringify(await services.db.dailyCount.findMany());

  for (const visitor of ["ann", "ann", "ann", "bob"]) await ask(visitor, "jane kowalski", "hiv positive", "Taxidermy");
  expect(await stored()).not.toMatch(/jane|kowalski|hiv|taxidermy/i);
  await ask("cy", "taxidermy");
  expect((await readActivity(services, 7)).report.unmet).toContainEqual(
    expect.objectContaining({ subject: "taxidermy" }),
  );
  expect(await stored()).not.toMatch(/jane|kowalski|hiv|ann|bob/i);
});

test("nothing that describes a person is stored", async () => {
  const { call, services } = await startShop(...CATALOG);
  await call("recommend_gifts", {
    segments: ["Wilhelmina Quux", "my quux is unwell", "quux@mail.test", "born 1987 quux", "mum quux", "クックスさん"],
    occasion: "Quux leaves hospital",
    ideas: ["quux poster"],
    recipient: { age: 87, relationship: "quux" },
  });
  await services.insights.flush();
  const stored = await services.db.dailyCount.findMany();
  expect(stored.filter(({ metric }) => metric === "unmet")).not.toEqual([]);
  expect(JSON.stringify(stored)).not.toMatch(/quux|wilhelmina|クックス|87/i);
});

test("a plain term is always a few words of letters", () => {
  const wordy = fc.string({ unit: fc.constantFrom(..."abé я猫_-A1@."), maxLength: 40 });
  fc.assert(
    fc.property(fc.oneof(wordy, fc.string({ unit: "binary" })), (text) => {
      expect(plainTerm(text) ?? "term").toMatch(/^[\p{L}\p{M} -]{1,60}$/u);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a flood of made-up interests adds a bounded number of rows, and is still counted", async () => {
  const { call, services } = await startShop(...CATALOG);
  await call("recommend_gifts", { segments: ["zzq"] });
  const [answer, storefront] = [{ isServed: false, unmatched: [] }, await services.storefront()];
  for (let at = 0; at < 3000; at++) {
    const word = `zzq${String(at).replace(/\d/g, (digit) => "qxzjvkwqfg"[Number(digit)]!)}`;
    for (const visitor of "abc") services.insights.countRequest({ segments: [word] }, answer, { storefront, visitor });
  }
  const { unmet } = (await readActivity(services, 7)).report;
  expect(unmet).toHaveLength(MOST_TERMS_A_DAY + 1);
  expect(unmet.reduce((sum, { count }) => sum + count, 0)).toBe(9001);
});

test("counting waits for no database, and counts outlive a failed write and add up across instances", async () => {
  const { call, services } = await startShop(...CATALOG);
  await call("recommend_gifts", { segments: ["chess"] });
  expect(await services.db.dailyCount.count()).toBe(0);

  const transaction = vi.fn(services.db.$transaction.bind(services.db)).mockRejectedValueOnce(new Error("down"));
  const db = { dailyCount: services.db.dailyCount, $transaction: transaction } as unknown as typeof services.db;
  const otherInstance = createInsights({ ...services, db });
  otherInstance.countCall("recommend_gifts", "ok");
  await expect(otherInstance.flush()).rejects.toThrow("down");
  await Promise.all([otherInstance.flush(), services.insights.flush(), services.insights.flush()]);
  expect((await readActivity(services, 7)).funnel.requests).toBe(2);
});

test("counts are deleted after a year", async () => {
  const { services } = await startShop(...CATALOG);
  await services.db.dailyCount.create({
    data: { day: "2020-01-01", metric: "unmet", subject: "old", detail: "", count: 1 },
  });
  services.insights.countCall("get_gift", "ok");
  for (const job of insightJobs(services)) await job.run(new AbortController().signal);
  expect(await services.db.dailyCount.findMany({ where: { metric: { not: "reached" } } })).toMatchObject([
    { subject: "get_gift" },
  ]);
});
