import type { FrameLocator, Page } from "@playwright/test";
import { type Fault, FAULTS } from "@/components/host/faults";
import { BRIDGES } from "@/components/host/types";
import { expect, test } from "./fixtures";
import { backToChat, BROTHER, button, cardsIn, heading, say, widget } from "./preview-page";

type Walk = (page: Page) => Promise<void>;

async function titlesIn(frame: FrameLocator) {
  const cards = await cardsIn(frame);
  expect(cards.length).toBeGreaterThanOrEqual(5);
  return [cards[0]!.title, cards[1]!.title] as const;
}

async function compareAndSave(frame: FrameLocator, [first, second]: readonly [string, string]) {
  await frame.getByRole("checkbox", { name: `Compare: ${first}` }).check();
  await frame.getByRole("checkbox", { name: `Compare: ${second}` }).check();
  await button(frame, "Compare 2 gifts").click();
  await expect(frame.getByRole("table")).toContainText(second);
  await button(frame, "Back").click();
  await button(frame, `Save: ${second}`).click();
  await button(frame, "Shortlist (1)").click();
  await expect(heading(frame, "Shortlist")).toBeVisible();
  await expect(button(frame, `Remove: ${second}`)).toBeVisible();
}

const walk: Walk = async (page) => {
  const frame = widget(page, 0);
  const titles = await titlesIn(frame);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(frame, `View details: ${titles[0]}`).click();
  await expect(heading(frame, titles[0])).toBeVisible();
  await button(frame, "Back").click();
  await compareAndSave(frame, titles);
};

function afterFailure(words: string, fault: string): Walk {
  return async (page) => {
    await expect(widget(page, 0).getByRole("alert")).toContainText(words);
    await button(page, "Developer").click();
    await page.getByRole("checkbox", { name: fault }).click();
    await button(page, "Close").click();
    await walk(page);
  };
}

/** Where a fault changes what the shopper sees or has to do. */
const WALKS: Partial<Record<Fault, Walk>> = {
  toolError: afterFailure("didn’t work", "The call fails"),
  cancelled: afterFailure("cancelled", "The call is cancelled"),

  async newWidget(page) {
    await walk(page);
    await expect(page.locator("iframe")).toHaveCount(3);
  },

  async noFullscreen(page) {
    const titles = await titlesIn(widget(page, 0));
    await button(widget(page, 0), `View details: ${titles[0]}`).click();
    await expect(heading(widget(page, 1), titles[0])).toBeVisible();
    await button(widget(page, 0), "Browse and filter").click();
    await compareAndSave(widget(page, 0), titles);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  },

  async noToolCalls(page) {
    const [first, second] = await titlesIn(widget(page, 0));
    await button(widget(page, 0), `View details: ${first}`).click();
    await expect(heading(widget(page, 1), first)).toBeVisible();
    await button(page, "Compare").click();
    await expect(widget(page, 2).getByRole("table")).toContainText(second);
    await say(page, "save the second one");
    await expect(page.getByRole("listitem").filter({ hasText: second })).toBeVisible();
  },

  async noLinks(page) {
    await walk(page);
    await button(widget(page, 0), "Open link").click();
    await expect(widget(page, 0).getByText("The link couldn’t be opened")).toBeVisible();
  },
};

for (const bridge of BRIDGES) {
  test(`describe, cards, detail, compare, shortlist and order over ${bridge}`, async ({ page, demo }) => {
    await page.goto(`${demo.url}/?bridge=${bridge}`);
    await say(page, BROTHER);
    await walk(page);

    await button(widget(page, 0), "Back").click();
    const { title } = (await cardsIn(widget(page, 0)))[2]!;
    await button(widget(page, 0), `View details: ${title}`).click();
    await expect(heading(widget(page, 0), title)).toBeVisible();
    await backToChat(page);
    await say(page, "order that one");
    await expect(widget(page, 1).getByText(title)).toBeVisible();
    const checkout = page.waitForEvent("popup");
    await button(widget(page, 1), "Continue to checkout").click();
    await expect((await checkout).getByText(title).first()).toBeVisible();
  });
}

/**
 * Each way of losing the result, with faults that come later in the walk. At most one in a row has a walk of its own.
 * widgets-faults.spec.ts meets them one at a time over each bridge, so a row has both bridges only where the preview
 * plays it differently on each.
 */
const BAD_HOSTS: [Fault[], ...bridges: string[]][] = [
  [["lateResult", "newWidget"], "mcp-apps"],
  [["noResult", "noLinks"], "openai"],
  [["emptyResult", "echoedResult"], "mcp-apps"],
  [["reshapedResult", "noToolCalls"], "mcp-apps", "openai"],
  [["strippedResult", "noFullscreen"], "openai"],
  [["toolError", "missingFunctions"], "mcp-apps", "openai"],
  [["cancelled", "resentGlobals", "staleContext"], "mcp-apps", "openai"],
];

test("the walks meet every fault that the preview can play", () => {
  expect(BAD_HOSTS.flatMap(([faults]) => faults).sort()).toEqual([...FAULTS].sort());
});

for (const [faults, ...bridges] of BAD_HOSTS) {
  for (const bridge of bridges) {
    test(`the same walk over ${bridge} with ${faults.join(" and ")}`, async ({ page, demo }) => {
      await page.goto(`${demo.url}/?bridge=${bridge}&fault=${faults.join("&fault=")}`);
      await say(page, BROTHER);
      await (faults.map((fault) => WALKS[fault]).find(Boolean) ?? walk)(page);
    });
  }
}

test("a host that strips every result and mounts a widget for every call gets one repeat", async ({ page, demo }) => {
  await page.goto(`${demo.url}/?fault=strippedResult&fault=newWidget`);
  await say(page, BROTHER);
  const [title] = await titlesIn(widget(page, 0));
  // It shows the result's text only once it has decided not to call again.
  await expect(widget(page, 1).getByText(title)).toBeVisible();
  await expect(widget(page, 1).getByRole("heading", { level: 2 })).toHaveCount(0);
  await expect(page.locator("iframe")).toHaveCount(2);
});
