import type { GiftSession, Shortlist } from "@/lib/contracts/shortlist";
import type { Recommendation } from "@/lib/contracts/recommendation";
import { connect } from "../support/client";
import { RING_CATALOG } from "../support/many-variants";
import { BROTHER, expect, test } from "./widget-host/fixtures";
import { BRIDGES, type WidgetHost } from "./widget-host/host";

const titles = (host: WidgetHost) => host.frame.getByRole("list", { name: "Gift ideas" }).getByRole("heading");

async function browse(host: WidgetHost, args: Record<string, unknown> = BROTHER) {
  const { items } = await host.show<Recommendation>("cards", "recommend_gifts", args);
  await host.button("Browse and filter").click();
  await expect(host.frame.getByLabel("Category")).toBeVisible();
  return items;
}

for (const bridge of BRIDGES) {
  test(`${bridge}: a shopper goes from cards to a comparison, the shortlist and an order`, async ({ host }) => {
    const { items } = await host.show<Recommendation>("cards", "recommend_gifts", BROTHER, { bridge });
    // The second is ordered from the shortlist, so it must leave no size to choose.
    const [first, second] = [items[0]!, items.slice(1).find(({ options }) => Object.keys(options).length === 0)!];
    await expect(titles(host)).toHaveText(items.map(({ title }) => title));
    await expect(host.frame.getByText(first.reason).first()).toBeVisible();
    expect([host.calls, host.messages, host.modeRequests, host.saves]).toEqual([[], [], [], 0]);

    await host.button(`View details: ${first.title}`).click();
    await expect(host.heading(first.title)).toBeFocused();
    expect(host.modeRequests).toEqual(["fullscreen"]);
    await expect.poll(() => host.modelContext).toContain(`Looking at giftId "${first.id}"`);

    await host.button("Back").click();
    await expect(host.button(`View details: ${first.title}`)).toBeFocused();
    for (const { title } of [first, second]) await host.frame.getByLabel(`Compare: ${title}`).check();
    await host.button("Compare 2 gifts").click();
    await expect(host.frame.getByRole("columnheader")).toHaveText([first.title, second.title]);

    await host.button(`Details: ${second.title}`).click();
    await host.button("Save").click();
    await host.frame.getByLabel("Who is it for?").fill("Tom");
    await host.frame.getByLabel("Who is it for?").press("Enter");
    await host.button("View shortlist").click();
    await expect(host.frame.getByRole("listitem")).toContainText("For Tom");
    await expect(host.frame.getByLabel("Share link")).toHaveValue(/\/shortlist\/\w+$/);
    await expect.poll(() => host.modelContext).toMatch(/for "Tom"[^]*sessionId/);

    await host.button("Order 1 gift").dblclick();
    await host.button("Continue to checkout").click();
    await expect.poll(() => host.links).toEqual([expect.stringMatching(/\/orders\/\w+/)]);
    expect(host.callsTo("create_gift_order")).toMatchObject([{ giftId: second.id, variantId: second.variantId }]);

    await host.closeFullscreen();
    await expect(host.heading("Your order")).toBeVisible();
  });

  test(`${bridge}: the place and the shortlist survive a reload that brings no result`, async ({ host }) => {
    const { items } = await host.show<Recommendation>("cards", "recommend_gifts", BROTHER, { bridge });
    await host.button("Browse and filter").click();
    await host.button(`Save: ${items[0]!.title}`).click();
    await expect(host.button("Shortlist (1)")).toBeVisible();
    await host.button(`View details: ${items[1]!.title}`).click();
    await expect.poll(() => JSON.stringify(host.viewState)).toContain('"name":"detail"');

    const calls = host.calls.length;
    await host.reload();
    await expect(host.heading(items[1]!.title)).toBeVisible();
    await expect(host.button("Shortlist (1)")).toBeVisible();
    expect(host.calls).toHaveLength(calls);
  });
}

