import { readdirSync, readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { simpleParser } from "mailparser";
import { expect, onTestFinished, test } from "vitest";
import { SMTPServer } from "smtp-server";
import { LANGUAGES } from "@/lib/contracts/language";
import { mailFolder } from "@/lib/mail/mail-files";
import { failedMail, mailOfOrder } from "@/lib/mail/outbox";
import { verifySmtp } from "@/lib/mail/transport";
import { expireOrders, purgeOrders, sendMail } from "@/lib/orders/jobs";
import { cancelOrder, fulfilOrder, markPaid, markRefunded, retryMail } from "@/lib/orders/merchant/actions";
import { listOrders } from "@/lib/orders/merchant/list";
import { FORM, inDays, MERCHANT, startCheckout, startInvoicing } from "../orders/support";

const QUIET = { LOG_LEVEL: "silent" };
const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000);

test("before payment only buyer and merchant get mail, and the buyer's holds no typed text", async () => {
  const shop = await startInvoicing();
  await shop.set({ paymentInstructions: "IBAN XX00 1234", contact: "Call 555 0100 or hello@shop.test" });
  const typed = {
    name: "TYPED",
    message: "TYPED",
    company: "TYPED",
    line1: "TYPED",
    deliveryEmail: "typed@friend.test",
  };
  const order = await shop.placed({ extraItems: [{ giftId: "course" }] }, typed);
  const [invoice] = await shop.inbox(FORM.email);
  expect(invoice!.text).toMatch(new RegExp(`quoting INV-00001.*IBAN XX00 1234.*Total: \\$90`, "s"));
  expect(invoice!.replyTo!.text).toBe("hello@shop.test");
  expect(shop.smtp.to("hello@shop.test")[0]!.text).toContain("TYPED");

  await expireOrders(shop.services, inDays(2.9));
  expect(await shop.status(order)).toBe("awaiting_payment");
  await expireOrders(shop.services, inDays(21));
  const all = await shop.inbox(FORM.email);
  expect(all.map(({ subject }) => subject)).toEqual([expect.any(String), expect.stringMatching(/expired/)]);
  expect(JSON.stringify(all)).not.toMatch(/typed/i);
  expect(shop.smtp.mails).toHaveLength(4);
});

