import type { Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import type { OrderSummary } from "@/lib/contracts/order";
import { BUYER, openPage, press } from "../support/buyer";
import { connect } from "../support/client";
import { ADMIN } from "../support/console";
import { scratchFile } from "../support/scratch";
import { startServer, type TestServer } from "../support/server";
import { expect, expectAccessible, test } from "./fixtures";
import { fillIn } from "./order-support";
import { button, say, widget } from "./preview-page";

const CATALOG = [
  "id,variant_id,options,title,description,price,currency,stock,category,image",
  "necklace,,,Name Necklace,A silver necklace that spells a name.,40,EUR,5,Jewellery,",
  "scarf,red,Colour=Red,Wool scarf,Soft lambswool for cold days.,30,EUR,20,Scarves,",
  "scarf,blue,Colour=Blue,Wool scarf,,30,EUR,20,Scarves,",
  "silk,green,Colour=Green,Silk scarf,Light and hand-rolled.,25,EUR,2,Scarves,",
  "silk,gold,Colour=Gold,Silk scarf,,25,EUR,2,Scarves,",
  "cashmere,,,Cashmere scarf,The softest.,90,EUR,2,Scarves,",
].join("\n");
const SETTINGS = {
  zones: '[{"countries":["US","DE"],"price":4.9,"workingDays":3}]',
  legalDetails: "Nord Goods GmbH\nHafenstr. 5, 20457 Hamburg\nVAT DE123456789",
  paymentInstructions: "IBAN DE00 1234 5678 9000",
  taxIncluded: "yes",
  taxRate: "19",
};
const MUNICH = {
  country: "DE",
  "address-line1": "Kaufingerstr. 1",
  "address-level2": "München",
  "postal-code": "80331",
};

let server: TestServer;

test.use({ viewport: { width: 360, height: 740 } });
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  server = await startServer({ ...ADMIN, CHECKOUT: "invoice" });
  await server.run("import", scratchFile("catalog.csv", CATALOG));
  for (const setting of Object.entries(SETTINGS)) await server.run("settings", ...setting);
});
test.afterAll(() => server.close());

const order = async (input: Record<string, unknown>) =>
  (await connect(`${server.url}/mcp`)).call<OrderSummary>("create_gift_order", input);
