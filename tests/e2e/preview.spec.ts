import { startModelServer } from "../support/model-server";
import { scratchFile } from "../support/scratch";
import { expect, expectAccessible, test } from "./fixtures";
import { backToChat, BROTHER, button, cardsIn, expectNoSidewaysScroll, heading, say, widget } from "./preview-page";

test("a starter brings cards in a sandboxed frame, and messages refine them", async ({ page, demo }) => {
  await page.goto(demo.url);
  await expect(heading(page, "Gift in 60 seconds")).toBeVisible();
  await expect(page.getByText("No AI model is involved")).toBeVisible();
  await page.getByRole("form", { name: "Examples to try" }).getByRole("button").first().click();
  expect((await cardsIn(widget(page, 0))).length).toBeGreaterThanOrEqual(5);
  await expect(page.locator("iframe")).not.toHaveAttribute("sandbox", /same-origin/);

  await say(page, "make it $25");
  for (const { dollars } of await cardsIn(widget(page, 1))) expect(dollars).toBeLessThanOrEqual(25);
  await expect(page.locator("input[name=message]")).toBeFocused();
  await button(page, "Compare").click();
  await expect(widget(page, 2).getByRole("table")).toBeVisible();
});

test("the conversation and its shortlist survive a reload and a new chat", async ({ page, demo }) => {
  await page.goto(demo.url);
  await say(page, BROTHER);
  const { title } = (await cardsIn(widget(page, 0)))[0]!;
  await button(widget(page, 0), "Browse and filter").click();
  await button(widget(page, 0), `Save: ${title}`).click();
  await expect(button(widget(page, 0), "Shortlist (1)")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.reload();
  expect((await cardsIn(widget(page, 0)))[0]?.title).toBe(title);
  await button(page, "New chat").click();
  await expect(page.locator("iframe")).toHaveCount(0);
  await say(page, "a gift for a gardener, up to $50");
  await button(widget(page, 0), "Browse and filter").click();
  await button(widget(page, 0), "Shortlist (1)").click();
  await expect(button(widget(page, 0), `Remove: ${title}`)).toBeVisible();
});

test("the developer panel shows each call, and switches theme, width, bridge and locale", async ({ page, demo }) => {
  await page.goto(demo.url);
  await say(page, BROTHER);
  await cardsIn(widget(page, 0));
  const panel = page.getByRole("complementary", { name: "Developer" });
  await expect(panel).toHaveCount(0);
  await button(page, "Developer").click();
  await panel.getByText("recommend_gifts", { exact: true }).click();
  await expect(panel.getByText('"totalCandidates"')).toBeVisible();

  const frame = widget(page, 0).locator("html");
  await panel.getByLabel("Theme").selectOption("dark");
  await expect(frame).toHaveAttribute("data-theme", "dark");
  await panel.getByLabel("Width").selectOption("phone");
  await expect.poll(() => frame.evaluate(() => innerWidth)).toBeLessThanOrEqual(360);
  expect(await frame.evaluate(() => "openai" in window)).toBe(true);
  await panel.getByLabel("Bridge").selectOption("mcp-apps");
  await cardsIn(widget(page, 0));
  expect(await frame.evaluate(() => "openai" in window)).toBe(false);

  await panel.getByLabel("Locale").selectOption("fr");
  await expect(page).toHaveURL(/lang=fr&theme=dark&width=phone&bridge=mcp-apps/);
  await expect(frame).toHaveAttribute("lang", "fr");
  await say(page, "sans fruits à coque");
  await expect(page.getByText("Exclu : fruits à coque.")).toBeVisible();
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`every screen passes axe, ${colorScheme} at ${width} px`, async ({ page, demo }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    async function check() {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
    await page.goto(demo.url);
    await check();

    await say(page, "my mum loves gardening");
    await button(widget(page, 0), "Browse and filter").click();
    await expect(button(widget(page, 0), "Shortlist (0)")).toBeVisible();
    await check();
    await backToChat(page);
    await say(page, "save the first one");
    await expect(page.getByRole("link", { name: "Open the page to share" })).toBeVisible();
    await say(page, "a gift for a gamer");
    await expect(button(page, "No limit")).toBeVisible();
    await cardsIn(widget(page, 1));
    await check();

    await button(page, "Developer").click();
    await page.getByText("Host faults").click();
    await page.getByText("update_shortlist", { exact: true }).click();
    await check();
  });
}

test("a Shopify export becomes cards at the file's prices", async ({ page, ownServer }) => {
  const server = await ownServer();
  const products = [
    "Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Option1 Name,Option1 Value,Variant Price,Image Src",
    "trowel,Copper Garden Trowel,<p>For potting and planting.</p>,Fern,Garden,Tools,true,Title,Default Title,18.50,",
    "can,Zinc Watering Can,<p>Holds five litres.</p>,Fern,Garden,Plants,true,Title,Default Title,42.00,",
    "barrow,Garden Wheelbarrow,<p>Steel tray.</p>,Fern,Garden,Tools,true,Title,Default Title,129.00,",
    "lamp,Brass Desk Lamp,<p>A warm light.</p>,Fern,Indoor,Lighting,true,Title,Default Title,35.00,",
  ];
  await server.run("import", scratchFile("products_export.csv", products.join("\n")), "--currency", "USD");
  await page.goto(server.url);
  await say(page, "a gift for a gardener, up to $50");
  expect((await cardsIn(widget(page, 0))).sort((a, b) => a.dollars - b.dollars)).toEqual([
    { title: "Copper Garden Trowel", dollars: 18.5 },
    { title: "Brass Desk Lamp", dollars: 35 },
    { title: "Zinc Watering Can", dollars: 42 },
  ]);
  const labelled = widget(page, 0).getByRole("listitem").filter({ hasText: "Not a match" });
  await expect(labelled.getByRole("heading")).toHaveText(["Brass Desk Lamp"]);
});

test("markup from a shopper, a merchant or a catalog stays text", async ({ page, ownServer }) => {
  const markup = "</script><img src=x onerror=console.error()>";
  const server = await ownServer();
  await server.run("settings", "name", "<b>Fern</b> & Co");
  await server.importCsv(
    "id,title,description,price,currency,url",
    `"${markup}",Chess board game ${markup.replaceAll("<", "&lt;")},<a href=javascript:console.error(2)>Play</a>,30,USD,javascript:console.error(3)`,
  );
  await page.goto(server.url);
  await expect(page.getByRole("banner")).toContainText("<b>Fern</b> & Co");
  await say(page, `A gift for a chess player ${markup}`);
  await expect(page.getByRole("log")).toContainText(markup);
  await button(widget(page, 0), /^View details: Chess/).click();
  await expect(button(widget(page, 0), "Order")).toBeVisible();
  await backToChat(page);
  await say(page, "save that one");
  await expect(page.getByRole("listitem")).toContainText("Chess board game");
  for (const frame of page.frames()) await expect(frame.locator("img[src=x], [href^=javascript]")).toHaveCount(0);
});

test("a model drives the same tools and hears from the widget, until its daily limit", async ({ page, ownServer }) => {
  const model = await startModelServer(({ messages }) => {
    if (messages.at(-1)?.role === "tool") return { text: "There you <b>go</b>." };
    const giftId = /Looking at giftId "(.+?)"/.exec(messages.at(-2)?.content ?? "")?.[1];
    return giftId
      ? { calls: [{ name: "update_shortlist", arguments: { add: [{ giftId, for: "Gran" }] } }] }
      : { calls: [{ name: "recommend_gifts", arguments: { segments: ["gardening"] } }] };
  });
  try {
    const server = await ownServer({ ...model.variables, OPENAI_DAILY_LIMIT: "2" });
    await page.goto(server.url);
    await expect(page.getByText("An AI model (scripted-model) answers")).toBeVisible();
    await say(page, "Gran is never indoors");
    await expect(page.getByText("There you <b>go</b>.")).toBeVisible();
    const { title } = (await cardsIn(widget(page, 0)))[1]!;
    await button(widget(page, 0), `View details: ${title}`).click();
    await expect(heading(widget(page, 0), title)).toBeVisible();
    await backToChat(page);
    await say(page, "Keep that one for her");
    await expect(page.getByRole("listitem").filter({ hasText: title })).toBeVisible();

    await say(page, "make it $25");
    await expect(page.getByText("daily limit is reached")).toBeVisible();
    for (const { dollars } of await cardsIn(widget(page, 1))) expect(dollars).toBeLessThanOrEqual(25);
    expect(model.requests).toHaveLength(4);
  } finally {
    await model.close();
  }
});
