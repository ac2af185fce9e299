import type { Recommendation } from "@/lib/contracts/recommendation";
import { widgetMessages } from "@/tests/support/widget-messages";
import { BROTHER, expect, test } from "./widget-host/fixtures";
import { BRIDGES, type WidgetHost } from "./widget-host/host";

const cards = (host: WidgetHost) => host.frame.getByRole("listitem");
const firstCardAction = (host: WidgetHost) => host.button(/^View details/).first();

async function recommend(host: WidgetHost, args: Record<string, unknown> = BROTHER) {
  const result = await host.client.callTool({ name: "recommend_gifts", arguments: args });
  return { result, items: (result.structuredContent as Recommendation).items };
}

for (const bridge of BRIDGES) {
  test.describe(bridge, () => {
    test("a widget mounted before its result shows a skeleton, then the cards", async ({ host }) => {
      const { result, items } = await recommend(host);
      await host.mount("cards", { bridge });
      await expect(host.frame.getByRole("status")).toHaveText("Loading…");
      await host.send("result", result);
      await expect(cards(host)).toHaveCount(items.length);
      await expect.poll(() => host.heightError()).toBe(0);
    });

    test("a reshaped result is read, and bad data never replaces it", async ({ host }) => {
      const { result, items } = await recommend(host);
      await host.mount("cards", { bridge });
      await host.send("result", { structuredContent: { result: JSON.stringify(result.structuredContent) } });
      await expect(cards(host)).toHaveCount(items.length);
      for (const structuredContent of [{}, { items: [{ id: 1 }] }]) await host.send("result", { structuredContent });
      await host.send("result", { isError: true });
      await host.send("context", { locale: "fr" });
      await expect(host.button(/^Voir le détail/)).toHaveCount(items.length);
    });

    for (const [fault, result] of Object.entries({ missing: undefined, emptied: { structuredContent: {} } })) {
      test(`a result that is ${fault} is fetched again, once`, async ({ host }) => {
        await host.mount("cards", { bridge });
        await host.send("input", BROTHER);
        if (result) await host.send("result", result);
        await expect(cards(host).first()).toBeVisible();
        expect(host.calls).toEqual([{ name: "recommend_gifts", arguments: { ...BROTHER, locale: "eN-US" } }]);
      });
    }

    test("a stripped order is read back, and never created again", async ({ host }) => {
      const args = { giftId: "coding-course" };
      const { content } = await host.answer({ name: "create_gift_order", arguments: args });
      await host.mount("order", { bridge });
      await host.send("input", args);
      await host.send("result", { content });
      await expect(host.button("Continue to checkout")).toBeVisible();
      expect(host.callsTo("create_gift_order")).toEqual([]);
    });

    test("a stripped result that cannot be fetched shows its text", async ({ host }) => {
      const { result, items } = await recommend(host);
      await host.mount("cards", { bridge, passive: true });
      await host.send("input", BROTHER);
      await host.send("result", { content: result.content });
      await expect(host.frame.getByText(items[0]!.title)).toBeVisible();
    });

    test("an error or a cancellation ends the skeleton and says so", async ({ host }) => {
      await host.show("detail", "get_gift", { giftId: "no-such-gift" }, { bridge });
      await expect(host.frame.getByRole("alert")).toContainText(/That didn’t work.*This gift isn’t on sale/);
      await host.mount("cards", { bridge });
      await host.send("cancel");
      await expect(host.frame.getByRole("alert")).toContainText("The request was cancelled");
    });

    test("the widget's own call, echoed as a result, keeps the view", async ({ host }) => {
      const { items } = await host.show<Recommendation>("cards", "recommend_gifts", BROTHER, { bridge });
      const answer = host.answer;
      host.answer = async (call) => {
        const result = await answer(call);
        await host.send("result", result);
        return result;
      };
      await host.button("Browse and filter").click();
      await host.button("Show more").click();
      await expect(cards(host).nth(items.length)).toBeVisible();
      await expect(cards(host).first()).toContainText(items[0]!.title);
    });

    test("without fullscreen a card asks in chat by id, and the browser opens in place", async ({ host }) => {
      host.refuses.add("mode");
      const { items } = await host.show<Recommendation>("cards", "recommend_gifts", BROTHER, { bridge });
      await firstCardAction(host).click();
      await expect.poll(() => host.messages).toEqual([`Show me the details of gift "${items[0]!.id}".`]);
      await host.button("Browse and filter").click();
      await firstCardAction(host).click();
      await expect(host.heading(items[0]!.title)).toBeVisible();
    });

    test("without fullscreen or chat the detail opens in place", async ({ host }) => {
      host.refuses.add("mode").add("message");
      const { items } = await host.show<Recommendation>("cards", "recommend_gifts", BROTHER, { bridge });
      await firstCardAction(host).click();
      await expect(host.heading(items[0]!.title)).toBeVisible();
    });

    test("a refused link is shown as text", async ({ host }) => {
      host.refuses.add("link");
      const args = { giftId: "coding-course" };
      const { checkoutUrl } = await host.show<{ checkoutUrl: string }>("order", "create_gift_order", args, { bridge });
      await host.button("Continue to checkout").click();
      await expect(host.frame.getByRole("alert")).toContainText(checkoutUrl);
    });

    test("a failed read can be retried, and an unanswered order is not sent again", async ({ host }) => {
      await host.show("cards", "recommend_gifts", BROTHER, { bridge });
      const answer = host.answer;
      const offline = () => Promise.reject(new Error("offline"));
      host.answer = offline;
      await firstCardAction(host).click();
      await expect(host.frame.getByRole("alert")).toContainText("The shop couldn’t be reached.");
      host.answer = answer;
      await host.button("Try again").click();
      await expect(host.button("Order")).toBeVisible();

      host.answer = offline;
      await host.button("Order").click();
      await expect(host.frame.getByRole("alert")).toContainText("No answer came for this order.");
      expect(host.callsTo("create_gift_order")).toHaveLength(1);
    });

    test("theme, locale and safe area follow the host", async ({ host }) => {
      await host.show("cards", "recommend_gifts", BROTHER, { bridge });
      await host.button("Browse and filter").click();
      const safeAreaInsets = { top: 30, right: 0, bottom: 90, left: 0 };
      await host.send("context", { theme: "dark", locale: "de-DE", safeAreaInsets });
      await expect(host.frame.locator("body")).toHaveCSS("background-color", "rgb(33, 33, 33)");
      await expect(host.frame.locator("html")).toHaveAttribute("lang", "de-DE");
      await expect(host.heading("Geschenkideen")).toBeVisible();
      await expect(cards(host).first()).toContainText(/\d\s\$/);
      await expect(host.frame.locator("#root > div")).toHaveCSS("padding-bottom", "90px");
    });
  });
}

test("a widget speaks the language that came with its result, and asks the shop for nothing", async ({
  host,
  page,
}) => {
  await page.route("**/api/widget-wording*", (route) => route.abort());
  for (const bridge of BRIDGES) {
    await host.show("cards", "recommend_gifts", { ...BROTHER, locale: "ja" }, { bridge, context: { locale: "ja-JP" } });
    await expect(host.frame.locator("html")).toHaveAttribute("lang", "ja-JP");
    await expect(host.heading(widgetMessages("ja")("giftIdeas"))).toBeAttached();
  }
});

test("a window.openai that has only toolOutput still shows the cards", async ({ host }) => {
  const { result, items } = await recommend(host);
  await host.load(`window.openai = ${JSON.stringify({ toolOutput: result.structuredContent })}`);
  await expect(cards(host)).toHaveCount(items.length);
  await firstCardAction(host).click();
  await expect(host.frame.getByRole("alert")).toContainText("Ask for it in the chat.");
});

test("a widget that is never sent anything says to ask again", async ({ host, page }) => {
  await page.clock.install();
  await host.mount("order");
  await page.clock.fastForward(15_000);
  await expect(host.frame.getByRole("alert")).toContainText("Ask again in the chat.");
  expect(host.calls).toEqual([]);
});
