import type { FrameLocator, Page } from "@playwright/test";
import { siteSnippet } from "@/components/embed/snippet";
import { serveOnLoopback } from "../support/loopback";
import { startModelServer } from "../support/model-server";
import { expect, test } from "./fixtures";
import { BROTHER, button, cardsIn, heading, say, widget } from "./preview-page";

const chips = (frame: FrameLocator) => frame.getByRole("group", { name: "Your request" });

async function describe(finder: FrameLocator, words: string) {
  await finder.getByLabel("Describe them in your own words").fill(words);
  await button(finder, "Show ideas").press("Enter");
  return cardsIn(finder);
}

async function openFinder(page: Page, url: string) {
  await page.goto(`${url}/embed`);
  return widget(page, 0);
}

test("a description becomes chips that can be edited and removed, and its wishes reach the order", async ({
  page,
  demo,
}) => {
  const finder = await openFinder(page, demo.url);
  await describe(finder, "My brother loves football, no nuts, lives in Canada, up to $30, in 30 days, wears size 10");
  await expect(chips(finder)).toContainText(/brother.*football.*Up to \$30.*Arrives by.*Ship to Canada.*No .*nuts/i);
  await expect(finder.getByText("Not understood: “size 10”.")).toBeVisible();

  await button(finder, "Edit: Up to $30").click();
  await finder.getByLabel("A wish, a limit").fill("up to $29");
  await button(finder, "Apply").click();
  await expect(finder.getByLabel("Max price (USD)")).toHaveValue("29");
  await button(finder, /^Remove: No .*nuts/).click();
  await expect(chips(finder)).not.toContainText("nuts");

  await button(finder, "View details: Hand-Stitched Match Football").click();
  await button(finder, "Order").click();
  await expect(finder.getByRole("alert")).toHaveText("Choose an option first.");
  await finder.getByRole("radio", { name: "5", exact: true }).check();
  await expect(finder.getByText("This is over your budget.")).toBeVisible();
  const day = await finder.getByLabel("Deliver on").inputValue();
  await button(finder, "Order").click();
  const opened = page.waitForEvent("popup");
  await button(finder, "Continue to checkout").click();
  const checkout = await opened;
  await expect(checkout.locator("[name=country]")).toHaveValue("CA");
  await expect(checkout.locator("[name=deliverOn]")).toHaveValue(day);
  expect(day).not.toBe("");
});

test("the finder and the preview search and pick with a model, and the server ranks when it fails", async ({
  page,
  ownServer,
}) => {
  const model = await startModelServer(({ messages }) => {
    const last = messages.at(-1)!;
    if (last.content.includes("chess")) return { status: 400 };
    if (last.role === "user") return { calls: [{ name: "search_gifts", arguments: { segments: ["football_fan"] } }] };
    const searchId = /searchId\W+(\w+)/.exec(last.content)?.[1];
    if (messages.filter(({ role }) => role === "tool").length > 1) return { text: "Done." };
    const picks = [{ giftId: "soccer-ball", reason: "For his Sunday matches." }];
    return { calls: [{ name: "recommend_gifts", arguments: { segments: ["football_fan"], searchId, picks } }] };
  });
  try {
    const { url } = await ownServer(model.variables);
    const finder = await openFinder(page, url);
    await expect(finder.getByText("An AI model reads this")).toBeVisible();
    expect(await describe(finder, "He plays on Sundays. No alcohol.")).toHaveLength(1);
    await expect(finder.getByText("For his Sunday matches.")).toBeVisible();
    await button(finder, "New search").click();
    expect((await describe(finder, "She loves chess")).map(({ title }) => title).join()).toContain("Chess");
    await expect(chips(finder)).toContainText("No alcohol");

    await page.goto(url);
    await say(page, "He plays on Sundays");
    await expect(widget(page, 0).getByText("For his Sunday matches.")).toBeVisible();
    await expect(page.getByRole("log")).toHaveText(/^He plays on Sundays\s*Done\.\s*Cheaper/);
    await expect(page.locator("iframe")).toHaveCount(1);
  } finally {
    await model.close();
  }
});

