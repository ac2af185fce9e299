import { expect, onTestFinished, test, vi } from "vitest";
import { startSmtp } from "../../support/smtp";
import { chessCatalog, expectFiveOfFiftyToWin, expectNothingLost, keepBuying, PATIENTLY, startInstance } from "./rush";

test("50 buyers race for 5 units: 5 win, the rest are told why, and the same file leaves it sold out", async () => {
  await expectFiveOfFiftyToWin([await startInstance({})]);
}, 300_000);

test("SIGKILL during a run of orders loses no order, no unit and no mail", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const server = await startInstance(smtp.variables);
  await server.importCsv(...chessCatalog(5000));

  // The mail server takes each mail and never says so, so the kill comes at the worst moment.
  smtp.behaviour.beforeAnswer = () => new Promise(() => undefined);
  const run = keepBuying([server], () => false);
  await vi.waitFor(() => expect(run.paid() >= 12 && smtp.mails.length > 0).toBe(true), PATIENTLY);
  await server.stop("SIGKILL");
  await run.ended;

  smtp.behaviour.beforeAnswer = undefined;
  await expectNothingLost(await startInstance(server.variables), run.acknowledged, 5000, smtp);
  expect(new Set(smtp.mails.map(({ messageId }) => messageId)).size).toBeLessThan(smtp.mails.length);
}, 300_000);