test("markup and line breaks stay text in a mail and its headers", async () => {
  const shop = await startInvoicing();
  const message = '<img src=x onerror="alert(1)"> {name}\r\nBcc: spy@evil.test\r\n.\r\nQUIT';
  const name = "Ada\r\nBcc: spy@evil.test <b>";
  for (const email of ["ada@buyer.test\r\nBcc: spy@evil.test", "ada@buyer.test,spy@evil.test"]) {
    expect((await shop.submit(await shop.order(), { email })).refused?.problems).toEqual({ email: { code: "email" } });
  }
  const order = await shop.paid({ giftId: "course" }, { name, message, deliveryEmail: "sam@friend.test" });
  await sendMail(shop.services);
  await fulfilOrder(shop.services, order.number, { code: '"><script>1</script>', tracking: "javascript:alert(1)" });

  const [gift] = await shop.inbox("sam@friend.test");
  expect(gift!.text).toContain('> <img src=x onerror="alert(1)"> {name}\n> Bcc: spy@evil.test\n> .\n> QUIT');
  expect(gift!.html).toContain("&lt;img src=x onerror=&quot;alert(1)&quot;&gt; {name}<br>Bcc:");
  expect(shop.smtp.mails).toHaveLength(4);
  for (const { envelopeTo, headerLines, html } of shop.smtp.mails) {
    expect(envelopeTo).toHaveLength(1);
    expect(JSON.stringify([envelopeTo, headerLines])).not.toContain("evil");
    expect(html).not.toMatch(/<img|<script|<b>|href="javascript/);
  }
});

test("a mail that is put off is tried again, ever less often, under one Message-ID", async () => {
  const shop = await startInvoicing(QUIET);
  shop.smtp.behaviour.beforeAnswer = () => Promise.reject(Object.assign(new Error("Later"), { responseCode: 451 }));
  await shop.paid();
  const attemptsBy = async (seconds: number) => (await shop.inbox(FORM.email, inSeconds(seconds))).length;
  // Hours ahead, so that the time which the test itself takes does not count.
  const start = inSeconds(36_000).getTime();
  const counts = [];
  for (const seconds of [0, 4, 5, 14, 15])
    counts.push((await shop.inbox(FORM.email, new Date(start + seconds * 1000))).length);
  expect(counts).toEqual([1, 1, 2, 2, 3]);
  expect(await failedMail(shop.services.db)).toMatchObject([{ status: "queued" }, { status: "queued" }]);

  shop.smtp.behaviour.beforeAnswer = undefined;
  expect([await attemptsBy(40_000), await attemptsBy(80_000)]).toEqual([4, 4]);
  expect(new Set(shop.smtp.to(FORM.email).map(({ messageId }) => messageId)).size).toBe(1);
  expect(await failedMail(shop.services.db)).toEqual([]);
});

test("a mail server that stays away is given up on after five days", async () => {
  const shop = await startInvoicing(QUIET);
  await shop.smtp.close();
  await shop.paid();
  await sendMail(shop.services, { now: inDays(4.9) });
  expect((await failedMail(shop.services.db)).map(({ status }) => status)).toEqual(["queued", "queued"]);
  await sendMail(shop.services, { now: inDays(5.1) });
  expect((await failedMail(shop.services.db)).map(({ status }) => status)).toEqual(["failed", "failed"]);
});

test("the merchant hears of an address that does not exist, and can send the gift to a corrected one", async () => {
  const shop = await startInvoicing(QUIET);
  shop.smtp.behaviour.refuse = (address) => (address === "sma@friend.test" ? 550 : undefined);
  const { number } = await shop.paid({ giftId: "course" }, { deliveryEmail: "sma@friend.test" });
  await fulfilOrder(shop.services, number, { code: "CLAY-2041" });
  await sendMail(shop.services);
  expect((await shop.inbox(MERCHANT)).at(-1)!.subject).toMatch(/could not be delivered/);

  const [failed] = await failedMail(shop.services.db);
  expect(failed).toMatchObject({ status: "failed", attempts: 1, lastError: expect.stringContaining("550") });
  await expect(retryMail(shop.services, failed!.id, "sam")).rejects.toMatchObject({ reason: "bad_email" });
  await retryMail(shop.services, failed!.id, "sam@friend.test");
  expect((await shop.inbox("sam@friend.test"))[0]!.text).toContain("CLAY-2041");
  await expect(retryMail(shop.services, failed!.id)).rejects.toMatchObject({ reason: "mail_not_found" });
});

test("a corrected address holds for the order's waiting and later mail, and for a search", async () => {
  const shop = await startInvoicing(QUIET);
  const wrong = "aad@buyer.test";
  shop.smtp.behaviour.refuse = (address) => (address === wrong ? 550 : undefined);
  const order = await shop.paid(
    { giftId: "course" },
    { email: wrong, deliverOn: inDays(4).toISOString().slice(0, 10) },
  );
  await sendMail(shop.services);
  const [receipt] = await failedMail(shop.services.db);
  await fulfilOrder(shop.services, order.number, { code: "CLAY-2041" });
  await retryMail(shop.services, receipt!.id, FORM.email);
  expect((await shop.stored(order)).history.at(-1)).toMatchObject({ kind: "details_changed", actor: "merchant" });

  expect(await shop.inbox(FORM.email)).toHaveLength(2);
  expect((await shop.inbox(FORM.email, inDays(5))).at(-1)!.text).toContain("CLAY-2041");
  await markRefunded(shop.services, order.number);
  expect(await shop.inbox(FORM.email)).toHaveLength(4);
  expect(await listOrders(shop.services, { search: FORM.email })).toMatchObject({ total: 1 });
  expect(await listOrders(shop.services, { search: wrong })).toMatchObject({ total: 0 });
});

test("a mail that reaches the wrong address while it is being corrected still goes to the right one", async () => {
  const shop = await startInvoicing(QUIET);
  const wrong = "aad@buyer.test";
  shop.smtp.behaviour.refuse = (address) => (address === wrong ? 451 : undefined);
  await shop.paid({}, { email: wrong });
  await sendMail(shop.services);
  const [receipt] = await failedMail(shop.services.db);

  shop.smtp.behaviour.refuse = undefined;
  shop.smtp.behaviour.beforeAnswer = ({ envelopeTo }) =>
    envelopeTo.includes(wrong) ? retryMail(shop.services, receipt!.id, FORM.email) : undefined;
  expect(await shop.inbox(FORM.email, inDays(1))).toHaveLength(1);
  expect(shop.smtp.to(wrong)).toHaveLength(1);
});

test("senders that run at once send each mail once", async () => {
  const shop = await startInvoicing();
  for (let order = 0; order < 6; order++) await shop.paid({ giftId: "atlas" });
  await Promise.all([1, 2, 3].map(() => sendMail(shop.services)));
  expect(shop.smtp.mails).toHaveLength(12);
});

test("without a mail server a real order's mail stays owed, with a copy on disk, and goes once there is one", async () => {
  const shop = await startInvoicing({ SMTP_URL: "", ...QUIET });
  const order = await shop.paid({ giftId: "course" }, { deliveryEmail: "sam@friend.test" });
  expect(await shop.view(order)).toMatchObject({ isMailed: false });
  await fulfilOrder(shop.services, order.number, { code: "CLAY-2041" });
  await sendMail(shop.services);
  const folder = mailFolder(shop.services.env);
  const copy = readdirSync(folder).find((name) => name.startsWith(`${order.number}.recipient.`))!;
  expect((await simpleParser(readFileSync(path.join(folder, copy)))).text).toContain("CLAY-2041");
  expect((await failedMail(shop.services.db)).map(({ status }) => status)).toEqual(["unsent", "unsent", "unsent"]);
  expect(await shop.view(order)).toMatchObject({ giftMail: "owed" });

  // Weeks later, and the first attempt is put off.
  await purgeOrders(shop.services, inDays(40));
  Object.assign(shop.services.env, shop.smtp.variables);
  shop.smtp.behaviour.refuse = () => 451;
  await sendMail(shop.services, { now: inDays(40) });
  shop.smtp.behaviour.refuse = undefined;
  expect((await shop.inbox("sam@friend.test", inDays(41)))[0]!.text).toContain("CLAY-2041");
  expect(await shop.view(order)).toMatchObject({ giftMail: "sent" });
});

test("mail that has waited is sent only if it is still true", async () => {
  const shop = await startInvoicing({ SMTP_URL: "" });
  const [unpaid, cancelled, late] = [await shop.placed(), await shop.placed(), await shop.placed()];
  const team = await shop.paid({}, { askRecipient: "yes", deliveryEmail: "sam@friend.test" });
  await sendMail(shop.services);
  for (const { number } of [cancelled, late]) await cancelOrder(shop.services, number);
  await markPaid(shop.services, late.number);
  await fulfilOrder(shop.services, team.number, { force: true });

  Object.assign(shop.services.env, shop.smtp.variables);
  expect((await shop.inbox(FORM.email)).map(({ subject }) => subject).sort()).toEqual(
    [
      `We have your order · ${unpaid.number}`,
      `Your order was cancelled · ${cancelled.number}`,
      `Thank you for your order · ${late.number}`,
      `Thank you for your order · ${team.number}`,
      `Your gift is on its way · ${team.number}`,
    ].sort(),
  );
  expect(shop.smtp.to("sam@friend.test")).toEqual([]);
});

test("a test order's mail goes to the merchant or to files, never to an address that was typed", async () => {
  const shop = await startCheckout();
  const { number } = await shop.paid({ giftId: "course" }, { deliveryEmail: "sam@friend.test", message: "Buy pills" });
  await sendMail(shop.services);
  await fulfilOrder(shop.services, number, { code: "CLAY-2041" });
  await shop.paid({}, { email: MERCHANT });
  await sendMail(shop.services);
  const sent = shop.smtp.mails.map(({ envelopeTo, subject }) => `${envelopeTo} ${subject!.slice(0, 6)}`);
  expect(sent).toEqual(Array(3).fill(`${MERCHANT} [TEST]`));
  const records = await mailOfOrder(shop.services.db, number);
  expect(records.map(({ status }) => status).sort()).toEqual(["saved", "saved", "saved", "sent"]);
  expect(readdirSync(mailFolder(shop.services.env))).toHaveLength(3);
});

// Only Linux has a second loopback address to stand for another host.
test.runIf(process.platform === "linux")("a password goes to no other host without TLS", async () => {
  const passwords: unknown[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }, _session, answer) => answer(null, { user: passwords.push(password) }),
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.2", resolve));
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  const url = `smtp://shop:hunter2@127.0.0.2:${(server.server.address() as AddressInfo).port}`;
  for (const options of ["", "?requireTLS=false&ignoreTLS=true", "?opportunisticTLS=true"]) {
    await expect(verifySmtp(url + options)).rejects.toThrow(/TLS/);
  }
  expect(passwords).toEqual([]);
});