const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first().click();
const giftLink = async (page: Page) =>
  (await page
    .getByRole("link", { name: /\/gift\// })
    .first()
    .textContent())!;

async function expectWellMade(page: Page, shows: string | RegExp) {
  await expect(page.locator("main")).toContainText(shows);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(360);
  await expectAccessible(page);
}

async function openConsole(page: Page, path: string) {
  await page.request.post(`${server.url}/admin/sign-in/check`, {
    form: { password: ADMIN.ADMIN_PASSWORD },
    headers: { origin: server.url },
  });
  await page.goto(server.url + path, { waitUntil: "networkidle" });
}

async function exported(page: Page, search: string): Promise<Record<string, string>[]> {
  const file = await page.request.get(`${server.url}/admin/orders/export?search=${search}`);
  return parse(await file.text(), { columns: true, bom: true });
}

test("an engraved gift goes from the console's suggestion to a card, an order and the export", async ({ page }) => {
  await openConsole(page, "/admin");
  await follow(page, /1 product looks personalised/);
  await page.waitForLoadState("networkidle");
  await page.getByLabel("Name Necklace").check();
  await page.getByLabel("What the buyer must supply").fill("Name (8); Date?");
  await expectWellMade(page, "These look personalised");
  await button(page, "Save").click();
  await expect(page.getByText("No other product looks personalised")).toBeVisible();

  await page.goto(server.url);
  await say(page, "A necklace for my sister, up to 50 euros");
  const card = widget(page, 0);
  await card
    .getByRole("button", { name: /View details.*Name Necklace|Name Necklace/ })
    .first()
    .click();
  await button(card, "Order").click();
  await expect(card.getByText("Fill this in first.")).toBeVisible();
  await card.getByLabel("Name (up to 8 characters)").fill("<i>Zoe");
  await button(card, "Order").click();
  const opening = page.waitForEvent("popup");
  await button(card, "Continue to checkout").click();

  const checkout = await opening;
  await checkout.setViewportSize({ width: 360, height: 740 });
  await expect(checkout.getByLabel("Name", { exact: true })).toHaveValue("<i>Zoe");
  await fillIn(checkout, { ...BUYER, email: "ａｄａ＠müller.test" });
  await expectWellMade(checkout, "Personalise it");
  await button(checkout, "Order and pay by invoice").click();
  await follow(checkout, "Check or change the details");
  await expect(checkout.getByLabel("Your e-mail address")).toHaveAttribute("value", "ada@müller.test");
  await checkout.getByLabel("Name", { exact: true }).fill("<i>Zoë");
  await expectWellMade(checkout, "Where it goes");
  await button(checkout, "Save the changes").click();
  await expectWellMade(checkout, /Your changes are saved.*Name: <i>Zoë/s);
  expect(await exported(page, "müller")).toMatchObject([{ personalisation: "Name: <i>Zoë" }]);

  const stranger = await openPage(`${checkout.url().split("?")[0]}/details`);
  expect([stranger.text, stranger.html]).toEqual([
    expect.stringContaining("only for the buyer"),
    expect.not.stringContaining("Alder"),
  ]);
});

test("a recipient swaps a gift without seeing a price, and the buyer and the shop see it", async ({ page }) => {
  const { checkoutUrl, number } = await order({ giftId: "scarf", variantId: "red", message: "Stay warm!" });
  await page.goto(checkoutUrl);
  await page.getByLabel("they may swap it").check();
  await fillIn(page, BUYER);
  await button(page, "Order and pay by invoice").click();
  await expectWellMade(page, "Tick this to let the recipient choose.");
  await page.getByLabel("a cheaper choice is not refunded").check();
  await button(page, "Order and pay by invoice").click();
  await expect(page.getByText("your order is placed")).toBeVisible();
  await server.run("orders", "paid", number);
  await page.reload();

  await page.goto(await giftLink(page));
  await page.getByLabel("Silk scarf").check();
  await expectWellMade(page, "Stay warm!");
  expect(await page.content()).not.toMatch(/€|Cashmere|Alder/);
  await page.getByRole("combobox").selectOption("gold");
  await button(page, "Confirm my gift").click();
  await expectWellMade(page, /the shop has your choice.*Silk scarf · Colour: Gold/s);

  await page.goto(checkoutUrl);
  await expectWellMade(page, "Silk scarf · Colour: Gold");
  expect((await server.run("orders", "show", number)).stdout).toContain("Silk scarf · Colour: Gold");
});

test("a team of 12 is invoiced, mends a typo and is shipped", async ({ page }) => {
  const { checkoutUrl, number } = await order({ giftId: "scarf", quantity: 12, recipientPicks: "variant" });
  await page.goto(checkoutUrl);
  await fillIn(page, { name: BUYER.name, email: BUYER.email, country: "DE", organization: "Birch Ltd" });
  await page.getByLabel("a cheaper choice is not refunded").check();
  await page.getByLabel("or there are several").check();
  await page.getByLabel("Your order reference").fill("PO-77");
  await page.getByLabel("Billing address").fill("1 Ledger Row\nLeeds LS1 4AP");
  await button(page, "Order and pay by invoice").click();
  await expectWellMade(page, "12 addresses still to come");
  await follow(page, /Invoice INV-/);
  await expectWellMade(
    page,
    /DE123456789.*Birch Ltd.*1 Ledger Row.*Due date.*PO-77.*€30\.00.*19%€66\.87.*€418\.80.*IBAN/s,
  );

  await openConsole(page, `/admin/orders/${number}`);
  await button(page, "Mark as paid").click();
  await expect(page.getByText("12 addresses missing")).toBeVisible();
  await page.goto(checkoutUrl);
  const link = await giftLink(page);

  await page.goto(link);
  await page.getByLabel("Your choice").selectOption("blue");
  await fillIn(page, { name: "Kim Weber", ...MUNICH, "address-line1": "Kaufinerstr. 1" });
  await expectWellMade(page, "Birch Ltd has a gift for you");
  await button(page, "Confirm my gift").click();
  await expectWellMade(page, /Kaufinerstr\. 1\s80331 München/);
  await page.goto(link);
  await page.getByText("Change something").click();
  await fillIn(page, MUNICH);
  await button(page, "Save the changes").click();
  await expect(page.getByText("Kaufingerstr. 1")).toBeVisible();
  for (let count = 2; count <= 12; count++) {
    await press(await openPage(link), "send", { name: `Colleague ${count}`, ...MUNICH, "variant.0.scarf": "red" });
  }
  await page.goto(checkoutUrl);
  await expectWellMade(page, /12 of 12.*Kim Weber.*Blue.*Colleague 12/s);

  await openConsole(page, "/admin/orders?search=weber");
  await expectWellMade(page, "For Kim Weber");
  await follow(page, number);
  await follow(page, "Change parcel 2");
  await page.waitForLoadState("networkidle");
  await page.getByLabel("Town or city").fill("Augsburg");
  await expectWellMade(page, "Pack what each parcel lists");
  await page.locator("#parcel-2").getByRole("button", { name: "Save" }).first().click();
  await expect(page.getByText("80331 Augsburg")).toBeVisible();
  await page.waitForLoadState("networkidle");
  for (const [index, field] of (await page.getByLabel("Tracking number or link:").all()).entries())
    await field.fill(`DHL-${index + 1}`);
  await button(page, "Mark as fulfilled").click();
  await expect(page.getByText("DHL-12")).toBeVisible();

  const rows = await exported(page, number);
  expect(rows.map(({ quantity, tracking }) => `${quantity} ${tracking}`)).toEqual(
    Array.from({ length: 12 }, (_, index) => `1 DHL-${index + 1}`),
  );
  expect(rows[0]).toMatchObject({ ship_name: "Kim Weber", ship_line1: "Kaufingerstr. 1", options: "Colour: Blue" });
});
