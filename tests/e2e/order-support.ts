import type { Page } from "@playwright/test";

/** Fills a form by its `autocomplete` tokens, as a browser would. */
export async function fillIn(page: Page, values: Record<string, string>) {
  for (const [token, value] of Object.entries(values)) {
    const field = page.locator(`[autocomplete="${token}"]`);
    await (token === "country" ? field.selectOption(value) : field.fill(value));
  }
}
