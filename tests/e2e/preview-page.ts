import type { FrameLocator, Page } from "@playwright/test";
import { expect } from "./fixtures";

export const BROTHER = "A gift for my brother, 25, who likes football and board games, up to $50";

export function button(within: Page | FrameLocator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

export function heading(within: Page | FrameLocator, name: string | RegExp) {
  return within.getByRole("heading", { level: 1, name, exact: true });
}

export async function say(page: Page, message: string) {
  const composer = page.locator("input[name=message]");
  await composer.fill(message);
  await composer.press("Enter");
}

/** The conversation's widgets, counted from 0. */
export function widget(page: Page, place: number) {
  return page.locator("iframe").nth(place).contentFrame();
}

/** Leaves fullscreen, and waits until the first widget knows. */
export async function backToChat(page: Page) {
  await button(page, "Back to chat").click();
  await expect(button(widget(page, 0), "Browse and filter")).toBeVisible();
}

/** Waits for cards, and reads them. */
export async function cardsIn(frame: FrameLocator) {
  const cards = frame.getByRole("listitem").filter({ has: frame.getByRole("heading", { level: 2 }) });
  await expect(cards.first()).toBeVisible();
  return cards.evaluateAll((items) =>
    items.map((item) => ({
      title: item.querySelector("h2")!.textContent,
      dollars: Number(/\$([\d.]+)[^$]*$/.exec((item as HTMLElement).innerText)?.[1]),
    })),
  );
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
