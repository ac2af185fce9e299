import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { GiftSession } from "@/lib/contracts/shortlist";
import {
  chessCatalog,
  expectFiveOfFiftyToWin,
  expectNothingLost,
  keepBuying,
  PATIENTLY,
  startInstance,
} from "../lib/orders/rush";
import { BUYER, openPage, press } from "../support/buyer";
import { runCommand } from "../support/command";
import { newPostgresDatabase, newShopVariables, POSTGRES_URL, scratchFile } from "../support/scratch";
import { startSmtp } from "../support/smtp";

if (!POSTGRES_URL) console.warn("Skipping the tests of two instances on PostgreSQL: TEST_POSTGRES_URL is not set.");

/** They start at once on a database that is empty or has this catalog, and share nothing else. */
async function startTwo(catalog?: string[]) {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const variables = { DATABASE_URL: await newPostgresDatabase(), ...smtp.variables };
  if (catalog) {
    const file = scratchFile("catalog.csv", catalog.join("\n"));
    expect(await runCommand(["import", file], await newShopVariables(variables))).toMatchObject({ code: 0 });
  }
  const [a, b] = await Promise.all([startInstance(variables), startInstance(variables)]);
  return { a, b, smtp };
}

describe.skipIf(!POSTGRES_URL)("two instances on one PostgreSQL", { timeout: 300_000 }, () => {
  test("50 buyers racing for 5 units gives 5", async () => {
    const { a, b } = await startTwo();
    await expectFiveOfFiftyToWin([a, b]);
  });

  test("an import through one is served by both, and a click on each makes one order", async () => {
    const { a, b } = await startTwo();
    const search = { segments: ["board_games"] };
    for (const [importer, price] of [
      [a, 30],
      [b, 35],
    ] as const) {
      await importer.importCsv(...chessCatalog(2, price));
      for (const instance of [a, b]) {
        expect(await instance.chess()).toMatchObject({ price: { amount: price } });
        const found = async () => (await instance.call("recommend_gifts", search)).items;
        await expect.poll(found, PATIENTLY).toMatchObject([{ id: "chess", price: { amount: price } }]);
      }
    }

    const { sessionId } = await a.call<GiftSession>("start_gift_session");
    const orders = await Promise.all([a, b, a, b].map((instance) => instance.order({ sessionId })));
    expect(new Set(orders.map(({ orderId }) => orderId)).size).toBe(1);
    const forms = await Promise.all(orders.map(({ checkoutUrl }) => openPage(checkoutUrl)));
    await Promise.all(forms.map((form) => press(form, "submit", BUYER)));
    expect(await b.callForError("create_gift_order", { giftId: "chess", quantity: 2 })).toMatch(/only 1 left/);
  });

  test("each mail is sent once", async () => {
    const { a, b, smtp } = await startTwo(chessCatalog(5000));
    const run = keepBuying([a, b], (paid) => paid >= 20);
    expect((await run.ended).filter(({ status }) => status === "rejected")).toEqual([]);
    await expectNothingLost(b, run.acknowledged, 5000, smtp);
    expect(smtp.mails).toHaveLength(run.paid());
  });

  test("killing one loses no acknowledged order, and the other sends its mail under the same Message-ID", async () => {
    const { a, b, smtp } = await startTwo(chessCatalog(5000));
    // Each instance sends five at a time, so a sixth unanswered mail means that both are in the middle of one.
    let answer = () => {};
    const answering = new Promise<void>((resolve) => (answer = resolve));
    smtp.behaviour.beforeAnswer = () => answering;
    let isOver = false;
    const run = keepBuying([a, b], () => isOver);
    await vi.waitFor(() => expect(run.paid() >= 12 && smtp.mails.length > 2).toBe(true), PATIENTLY);
    await a.stop("SIGKILL");
    answer();
    const paidBefore = run.paid();
    await vi.waitFor(() => expect(run.paid()).toBeGreaterThan(paidBefore + 5), PATIENTLY);
    isOver = true;
    await run.ended;

    await expectNothingLost(b, run.acknowledged, 5000, smtp);
    expect(new Set(smtp.mails.map(({ messageId }) => messageId)).size).toBeLessThan(smtp.mails.length);
  });
});
