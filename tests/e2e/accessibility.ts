import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type { RunOptions } from "axe-core";

declare const axe: typeof import("axe-core");

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** The slowest rule, `region`, finds only moderate faults. */
const EVERY_RULE: RunOptions = { rules: { region: { enabled: false } } };
/** All that a change of theme can break. */
export const COLOUR_RULES: RunOptions = { runOnly: ["color-contrast", "link-in-text-block"] };

/** Fails on any serious or critical fault that axe finds in the page or its frames. */
export async function expectAccessible(page: Page, rules = EVERY_RULE) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${SOURCE};0`);
    expect(await frame.evaluate(seriousFaults, rules), page.url()).toEqual([]);
  }
}

/** Runs in the frame. */
async function seriousFaults(rules: RunOptions) {
  // Colours in mid-transition would be measured too.
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  const { violations } = await axe.run({ ...rules, iframes: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}
