import { statSync } from "node:fs";
import { WIDGET_KINDS } from "@/components/widgets/kinds";
import { LANGUAGES } from "@/lib/contracts/language";
import type { Recommendation } from "@/lib/contracts/recommendation";
import { widgetMessages } from "@/tests/support/widget-messages";
import { COLOUR_RULES } from "./accessibility";
import { BROTHER, expect, expectAccessible, test } from "./widget-host/fixtures";
import { type HostOptions, widgetFile, type WidgetHost } from "./widget-host/host";

const COMPARED = ["soccer-ball", "goalkeeper-gloves", "coding-course", "paella-pan"];

/** Opens every screen in turn, and runs the check on each. */
async function visitEveryScreen(host: WidgetHost, locale: string, options: HostOptions, check: () => Promise<void>) {
  const t = widgetMessages(locale);
  const shown = { ...options, context: { ...options.context, locale } };
  async function at(heading: string | RegExp) {
    await expect(host.heading(heading)).toBeAttached();
    await check();
  }

  await host.show("detail", "get_gift", { giftId: "no-such-gift", locale }, shown);
  await expect(host.frame.getByRole("alert")).toBeVisible();
  await check();
  await host.show("cards", "recommend_gifts", { ...BROTHER, budget: { max: 1, currency: "USD" }, locale }, shown);
  await expect(host.frame.getByText(t("noIdeas"))).toBeVisible();
  await check();
  await host.show("compare", "compare_gifts", { giftIds: COMPARED, locale }, shown);
  await at(t("comparison"));
  await host.show("detail", "get_gift", { giftId: "goalkeeper-gloves", locale }, shown);
  await host.button(t("order")).click();
  await host.button(t("save")).click();
  await at(/./);

  const { items } = await host.show<Recommendation>("cards", "recommend_gifts", { ...BROTHER, locale }, shown);
  await at(t("giftIdeas"));
  await host.button(t("browse")).click();
  await host.button(`${t("notThis")}: ${items[2]!.title}`).click();
  for (const index of [0, 1]) await host.frame.getByRole("checkbox").nth(index).check();
  await at(t("giftIdeas"));
  await host.button(t("compareCount", { count: 2 })).click();
  await at(t("comparison"));
  await host.button(`${t("details")}: ${items[0]!.title}`).click();
  await host.button(t("giftOptions")).click();
  await host.button(t("save")).click();
  await host.button(t("addToShortlist")).click();
  await expect(host.button(t("viewShortlist"))).toBeVisible();
  await at(items[0]!.title);
  await host.button(t("viewShortlist")).click();
  await at(t("shortlist"));
  await host.button(t("orderCount", { count: 1 })).click();
  await at(t("yourOrder"));
  await host.button(t("guideMe")).click();
  for (const step of ["who", "interests", "occasion", "budget"] as const) {
    await host.frame.locator("fieldset input").first().check();
    await at(t(`ask_${step}`));
    if (step !== "budget") await host.button(t("next")).click();
  }
}

async function expectToFit(host: WidgetHost) {
  const overflowing = await host.document.evaluate(() =>
    [...document.querySelectorAll("html, button, td, th")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.outerHTML.slice(0, 200)),
  );
  expect(overflowing).toEqual([]);
}

test("each widget is one file of at most 450 kB", () => {
  for (const kind of WIDGET_KINDS) expect(statSync(widgetFile(kind)).size).toBeLessThanOrEqual(450_000);
});

test("axe finds no serious fault on any screen, light or dark", async ({ host, page }) => {
  test.slow();
  async function turn(theme: string) {
    await host.send("context", { theme });
    await expect(host.frame.locator("html")).toHaveAttribute("data-theme", theme);
  }
  await visitEveryScreen(host, "en", {}, async () => {
    await expectAccessible(page);
    await turn("dark");
    await expectAccessible(page, COLOUR_RULES);
    await turn("light");
  });
});

for (const language of LANGUAGES) {
  test(`every screen fits 360 px in ${language}`, async ({ host, page }) => {
    await page.setViewportSize({ width: 360, height: 720 });
    await visitEveryScreen(host, language, {}, () => expectToFit(host));
  });
}

test("markup stays text, a javascript: link is dropped, and long titles and lost pictures stay tidy", async ({
  host,
  page,
  demo,
}) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const markup = '<img src=x onerror="alert(1)"><a href="javascript:alert(1)">x</a></script>';
  const price = { amount: 12.5, currency: "USD" };
  const items = [
    { id: "markup", title: markup, reason: markup, price, image: "javascript:alert(1)", url: "javascript:alert(1)" },
    { id: "long", title: "W".repeat(200), reason: "", price, image: `${demo.url}/demo/gone.webp`, url: null },
  ];
  host.answer = async ({ arguments: { giftId } }) => {
    const { title, url, image } = items.find(({ id }) => id === giftId)!;
    const variants = [{ id: "one", options: {}, price, available: true }];
    return {
      content: [],
      structuredContent: { gift: { id: giftId, title, url, description: title, images: [image], variants } },
    };
  };
  await host.mount("cards");
  await host.send("result", { structuredContent: { items } });
  await expect(host.frame.getByRole("heading", { level: 2 })).toHaveText(items.map(({ title }) => title));
  await expect(host.frame.locator("a, img")).toHaveCount(0);
  const tops = await host.button(/^View details/).evaluateAll((all) => all.map((b) => b.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);

  for (const { title } of items) {
    await host.button(`View details: ${title}`).click();
    await expect(host.heading(title)).toBeVisible();
    await expect(host.frame.locator("a, img")).toHaveCount(0);
    await expect(host.button("View in shop")).toHaveCount(0);
    await expectToFit(host);
    await host.button("Back").click();
  }
});