test("a new widget shows the shortlist of its session, and removes a gift for one person only", async ({ host }) => {
  const add = ["Ann", "Bo"].map((name) => ({ giftId: "coding-course", for: name }));
  const saved = await host.client.callTool({ name: "update_shortlist", arguments: { add } });
  const { sessionId, shortlist } = saved.structuredContent as Shortlist;
  await browse(host, { ...BROTHER, sessionId });
  await host.button("Shortlist (2)").click();
  await host.button(`Remove: ${shortlist[0]!.title}`).first().click();
  await expect(host.frame.getByRole("listitem")).toHaveText([/For Bo/]);
});

test("saying who a saved gift is for does not save it twice", async ({ host }) => {
  const [first] = await browse(host);
  await host.button(`Save: ${first!.title}`).click();
  await expect(host.button("Shortlist (1)")).toBeVisible();
  await host.button(`View details: ${first!.title}`).click();
  await host.button("Save").click();
  await host.frame.getByLabel("Who is it for?").fill("Tom");
  await host.button("Add to shortlist").click();
  await expect(host.frame.getByText("On your shortlist for Tom")).toBeVisible();
  await expect(host.button("Shortlist (1)")).toBeVisible();
});

test("the catalog keeps to the conversation's language until the host's locale changes", async ({ host }) => {
  await browse(host, { ...BROTHER, locale: "fr" });
  await host.send("context", { locale: "ja-JP" });
  await host.button("もっと見る").click();
  await expect.poll(() => host.calls.map((call) => call.arguments.locale)).toEqual(["fr", "ja-JP"]);
});

test("a session that has ended gives way to a new one", async ({ host }) => {
  await host.mount("detail");
  await host.send("input", { giftId: "coding-course", sessionId: "long-gone" });
  await host.send("result", await host.answer({ name: "get_gift", arguments: { giftId: "coding-course" } }));
  await host.button("Save").click();
  await host.button("Add to shortlist").click();
  await expect(host.frame.getByText("On your shortlist")).toBeVisible();
});

test("filters narrow the gifts, keep what was ruled out, and reach the model", async ({ host }) => {
  const items = await browse(host, { ...BROTHER, avoid: ["alcohol"] });
  await host.button(`Not this: ${items[0]!.title}`).click();
  await expect(host.button("Undo")).toBeFocused();
  await host.frame.getByLabel("Max price (USD)").fill("25");
  await expect.poll(() => host.modelContext).toContain('"max":25');
  const [args] = host.callsTo("recommend_gifts");
  expect(args).toMatchObject({ avoid: ["alcohol"], budget: { max: 25 }, excludeIds: [items[0]!.id] });
  const expected = (await host.answer({ name: "recommend_gifts", arguments: args! })).structuredContent;
  await expect(titles(host)).toHaveText((expected as Recommendation).items.map(({ title }) => title));

  await host.frame.getByLabel("Delivery").selectOption("physical");
  await host.frame.getByLabel("Arrives by").fill("2099-01-01");
  await expect.poll(() => host.modelContext).toMatch(/"delivery":"physical".*"neededBy":"2099-01-01"/);

  await host.frame.getByLabel("Min price (USD)").fill("90");
  await expect(host.frame.getByRole("alert")).toHaveText("Enter a maximum above the minimum.");
});

test("a filter that could not be applied is not shown as applied", async ({ host }) => {
  await browse(host);
  host.answer = () => Promise.reject(new Error("offline"));
  await host.frame.getByLabel("Max price (USD)").fill("25");
  await expect(host.frame.getByRole("alert")).toContainText("The shop couldn’t be reached.");
  await expect(host.frame.getByLabel("Max price (USD)")).toHaveValue("50");
});

test("show more adds only new gifts", async ({ host }) => {
  const items = await browse(host);
  await host.button("Show more").click();
  await expect.poll(() => titles(host).count()).toBeGreaterThan(items.length);
  const shown = await titles(host).allTextContents();
  expect(new Set(shown).size).toBe(shown.length);
});

