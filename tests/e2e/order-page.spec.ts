import type { Page } from "@playwright/test";
import type { OrderSummary } from "@/lib/contracts/order";
import { BUYER } from "../support/buyer";
import { connect } from "../support/client";
import type { TestServer } from "../support/server";
import { startStripe } from "../support/stripe";
import { expect, expectAccessible, test } from "./fixtures";
import { fillIn } from "./order-support";

const ZONES = [
  { countries: ["US"], price: 5, workingDays: 2 },
  { countries: ["*"], price: 12.5, workingDays: 8 },
];

async function orderChess(server: TestServer, args: object = {}) {
  await server.importCsv("id,title,price,currency,stock", "chess,Chess board game,30,USD,5");
  await server.run("settings", "zones", JSON.stringify(ZONES));
  const { call } = await connect(`${server.url}/mcp`);
  return call<OrderSummary>("create_gift_order", { giftId: "chess", ...args });
}

async function expectWellMade(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the total follows the country, and a wrong field loses nothing", async ({ page, ownServer }) => {
    const server = await ownServer({ CHECKOUT: "test" });
    await server.run("settings", "taxIncluded", "yes");
    await page.goto((await orderChess(server)).checkoutUrl);
    const totals = page.locator("dl:visible");
    await expect(totals).toHaveText(/Depends on the country.*Total before shipping\$30/);
    await expect(page.getByText("Prices include tax.")).toBeVisible();
    await page.getByLabel("Country").selectOption("FR");
    await expect(totals).toHaveText(/\$12\.50Total\$42\.50/);

    await fillIn(page, { ...BUYER, email: "ada" });
    await expect(totals).toHaveText(/\$5Total\$35/);
    await page.getByRole("button", { name: "Continue to test payment" }).click();
    await expect(page.getByLabel("Your e-mail address")).toHaveAccessibleDescription(/Enter one e-mail address/);
    await expect(page.getByLabel("Street and number")).toHaveValue(BUYER["address-line1"]);
    await page.getByLabel("Your e-mail address").fill(BUYER.email);
    await page.keyboard.press("Enter");

    await expect(page.getByRole("button", { name: "Pay $35" })).toBeVisible();
    await page.getByRole("button", { name: "Decline" }).click();
    await expect(page.getByText("The payment was declined")).toBeVisible();
    await page.getByRole("button", { name: "Start this order again" }).click();
    await expect(page.getByRole("heading", { name: "Complete your order" })).toBeVisible();
  });
});

test.describe("on a phone, in the dark", () => {
  test.use({ viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("a buyer who has no address gets a link, on which the recipient sees no price", async ({ page, ownServer }) => {
    const server = await ownServer({ CHECKOUT: "test" });
    const message = `<img src=x onerror="alert(1)">\n${"Long".repeat(40)}`;
    const order = await orderChess(server, { message });
    await page.goto(order.checkoutUrl);
    await expectWellMade(page);
    await page.getByLabel("I don’t know the address").check();
    await expect(page.getByLabel("Street and number")).toBeHidden();
    await fillIn(page, { name: BUYER.name, email: BUYER.email, country: "US" });
    await page.getByRole("button", { name: "Continue to test payment" }).dblclick();
    await page.getByRole("button", { name: "Pay $35" }).click();
    await expect(page.getByRole("heading", { name: "your order is paid" })).toBeVisible();
    await expectWellMade(page);

    await page.getByRole("link", { name: /\/gift\// }).click();
    await expect(page.getByRole("heading", { name: "Ada Okafor has a gift for you" })).toBeVisible();
    await expect(page.locator("blockquote")).toHaveText(message);
    expect(await page.content()).not.toMatch(new RegExp(`Chess|USD|ada@buyer|${order.orderId}`));
    await expectWellMade(page);
    const { email, ...address } = { ...BUYER, name: "Sam Reyes" };
    await fillIn(page, address);
    await page.getByRole("button", { name: "Send my address" }).click();
    await expect(page.getByRole("heading", { name: "the shop has your address" })).toBeVisible();
    expect((await server.run("orders", "show", order.number)).stdout).toContain("Sam Reyes, 12 Alder Street");
  });
});

test("the form leads to Stripe's page, without giving the order's address away, and back", async ({
  page,
  ownServer,
}) => {
  const stripe = await startStripe();
  try {
    await page.goto((await orderChess(await ownServer(stripe.variables))).checkoutUrl);
    await fillIn(page, BUYER);
    const arrival = page.waitForRequest(/\/pay\/cs_/);
    await page.getByRole("button", { name: "Continue to payment" }).click();
    expect(await (await arrival).allHeaders()).not.toHaveProperty("referer");
    await page.getByRole("button", { name: "Pay", exact: true }).click();
    await expect(page.getByRole("heading", { name: "your order is paid" })).toBeVisible();
    expect(stripe.sessions).toMatchObject([{ amount_total: 3500 }]);
  } finally {
    stripe.close();
  }
});
