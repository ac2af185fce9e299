import { DomUtils } from "htmlparser2";
import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/contracts/language";
import { RATE_LIMITS } from "@/lib/platform/rate-limits";
import { BUYER, buy, formValues, openPage, press } from "../../support/buyer";
import { chessCatalog, startInstance } from "./rush";

async function startChessShop(variables: Record<string, string> = {}) {
  const server = await startInstance(variables);
  await server.importCsv(...chessCatalog(50));
  return server;
}

test("a plain HTTP client can order, and the page keeps its secrets", async () => {
  const server = await startChessShop({ LOG_LEVEL: "debug" });
  const { orderId, checkoutUrl } = await server.order();
  const form = await openPage(checkoutUrl);
  expect(form.headers.get("cache-control")).toContain("no-store");
  expect(form.html).toMatch(/<meta name="referrer" content="no-referrer".*<meta name="robots" content="noindex/s);
  for (const token of [...Object.keys(BUYER), "address-line2"])
    expect(form.html).toMatch(RegExp(`autocomplete="${token}"`, "i"));

  const message = "</textarea><script>alert(1)</script>\nsecond line";
  const refused = await press(form, "submit", { ...BUYER, name: '"><b>Ada', email: "ada", message });
  expect(refused.text).toContain("Enter one e-mail address");
  expect(formValues(refused)).toMatchObject({
    name: '"><b>Ada',
    email: "ada",
    city: "Portland",
    country: "US",
    message,
  });

  const clicks = await Promise.all([1, 2].map(() => press(refused, "submit", BUYER)));
  const [paid] = await Promise.all(clicks.map((page) => press(page, "pay")));
  expect(paid!.text).toContain(message);
  expect(paid!.html).not.toContain("<script>alert");
  for (const page of [paid!, await openPage(refused.url)]) expect(page.html).not.toMatch(/ada@buyer|Alder|Okafor/);

  const shown = JSON.parse((await server.run("orders", "show", orderId, "--json")).stdout);
  expect(shown).toMatchObject({ history: { length: 3 }, addresses: { length: 1 }, mail: { length: 2 } });
  expect(await server.callForError("create_gift_order", { giftId: "chess", quantity: 50 })).toMatch(/only 49 left/);
  expect(server.output.stdout + server.output.stderr).not.toMatch(new RegExp(`${orderId}|ada@buyer`));
});

test("the page speaks every language, and a changed price is confirmed again", async () => {
  const server = await startChessShop();
  const headings = new Set<string>();
  for (const locale of LANGUAGES) {
    const { checkoutUrl } = await server.order({ locale, quantity: 3 });
    const refused = await buy(checkoutUrl, { email: "", deliverOn: "2001-01-01", company: "x".repeat(101) });
    const testPayment = await buy(checkoutUrl, { askRecipient: "yes" });
    for (const page of [refused, testPayment, await press(testPayment, "pay")]) {
      expect(page.html).toContain(`<html lang="${locale}"`);
      expect(page.text).not.toMatch(/[{}]|undefined|problem_/);
      headings.add(DomUtils.textContent(DomUtils.getElementsByTagName("h1", page.document)));
    }
  }
  expect(headings.size).toBe(3 * LANGUAGES.length);

  const { orderId, checkoutUrl } = await server.order();
  const form = await openPage(checkoutUrl);
  await server.importCsv(...chessCatalog(50, 35));
  const again = await press(form, "submit", BUYER);
  expect(again.text).toMatch(/The price has changed.*Was \$30.*Total\$35/s);
  expect(await server.status(orderId)).toBe("pending");
  expect((await press(again, "submit")).text).toContain("Pay $35");
});

test("under shop checkout the link goes on to the shop, and keeps working", async () => {
  const server = await startChessShop({ CHECKOUT: "shop" });
  await server.run("settings", "url", "https://shop.example");
  const { orderId, checkoutUrl } = await server.order();
  for (const visit of [await openPage(checkoutUrl), await openPage(checkoutUrl)]) {
    expect(visit.location).toMatch(/^https:\/\/shop\.example\/\?utm_source=giftgenius/);
  }
  expect(await server.status(orderId)).toBe("handed_off");
});

test("bad requests get a clear refusal, and too many are told how long to wait", async () => {
  const server = await startChessShop({ RATE_LIMIT: "on", PUBLIC_URL: "https://gifts.example.com" });
  const { orderId } = await server.order();
  const checkoutUrl = `${server.url}/orders/${orderId}`;
  for (const path of [`orders/${"0".repeat(32)}`, "orders/%00", `gift/${orderId}`]) {
    expect((await openPage(`${server.url}/${path}`)).status).toBe(404);
  }
  const post = (action: string, body: string, type = "application/json") =>
    openPage(`${checkoutUrl}/${action}`, { method: "POST", body, headers: { "content-type": type } });
  expect((await post("refund", "")).status).toBe(404);
  expect((await post("submit", "x".repeat(300_000))).status).toBe(413);
  expect((await post("submit", '{"name":"\u0000"}')).text).toContain("Please check the marked fields");
  expect((await post("submit", "name=%00%ff", "multipart/form-data")).text).toContain("Please check the marked fields");
  await post("pay", "");
  expect(await server.status(orderId)).toBe("pending");

  for (let attempt = 0; attempt < RATE_LIMITS.order.points; attempt++) {
    await fetch(`${checkoutUrl}/cancel`, { method: "POST", redirect: "manual" });
  }
  const limited = await buy(checkoutUrl);
  expect(limited.status).toBe(429);
  expect(limited.text).toContain(`Wait ${limited.headers.get("retry-after")} seconds`);
  const another = { method: "POST", headers: { "x-forwarded-for": "203.0.113.2" } };
  expect((await openPage(`${checkoutUrl}/submit`, another)).status, "another buyer behind the tunnel").toBe(200);
});