test("more like this keeps the filters, or leaves it to the chat that knows them", async ({ host }) => {
  const items = await browse(host, { ...BROTHER, avoid: ["alcohol"] });
  await host.button(`View details: ${items[0]!.title}`).click();
  await host.button("More like this").click();
  await expect(host.heading("Similar gifts")).toBeVisible();
  expect(host.callsTo("similar_gifts")).toMatchObject([
    { giftId: items[0]!.id, budget: BROTHER.budget, avoid: ["alcohol"] },
  ]);

  await host.show("detail", "get_gift", { giftId: "soccer-ball" });
  await host.button("More like this").click();
  await expect.poll(() => host.messages).toEqual([expect.stringMatching(/like "soccer-ball", with the same budget/)]);
});

test("a variant is never guessed, and a sold-out one cannot be chosen", async ({ host }) => {
  await host.show("detail", "get_gift", { giftId: "goalkeeper-gloves" });
  await expect(host.frame.getByRole("radio", { name: /Sold out/ })).toBeDisabled();
  await host.button("Order").click();
  await expect(host.frame.getByRole("alert")).toHaveText("Choose an option first.");
  expect(host.calls).toEqual([]);

  await host.frame.getByRole("radio", { disabled: false }).last().check();
  await host.button("Order").click();
  await expect(host.heading("Your order")).toBeVisible();
  expect(host.callsTo("create_gift_order")).toMatchObject([{ variantId: expect.any(String) }]);
});

test("choosing a colour does not choose a size", async ({ host }) => {
  const price = { amount: 20, currency: "USD" };
  const variants = ["Red", "Blue"].flatMap((Colour) =>
    ["S", "M"].map((Size) => ({ id: `${Colour}-${Size}`, options: { Colour, Size }, price })),
  );
  await host.mount("detail");
  await host.send("result", { structuredContent: { gift: { id: "shirt", title: "Shirt", variants } } });
  await host.frame.getByRole("radio", { name: "Blue" }).check();
  await host.button("Order").click();
  await expect(host.frame.getByRole("radio", { name: "S", exact: true })).toBeFocused();
  await host.frame.getByRole("radio", { name: "M", exact: true }).check();
  await expect.poll(() => host.modelContext).toContain('variantId "Blue-M"');
  expect(host.calls).toEqual([]);
});

test("a digital gift is ordered with its message, date, quantity and address, which the model never sees", async ({
  host,
}) => {
  const deliverOn = new Date(Date.now() + 20 * 86_400_000).toISOString().slice(0, 10);
  await host.show("detail", "get_gift", { giftId: "coding-course" });
  await expect(host.button("Order")).toBeVisible();
  await expect(host.frame.getByRole("textbox")).toHaveCount(0);
  await host.send("context", { displayMode: "fullscreen" });
  await host.button("Add a message, date or quantity").click();
  await host.frame.getByLabel("Gift message").fill("Enjoy!");
  await host.frame.getByLabel("Deliver on").fill(deliverOn);
  await host.frame.getByLabel("Quantity").fill("2");
  await host.frame.getByLabel("Recipient’s e-mail").fill("sam@");
  await host.button("Order").click();
  await expect(host.frame.getByRole("alert")).toContainText("Enter an address like");

  await host.frame.getByLabel("Recipient’s e-mail").fill("sam@example.com");
  await host.button("Order").click();
  await expect(host.frame.getByText("Qty 2")).toBeVisible();
  expect(host.callsTo("create_gift_order")).toMatchObject([
    { message: "Enjoy!", deliverOn, quantity: 2, deliveryEmail: "sam@example.com" },
  ]);
  await expect.poll(() => host.modelContext).toContain("Already created orderId");
  expect(JSON.stringify([host.modelContext, host.viewState])).not.toContain("sam@example.com");
});

test("a refused order is explained in the shopper's language", async ({ host }) => {
  await host.show("detail", "get_gift", { giftId: "coding-course" }, { context: { displayMode: "fullscreen" } });
  await host.button("Add a message, date or quantity").click();
  await host.frame.getByLabel("Quantity").fill("101");
  await host.button("Order").click();
  await expect(host.frame.getByRole("alert")).toHaveText("The most in one order is 100. For more, contact the shop.");
  await host.send("context", { locale: "de" });
  await expect(host.frame.getByRole("alert")).toContainText("höchstens 100 Stück");
});

