import type { Page } from "@playwright/test";
import { LANGUAGES } from "@/lib/contracts/language";
import type { OrderSummary } from "@/lib/contracts/order";
import { buy } from "../support/buyer";
import { connect } from "../support/client";
import { ADMIN } from "../support/console";
import { scratchFile } from "../support/scratch";
import { COLOUR_RULES } from "./accessibility";
import { expect, expectAccessible, test } from "./fixtures";

const SHOPIFY_FILE = [
  "Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Requires Shipping,Status",
  "oak-chess,Oak chess set,<p>Hand-turned pieces.</p>,Nord,Game,,true,Title,Default Title,shopify,4,deny,48.00,true,active",
  "the-fjord,The Fjord,<p>Our best seller.</p>,Nord,,,true,Title,Default Title,shopify,9,deny,24.00,true,active",
  "odd,<img src=x onerror=alert(1)> Mug,,Nord,Mug,,true,Title,Default Title,,,deny,0.00,true,active",
].join("\n");

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first().click();
const follow = (page: Page, name: string) => page.getByRole("link", { name }).first().click();
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

/** Waits out an import, and then for the page's scripts, since some controls do nothing without them. */
async function arrive(page: Page, title: string | RegExp) {
  await expect(heading(page)).toHaveText(title, { timeout: 180_000 });
  await page.waitForLoadState("networkidle");
}

async function signIn(page: Page, url: string) {
  await page.goto(url);
  await page.locator("[name=password]").fill(ADMIN.ADMIN_PASSWORD);
  await page.keyboard.press("Enter");
  await page.waitForURL(url, { waitUntil: "networkidle" });
}

async function expectFitForAPhone(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(360);
  await expectAccessible(page);
}

/** Runs in the page. A control that leaves its column may fit the screen in one font, and not in the next. */
function measure() {
  const controls = [...document.querySelectorAll<HTMLInputElement>("label + input, label + select")];
  const overflowing = controls.filter(({ offsetWidth, parentElement }) => offsetWidth > parentElement!.offsetWidth);
  return {
    // Whether each shows. A locator would first send every new page its own large script.
    titles: [...document.querySelectorAll("h1")].map(
      (title) => title.offsetWidth * title.offsetHeight > 0 && title.checkVisibility({ visibilityProperty: true }),
    ),
    width: document.documentElement.scrollWidth,
    overflowing: overflowing.map(({ name }) => name),
  };
}

test.use({ viewport: { width: 360, height: 740 } });
test.slow();

test("a merchant goes from the demo to a fulfilled order without a terminal", async ({ page, ownServer }) => {
  const server = await ownServer(ADMIN);
  const { call } = await connect(`${server.url}/mcp`);
  const shown = async (interest: string) =>
    (await call("recommend_gifts", { segments: [interest] })).items.map(({ id }) => id);

  await test.step("signs in", async () => {
    await page.goto(`${server.url}/admin`, { waitUntil: "networkidle" });
    await page.getByLabel("Password").fill("a guess");
    await press(page, "Sign in");
    await expect(page.getByText("That is not the password")).toBeVisible();
    await expectFitForAPhone(page);
    await page.getByLabel("Password").fill(ADMIN.ADMIN_PASSWORD);
    await press(page, "Sign in");
    await arrive(page, /Welcome/);
    await expect(page.getByRole("group", { name: "Connector URL" })).toContainText(`${server.url}/mcp`);
  });

  await test.step("uploads a Shopify file, and confirms", async () => {
    await page.getByLabel("Choose or drop a file").setInputFiles(scratchFile("products_export.csv", SHOPIFY_FILE));
    await press(page, "Upload and check");
    await arrive(page, "One question first");
    await expectFitForAPhone(page);
    await page.getByLabel("Currency of the prices").selectOption("EUR");
    await press(page, "Check again");
    await arrive(page, "What would change");
    await expect(page.getByText("3 products: 2 for sale")).toBeVisible();
    await expectFitForAPhone(page);
    expect(await shown("chess")).not.toContain("oak-chess");
    await press(page, "Confirm import");
    await arrive(page, "Your products are live");
    await expect.poll(() => shown("chess")).toEqual(["oak-chess"]);
    await page.goBack({ waitUntil: "networkidle" });
    await press(page, "Confirm import");
    await arrive(page, "Your products are live");
    await expect(page.getByRole("heading", { name: "How common requests fare" })).toBeVisible();
  });

  await test.step("turns an answer into a guide, which then leads and has a page", async () => {
    const report = page.url();
    await page.goto(`${server.url}/admin/try?interests=chess`);
    await follow(page, "Turn this into a guide");
    await arrive(page, "New guide");
    await page.getByLabel("Find a product to add").fill("fjo");
    await press(page, "Add: The Fjord");
    await press(page, "Move up: The Fjord");
    await expectFitForAPhone(page);
    await press(page, "Save");
    await arrive(page, "Guides");
    expect(await shown("chess")).toEqual(["the-fjord", "oak-chess"]);
    await page.goto(`${server.url}/guides/chess`);
    await expect(page.getByRole("listitem")).toHaveText([/The Fjord/, /Oak chess set/]);
    await expectFitForAPhone(page);
    await follow(page, "The Fjord");
    await expect(page.frameLocator("iframe").getByRole("heading", { name: "The Fjord" })).toBeVisible();
    await page.goto(report);
  });

  await test.step("corrects a product, and recommend_gifts follows", async () => {
    expect(await shown("coffee")).toEqual([]);
    await follow(page, "See the catalog");
    await follow(page, "The Fjord");
    await arrive(page, "The Fjord");
    await page.getByLabel("Interests").selectOption("coffee");
    await press(page, "Save");
    await expect(page.getByText("You chose this")).toBeVisible();
    expect(await shown("coffee")).toEqual(["the-fjord"]);
  });

  await test.step("marks an order paid, and fulfils it", async () => {
    const { orderId, number, checkoutUrl } = await call<OrderSummary>("create_gift_order", { giftId: "the-fjord" });
    await buy(checkoutUrl);
    await follow(page, "Orders");
    await arrive(page, "Orders");
    await expectFitForAPhone(page);
    await follow(page, number);
    await press(page, "Mark as paid");
    await page.getByLabel("Tracking number or link").fill("1Z 999");
    await expectFitForAPhone(page);
    await press(page, "Mark as fulfilled");
    await expect(page.getByRole("definition").filter({ hasText: "1Z 999" })).toBeVisible();
    expect(await call("get_order_status", { orderId })).toMatchObject({ status: "fulfilled" });
  });

  await test.step("sees an unserved request under unmet demand", async () => {
    await call("recommend_gifts", { segments: ["fishing"], budget: { max: 40, currency: "EUR" } });
    await follow(page, "Insights");
    const unmet = page.locator("section", { has: page.getByRole("heading", { name: "Unmet demand" }) });
    await expect(unmet.getByRole("listitem").filter({ hasText: "Fishing" })).toContainText("€30 – €50 × 1");
    await expect(page.getByRole("listitem").filter({ hasText: "Paid or handed off" })).toHaveText(/ 1$/);
    await expectFitForAPhone(page);
  });
});