test("the chat says what it did not do, and the wizard keeps its answers and an allergy", async ({ page, demo }) => {
  await page.goto(demo.url);
  await say(page, `${BROTHER}. He is allergic to nuts.`);
  const cards = widget(page, 0);
  await cardsIn(cards);
  for (const [message, answer] of [
    ["he wears size 10", "Not understood: “size 10”"],
    ["now for Sam, who likes yoga", "someone new, so I changed nothing"],
    ["order the first and the second one", "one gift at a time"],
    ["save the first one for Dad", "I saved nothing"],
  ] as const) {
    await say(page, message);
    await expect(page.getByRole("log")).toContainText(answer);
  }
  await say(page, "only board games, at least $40, he lives in Canada, in 30 days");
  await expect(chips(widget(page, 1))).toContainText(/Only: board games.*\$40 – \$50.*Arrives by.*Canada/);

  await button(cards, "Help me choose").click();
  await expect(cards.getByRole("radio", { name: "Brother" })).toBeChecked();
  await button(cards, "Next").click();
  await cards.getByLabel("Something else").fill("snacks");
  await button(cards, "Back").click();
  await button(cards, "Help me choose").click();
  await expect(cards.getByLabel("Something else")).toHaveValue("snacks");
  for (const name of ["Next", "Next", "Find gifts"]) await button(cards, name).click();
  await expect(chips(cards)).toContainText(/snacks.*No .*nuts/);
});

test("going back in the snippet keeps the place, by our button or the browser's", async ({ page, ownServer }) => {
  const server = await ownServer();
  const site = await serveOnLoopback((_, response) => {
    const header = `<header style="position:sticky;top:0;height:90px;background:#fff">Fern</header>`;
    const body = `${header}<p style="height:300px"></p>${siteSnippet(server.url)}<p style="height:900px"></p>`;
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><title>Fern</title>${body}`);
  });
  try {
    await server.run("settings", "url", site.url);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(site.url);
    const finder = widget(page, 0).locator("iframe").contentFrame();
    const cards = await describe(finder, BROTHER);
    const last = button(finder, `View details: ${cards.at(-1)!.title}`);
    const expectInSight = (target: typeof last) =>
      expect.poll(async () => ((y = -1) => y >= 90 && y < 740)((await target.boundingBox())?.y)).toBe(true);

    await last.click();
    await expect(heading(finder, cards.at(-1)!.title)).toBeVisible();
    await expectInSight(button(finder, "Back"));
    await page.evaluate(() => history.back());
    await expectInSight(last);

    for (const { title } of cards.slice(-2)) await finder.getByLabel(`Compare: ${title}`).check();
    await button(finder, "Compare 2").click();
    await expect(heading(finder, "Comparison")).toBeVisible();
    await button(finder, "Back").click();
    await expectInSight(last);
    await page.evaluate(() => history.back());
    await expect(finder.getByLabel("Describe them in your own words")).toHaveValue(BROTHER);
  } finally {
    await site.close();
  }
});

test("tabs and pages share one shortlist, and the heart takes off one person's entry, with undo", async ({
  page,
  context,
  demo,
}) => {
  const other = await context.newPage();
  await other.goto(demo.url);
  const finder = await openFinder(page, demo.url);
  const { title } = (await describe(finder, BROTHER))[0]!;
  await button(finder, `View details: ${title}`).click();
  for (const name of ["Ann", "Bo"]) {
    await button(finder, "Save").press("Enter");
    await finder.getByLabel("Who is it for?").fill(name);
    await finder.getByLabel("Who is it for?").press("Enter");
    await expect(finder.getByRole("status")).toContainText(name);
  }
  await button(finder, "Back").click();
  await button(finder, `Save: ${title}`).press("Enter");
  await expect(finder.getByText("Removed for Bo")).toBeVisible();
  await expect(button(finder, "Shortlist (1)")).toBeVisible();
  await button(finder, "Undo").press("Enter");
  await expect(button(finder, "Shortlist (2)")).toBeVisible();

  await button(other, "My shortlist").click();
  await expect(other.getByRole("listitem").filter({ hasText: title })).toHaveCount(2);
  await other.close();
});