test("the order widget follows the order's status", async ({ host, demo }) => {
  const order = await host.show<{ orderId: string }>("order", "create_gift_order", { giftId: "coding-course" });
  await expect(host.frame.getByRole("status")).toHaveText("Not placed yet");
  await demo.run("orders", "cancel", order.orderId);
  await expect(host.frame.getByRole("status")).toHaveText("Cancelled", { timeout: 60_000 });
  expect(new Set(host.calls.map(({ name }) => name))).toEqual(new Set(["get_order_status"]));
});

test("the wizard asks for the shop's interests only when opened, and needs a child's age", async ({ host }) => {
  await host.show("cards", "recommend_gifts", BROTHER);
  await host.button("Help me choose").click();
  await host.frame.getByRole("radio", { name: "Child" }).check();
  await host.button("Next").click();
  await expect(host.frame.getByRole("alert")).toHaveText("Enter an age from 0 to 120.");
  await host.frame.getByLabel("Age", { exact: true }).fill("8");
  await host.button("Next").click();
  await host.frame.getByLabel("Something else").fill("dinosaurs, lego");
  await host.frame.getByLabel("Anything to avoid").fill("nuts");
  await host.button("Next").click();
  await host.frame.getByRole("radio", { name: "Birthday" }).check();
  await host.button("Next").click();
  await host.frame.getByLabel("Max price (USD)").fill("40");
  await host.button("Find gifts").click();
  await expect(titles(host).first()).toBeVisible();
  expect(host.calls.map(({ name }) => name)).toEqual(["start_gift_session", "recommend_gifts"]);
  expect(host.callsTo("recommend_gifts")).toMatchObject([
    {
      segments: [...BROTHER.segments, "dinosaurs", "lego"],
      avoid: ["nuts"],
      occasion: "birthday",
      recipient: { age: 8, relationship: "child" },
      budget: { max: 40, currency: "USD" },
    },
  ]);
});

test("the finder works in place by keyboard, under the shop's name", async ({ host, page }) => {
  const { shop } = (await host.answer({ name: "start_gift_session", arguments: {} })).structuredContent as GiftSession;
  await host.mount("finder");
  await host.send("result", { structuredContent: { shop: { ...shop, name: "Oak & Ink" } } });
  await expect(host.frame.getByRole("banner")).toContainText("Oak & Ink");
  for (const question of ["What do they enjoy?", "What’s the occasion?", "What’s your budget?"]) {
    await host.button("Next").press("Enter");
    await expect(host.heading(question)).toBeFocused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
  }
  await host.button("Find gifts").press("Enter");
  for (const index of [0, 1])
    await host.frame
      .getByRole("checkbox", { name: /^Compare/ })
      .nth(index)
      .press("Space");
  await host.button("Compare 2").press("Enter");
  await expect(host.heading("Comparison")).toBeFocused();
  await host.button("Back").press("Enter");
  await host
    .button(/^View details/)
    .first()
    .press("Enter");
  await expect(host.button("Order")).toBeVisible();
  expect(host.callsTo("recommend_gifts")).toMatchObject([{ segments: [shop.interests[0]!.id] }]);
  expect([host.modeRequests, host.messages]).toEqual([[], []]);
  await expect(host.frame.locator("#root")).not.toContainText("GiftGenius");
  await expect.poll(() => host.heightError()).toBe(0);
});

test("any of 2,000 variants can be chosen, though a result lists only 100", async ({ host, ownServer }) => {
  const server = await ownServer();
  await server.importCsv(...RING_CATALOG);
  host.client = (await connect(`${server.url}/mcp`)).client;
  await host.show("detail", "get_gift", { giftId: "ring" });
  for (const value of ["Stone 17", "Metal 8", "Size 6", "Stone 4"]) {
    await host.frame.getByRole("radio", { name: value, exact: true }).click();
    await expect(host.frame.getByRole("radio", { name: value, exact: true })).toBeChecked();
  }
  await host.button("Order").click();
  await expect.poll(() => host.callsTo("create_gift_order")).toMatchObject([{ variantId: "4-8-6" }]);
});
