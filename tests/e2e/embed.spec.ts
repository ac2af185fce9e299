import type { FrameLocator } from "@playwright/test";
import { siteSnippet } from "@/components/embed/snippet";
import { serveOnLoopback } from "../support/loopback";
import { expect, expectAccessible, test } from "./fixtures";
import { button, cardsIn, expectNoSidewaysScroll, heading, widget } from "./preview-page";

async function answerWizard(finder: FrameLocator) {
  await finder.getByRole("radio", { name: "Mother" }).check();
  await button(finder, "Next").click();
  await finder.getByRole("textbox", { name: "Something else" }).fill("gardening");
  await button(finder, "Next").click();
  await finder.getByRole("radio", { name: "Birthday" }).check();
  await button(finder, "Next").click();
  await finder.getByLabel("Max price (USD)").fill("40");
  await button(finder, "Find gifts").click();
}

/** A merchant's site, with the snippet pasted into its page. Its path names its language. */
function siteWith(snippet: string) {
  return serveOnLoopback((request, response) => {
    const page = `<!doctype html><html lang="${request.url?.slice(1) || "en"}"><title>Fern</title><h1>Gifts</h1>${snippet}<p>Footer`;
    response.writeHead(200, { "content-type": "text/html" }).end(page);
  });
}

test("the snippet works on the shop's own site, and on no other", async ({ page, context, ownServer, watch }) => {
  // A host name apart from the site's makes the frame a third party, as it is in real use.
  const server = await ownServer();
  const snippet = siteSnippet(server.url.replace("127.0.0.1", "localhost"));
  const [site, stranger] = await Promise.all([siteWith(snippet), siteWith(snippet)]);
  try {
    await server.run("settings", "url", site.url);
    await server.run("settings", "name", "Fern & Finch");
    await server.run("settings", "accent", "#1a6b54");
    await server.run("guides", "set", "Green fingers", "--for", "mum", "herb-growing-kit");
    await page.goto(site.url);
    const frame = page.locator("h1 ~ iframe");
    const finder = frame.contentFrame().locator("iframe").contentFrame();
    await expect(finder.getByText("Fern & Finch")).toBeVisible();
    await expect(finder.locator(".bg-primary-solid")).toHaveCSS("background-color", "rgb(26, 107, 84)");
    await button(finder, "Green fingers").click();
    await expect(finder.getByText("from the shop’s guide “Green fingers”")).toBeVisible();
    await expect(finder.getByRole("button", { name: "Remove: mother" })).toBeVisible();
    await button(finder, "Back").click();
    await answerWizard(finder);
    const cards = await cardsIn(finder);
    for (const { dollars } of cards) expect(dollars).toBeLessThanOrEqual(40);

    const contentHeight = () => finder.locator("#root").evaluate((root) => root.scrollHeight);
    const spare = async () => Math.abs((await frame.boundingBox())!.height - (await contentHeight()));
    await expect.poll(spare).toBeLessThanOrEqual(4);

    await button(finder, `Save: ${cards[0]!.title}`).click();
    await expect(button(finder, "Shortlist (1)")).toBeVisible();
    await page.reload();
    await button(finder, "Shortlist (1)").click();
    await expect(button(finder, `Remove: ${cards[0]!.title}`)).toBeVisible();
    expect(await context.cookies()).toEqual([]);

    await page.goto(`${site.url}/de`);
    await expect(frame).toHaveAttribute("title", "Geschenkfinder");
    await expect(finder.locator("html")).toHaveAttribute("lang", "de");

    await page.goto(stranger.url);
    await expect.poll(() => watch.consoleErrors.join()).toContain("frame-ancestors");
    await expect(frame.contentFrame().locator("iframe")).toHaveCount(0);
    watch.consoleErrors.length = 0;
  } finally {
    await Promise.all([site.close(), stranger.close()]);
  }
});

test("the plain link leads to checkout in a browser that refuses storage", async ({ page, demo }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      });
    }
  });
  await page.goto(`${demo.url}/embed`);
  const finder = widget(page, 0);
  await answerWizard(finder);
  const { title } = (await cardsIn(finder))[0]!;
  await button(finder, `View details: ${title}`).click();
  await button(finder, "Order").click();
  const checkout = page.waitForEvent("popup");
  await button(finder, "Continue to checkout").click();
  await expect((await checkout).getByText(title).first()).toBeVisible();
});

for (const theme of ["light", "dark"]) {
  test(`the finder passes axe at 360 px, ${theme}`, async ({ page, demo }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${demo.url}/embed?theme=${theme}`);
    await expect(heading(widget(page, 0), "Who is the gift for?")).toBeVisible();
    await expect(widget(page, 0).locator("html")).toHaveAttribute("data-theme", theme);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
