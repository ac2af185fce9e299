import type { Shortlist } from "@/lib/contracts/shortlist";
import { connect } from "../support/client";
import { expect, expectAccessible, test } from "./fixtures";
import { expectNoSidewaysScroll, heading } from "./preview-page";

test("family can read a shortlist at today's prices, and cannot change it", async ({ page, ownServer }) => {
  const server = await ownServer();
  const header = "id,title,title_fr,price,currency,stock";
  const long = `Atlas${"x".repeat(195)}`;
  await server.importCsv(
    header,
    "chess,Chess set,Jeu d'échecs,30,USD,5",
    `atlas,${long},,20,USD,5`,
    "kite,Kite,,9,USD,5",
  );
  const { call, callForError } = await connect(`${server.url}/mcp`);
  const add = [{ giftId: "chess", for: "<i>Mum</i>" }, { giftId: "atlas" }, { giftId: "kite", for: "Sam" }];
  const { shareUrl, sessionId } = await call<Shortlist>("update_shortlist", { add });
  await server.importCsv(header, "chess,Chess set,Jeu d'échecs,32.50,USD,5", `atlas,${long},,20,USD,0`);

  await page.setViewportSize({ width: 360, height: 740 });
  const response = await page.goto(shareUrl);
  await expect(page.getByRole("heading", { name: "For <i>Mum</i>" })).toBeVisible();
  await expect(page.getByRole("listitem")).toContainText([
    /Atlas.*Sold out/,
    /Chess set.*\$32\.50/,
    /Kite.*No longer sold/,
  ]);
  await expect(page.getByText("Total before shipping").locator("..")).toContainText("$32.50");
  await expectNoSidewaysScroll(page);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }

  expect(await response!.text()).not.toContain(sessionId);
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", /noindex/);
  await expect(page.locator("button, form")).toHaveCount(0);
  await callForError("update_shortlist", { sessionId: shareUrl.split("/").at(-1), remove: ["chess"] });

  await page.goto(`${shareUrl}?lang=fr`);
  await expect(page.getByRole("listitem").nth(1)).toContainText(/Jeu d'échecs.*32,50/);
});

for (const path of ["/shortlist/0123456789abcdef0123456789abcdef", "/shortlist/%00", "/nowhere"]) {
  test(`${path} says that there is no such page`, async ({ page, demo }) => {
    expect((await page.goto(demo.url + path))?.status()).toBe(404);
    await expect(heading(page, "There is no such page")).toBeVisible();
    await expectAccessible(page);
  });
}
