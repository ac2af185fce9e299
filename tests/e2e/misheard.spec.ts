import type { FrameLocator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { BROTHER, button, cardsIn, heading, say, widget } from "./preview-page";

const chips = (frame: FrameLocator) => frame.getByRole("group", { name: "Your request" });

/** Says something that brings a new widget, and gives that widget. */
async function ask(page: Page, message: string) {
  const place = await page.locator("iframe").count();
  await say(page, message);
  return widget(page, place);
}

test("in chat, a date, a floor, a team and a gift's number are each heard as what they are", async ({ page, demo }) => {
  const day = new Date(Date.now() + 40 * 86_400_000).toLocaleDateString("en-US", { month: "long", day: "numeric" });
  await page.goto(demo.url);
  let cards = await ask(page, `${BROTHER}, must arrive by ${day}`);
  await expect(chips(cards)).toContainText(/Up to \$50.*Arrives by/);
  await expect(cards.getByRole("listitem").first()).toContainText("Arrives by");
  const titles = (await cardsIn(cards)).map(({ title }) => title);
  await expect((await ask(page, "compare 1, 2 and 3")).getByRole("columnheader")).toContainText(titles.slice(0, 3));

  cards = await ask(page, "he already has the first one");
  expect((await cardsIn(cards)).map(({ title }) => title)).not.toContain(titles[0]);
  cards = await ask(page, "something more expensive, and no card games");
  await expect(chips(cards)).toContainText(/\$\d+ – \$50.*No card games/);
  // That floor follows the cards before it, and may be above every board game.
  cards = await ask(page, "at least $30");
  await expect(chips(cards)).toContainText(/\$30.*No card games/);
  expect((await cardsIn(cards)).map(({ title }) => title).join()).toContain("Board Game");
  await expect(chips(await ask(page, "at least $60"))).toContainText("At least $60");
  await expect(chips(await ask(page, "6 people, $300 in total, by Christmas"))).toContainText(
    /Up to \$50.*6 gifts.*Arrives by Dec 24/,
  );
});

const PICTURE = "https://cdn.shopify.com/ring.jpg";
const JEWELLER = [
  "id,title,description,price,was_price,currency,category,image,options,category_fr,options_fr",
  `moon,Moon ring,Sterling silver. 2 mm wide.,40,55,USD,Rings,${PICTURE},Colour=White,Bagues,Colour=Couleur; White=Blanc; Red=Rouge`,
  "moon,,,89,,USD,,,Colour=Red,,",
  "sun,Sun ring,Solid brass. 5 mm wide.,30,,USD,Rings,,,Bagues,",
  "star,Star necklace,On a fine chain.,35,,USD,Necklaces,,,Colliers,",
];

test("a jeweller's finder asks for kinds, speaks of the chosen variant and keeps its place", async ({
  page,
  ownServer,
  watch,
}) => {
  const server = await ownServer();
  await server.importCsv(...JEWELLER);
  await page.setViewportSize({ width: 360, height: 400 });
  await page.goto(`${server.url}/embed`);
  const finder = widget(page, 0);
  await button(finder, "Next").click();
  await expect(finder.getByRole("checkbox")).toHaveCount(2);
  await expect(finder.getByRole("group", { name: "Kind of gift" })).toContainText(/Ring.*Necklace/);
  await button(finder, "Previous").click();
  await finder.getByLabel("Age (optional)").fill("30");
  await finder.getByLabel("Describe them in your own words").fill("a ring for my aunt, up to €5");
  await button(finder, "Show ideas").click();
  await expect(chips(finder)).toContainText("Age 30");
  await expect(finder.getByText(/A higher budget would add 2 more from €/)).toBeVisible();
  await button(finder, "Edit: Up to €5").click();
  await finder.getByLabel("A wish, a limit").fill("up to €60");
  await button(finder, "Apply").click();
  await expect(finder.locator("s")).toContainText("$55");
  await expect.poll(() => watch.outsideRequests).toContain(`${PICTURE}?width=500`);

  for (const title of ["Moon ring", "Sun ring"]) await finder.getByLabel(`Compare: ${title}`).check();
  await button(finder, "Compare 2").click();
  await expect(finder.getByRole("table")).toContainText(/≈ €.*Materials.*sterling silver.*2 mm/);
  await button(finder, "Back").click();

  const moon = button(finder, "View details: Moon ring");
  await moon.click();
  await finder.getByRole("radio", { name: "Red" }).check();
  await expect(finder.getByText("This is over your budget.")).toBeVisible();
  await button(finder, "Order").click();
  await expect(heading(finder, "Your order")).toBeVisible();
  await button(finder, /^Shortlist/).click();
  await expect(finder.getByText("Nothing saved yet")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(heading(finder, "Your order")).toBeVisible();
  await button(finder, "Back").click();
  await expect(finder.getByRole("radio", { name: "Red" })).toBeChecked();
  await button(finder, "Back").click();
  await expect(moon).toBeInViewport();

  await page.setViewportSize({ width: 800, height: 800 });
  await page.goto(`${server.url}/embed?lang=fr`);
  await finder.getByRole("textbox").first().fill("pour ma mère");
  await button(finder, "Voir des idées").click();
  await finder.getByLabel("Catégorie").selectOption({ label: "Bagues" });
  await expect(finder.getByText("Star necklace", { exact: true })).toBeHidden();
  await button(finder, /: Moon ring$/)
    .filter({ hasText: "Voir le détail" })
    .click();
  await expect(finder.getByRole("group", { name: "Couleur" })).toContainText("Blanc");
  await button(finder, "Commander").click();
  await expect(finder.getByRole("listitem")).toContainText(/Couleur.*Blanc/);
  watch.outsideRequests = watch.outsideRequests.filter((address) => !address.startsWith(PICTURE));
});