test("zones are edited as rows, and a refusal loses nothing that was typed", async ({ page, ownServer }) => {
  const server = await ownServer(ADMIN);
  await signIn(page, `${server.url}/admin/settings/shipping`);
  await press(page, "Add a zone");
  await page.getByLabel("Price per parcel (USD)").fill("4,50");
  await page.getByLabel("Working days").fill("3");
  await press(page, "Save");
  await expect(page.getByText("Zone 1 needs at least one country")).toBeVisible();
  for (const label of ["France", "Japan", "Spain"]) await page.getByLabel("Countries").selectOption({ label });
  await press(page, "Remove: Japan");
  await expectFitForAPhone(page);
  await press(page, "Save");
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  const zones = JSON.parse((await server.run("settings", "zones")).stdout);
  expect(zones).toEqual([{ countries: ["FR", "ES"], price: 4.5, workingDays: 3 }]);
});

test("a selection is hidden at once", async ({ page, ownServer }) => {
  const server = await ownServer(ADMIN);
  await signIn(page, `${server.url}/admin/catalog?interest=coffee`);
  await page.getByLabel("Select all").check();
  await page.getByRole("button", { name: "Correct selection" }).click();
  await page.getByLabel("Change the visibility").check();
  await expectFitForAPhone(page);
  await press(page, "Save");
  await expect(page.getByText("Recommendations follow this")).toBeVisible();
  const { call } = await connect(`${server.url}/mcp`);
  expect((await call("recommend_gifts", { segments: ["coffee"] })).meta.unmatched).toEqual(["coffee"]);
});

test("every screen fits a phone in every language, and is accessible in light and dark", async ({
  page,
  ownServer,
}) => {
  const { url } = await ownServer(ADMIN);
  const screens = [
    ...[
      "",
      "/catalog",
      "/catalog/gift?id=roasted-nut-tin",
      "/catalog/import",
      "/try?interests=coffee&max=25&quantity=2",
    ],
    ...["/orders", "/orders/mail", "/insights", "/guides", "/settings"],
    ...["checkout", "shipping", "currency", "feed", "access"].map((tab) => `/settings/${tab}`),
  ];
  await signIn(page, `${url}/admin`);
  for (const language of LANGUAGES.toReversed()) {
    await page.goto(`${url}/admin/orders`, { waitUntil: "networkidle" });
    await page.getByRole("contentinfo").getByRole("combobox").selectOption(language);
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
    for (const screen of screens) {
      await page.goto(`${url}/admin${screen}`);
      const measured = await page.evaluate(measure);
      expect(measured, `${language} ${screen}`).toEqual({ titles: [true], width: 360, overflowing: [] });
      if (language !== "en") continue;
      await expectAccessible(page);
      await page.emulateMedia({ colorScheme: "dark" });
      await expectAccessible(page, COLOUR_RULES);
      await page.emulateMedia({ colorScheme: "light" });
    }
  }
});