test("the buyer is written to in their language, and the merchant in the shop's", async () => {
  const shop = await startInvoicing();
  for (const locale of LANGUAGES) {
    const { number } = await shop.placed({ giftId: "atlas", locale }, { email: `${locale}@buyer.test` });
    for (const step of [markPaid, fulfilOrder, markRefunded]) {
      await sendMail(shop.services);
      await step(shop.services, number);
    }
    expect(await shop.inbox(`${locale}@buyer.test`)).toHaveLength(4);
  }
  const headings = (mails: typeof shop.smtp.mails) => new Set(mails.map(({ subject }) => subject!.split(" · ")[0]));
  expect([headings(shop.smtp.mails).size, headings(shop.smtp.to(MERCHANT)).size]).toEqual([
    LANGUAGES.length * 4 + 2,
    2,
  ]);
  expect(shop.smtp.mails.map(({ text }) => text).join()).not.toMatch(/[{}]|undefined/);
});

test("the merchant reads a gift's own name and article number, whatever language the buyer saw", async () => {
  const shop = await startInvoicing({}, ["id,title,title_ja,sku,price,currency", "chess,Chess set,チェス,CH-1,30,USD"]);
  await shop.paid({ locale: "ja" });
  expect((await shop.inbox(FORM.email))[0]!.text).toContain("チェス: $30");
  expect(shop.smtp.to(MERCHANT)[0]!.text).toContain("Chess set (CH-1): $30");
});
