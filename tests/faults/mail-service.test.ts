import { expect, test } from "vitest";
import { checkMail } from "@/cli/doctor/shop-checks";
import { failedMail } from "@/lib/mail/outbox";
import { FORM, inDays, MERCHANT, startInvoicing } from "../lib/orders/support";
import { runCommand } from "../support/command";

const QUIET = { LOG_LEVEL: "silent" };

test.each([
  { at: "DATA", words: "The from address does not match a verified Sender Identity" },
  { at: "DATA", words: "5.4.5 Daily user sending quota exceeded" },
  { at: "RCPT", words: "5.7.1 <owner@shop.test>: Sender address rejected: not owned by user" },
] as const)(
  "mail refused at $at with $words waits, is shown to the merchant, and goes by itself later",
  async (refusal) => {
    const shop = await startInvoicing(QUIET);
    shop.smtp.behaviour.refuseAll = refusal;
    await shop.placed();
    expect(await shop.inbox(FORM.email)).toEqual([]);
    expect(await failedMail(shop.services.db)).toMatchObject([{ status: "queued" }, { status: "queued" }]);
    expect(await checkMail(shop.services)).toMatchObject({
      level: "warning",
      says: expect.stringContaining(refusal.words),
    });

    shop.smtp.behaviour.refuseAll = undefined;
    expect(await shop.inbox(FORM.email, inDays(0.1))).toHaveLength(1);
  },
);

test("a test mail shows a refusal that signing in does not, and all failed mail can be sent again at once", async () => {
  const shop = await startInvoicing(QUIET);
  const mail = (...args: string[]) => runCommand(["orders", "mail", ...args], shop.variables);
  shop.smtp.behaviour.refuseAll = { at: "DATA", words: "Unverified sender" };
  await shop.paid();
  await shop.inbox(FORM.email, inDays(6));
  expect(await failedMail(shop.services.db)).toContainEqual(
    expect.objectContaining({ audience: "buyer", status: "failed" }),
  );
  expect(await mail("--test", MERCHANT)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Unverified sender"),
  });

  shop.smtp.behaviour.refuseAll = undefined;
  expect(await mail("--test", "me@shop.test")).toMatchObject({ code: 0 });
  expect(shop.smtp.to("me@shop.test")).toMatchObject([{ subject: "A test e-mail from your shop" }]);
  expect((await mail("--retry", "all")).stdout).toMatch(/Queued again: [1-9]/);
  expect(await shop.inbox(FORM.email)).toMatchObject([{ subject: expect.stringContaining("Thank you") }]);
  expect(await failedMail(shop.services.db)).toEqual([]);
});
