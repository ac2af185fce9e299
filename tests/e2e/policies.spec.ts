import { LANGUAGES } from "@/lib/contracts/language";
import { startModelServer } from "../support/model-server";
import { expect, expectAccessible, test } from "./fixtures";

const CHALLENGE = "/.well-known/openai-apps-challenge";

test("privacy, terms and support read in every language, and fit a phone", async ({ page, demo }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  for (const policy of ["privacy", "terms", "support"]) {
    const titles = new Set<string>();
    for (const language of LANGUAGES) {
      await page.goto(`${demo.url}/${policy}?lang=${language}`);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("main")).not.toContainText(/[{}]|undefined/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      titles.add(await page.getByRole("heading", { level: 1 }).innerText());
    }
    expect(titles.size).toBe(LANGUAGES.length);
    await expectAccessible(page);
  }
});

test("the privacy page gives real periods, and names no provider that is not in use", async ({ page, demo }) => {
  await page.goto(`${demo.url}/privacy`);
  await expect(page.locator("main")).toContainText("A shortlist is deleted 90 days after its last use");
  await expect(page.locator("main")).not.toContainText(/Stripe|language model|e-mail provider/);
});

test("the pages and the domain challenge follow the merchant's settings", async ({ page, request, ownServer }) => {
  const model = await startModelServer([]);
  const { url, run } = await ownServer(model.variables);
  expect((await request.get(url + CHALLENGE)).status()).toBe(404);
  await run("settings", "challengeToken", "abc-123");
  await run("settings", "contact", "hello@leaf.example");
  await run("settings", "returns", "<b>30 days</b>, {unused}");

  const challenge = await request.get(url + CHALLENGE);
  expect([await challenge.text(), challenge.headers()["content-type"]]).toEqual([
    "abc-123",
    "text/plain; charset=utf-8",
  ]);
  await page.goto(`${url}/terms`);
  await expect(page.getByText("<b>30 days</b>, {unused}")).toBeVisible();
  await expect(page.getByRole("link", { name: "hello@leaf.example" })).toHaveAttribute(
    "href",
    "mailto:hello@leaf.example",
  );
  await page.getByRole("link", { name: "Privacy" }).click();
  await expect(page.locator("main")).toContainText("the provider of the language model");
  await model.close();
});
