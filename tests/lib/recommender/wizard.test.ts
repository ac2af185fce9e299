import { expect, test } from "vitest";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { budgetChoices } from "@/lib/recommender/wizard";
import { startShop } from "@/tests/support/shop";

test.each([
  [[5, 42, 42, 90, 150], 1, [25, 50, 100, 200]],
  [[800, 4_400, 4_400, 9_000, 60_000], 1, [2_500, 5_000, 10_000]],
  [[38, 42, 49], 1, [50]],
  [[5, 40, 42, 45, 90], 3, [50]],
  [[0, 0, 0], 1, []],
  [[], 1, []],
])("the wizard's budgets suit the prices %j", (prices, enough, expected) => {
  expect(budgetChoices(prices, enough)).toEqual(expected);
});

test("a jeweller's wizard asks for kinds and styles, not for hobbies or children", async () => {
  const titles = ["Dainty ring", "Dainty necklace", "Hoop earrings"].flatMap((title) => Array<string>(8).fill(title));
  const rows = [...titles, "Horse necklace"].map((title, id) => `${id},${title} ${id},${20 + id},USD`);
  const { call } = await startShop("id,title,price,currency", ...rows);
  const { wizard } = (await call<GiftSession>("start_gift_session", {})).shop;
  expect(wizard).toMatchObject({ interests: [], styles: expect.arrayContaining(["dainty"]) as string[] });
  expect(wizard.kinds).toHaveLength(3);
  expect(wizard.recipients).not.toContain("child");
  expect(wizard.occasions).not.toContain("new_baby");
});

test("kinds that the glossary lacks are offered in the shop's own words", async () => {
  const rows = ["Fox pill box,", "Owl pill box,", "Ridge 154,Snowboards"].map((cells, id) => `${id},${cells},20,USD`);
  const { call } = await startShop("id,title,category,price,currency", ...rows);
  const { wizard } = (await call<GiftSession>("start_gift_session", {})).shop;
  expect(wizard.kinds).toEqual(["pill box", "snowboards"]);
});
