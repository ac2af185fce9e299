import { expect, test } from "vitest";
import { findGifts } from "@/lib/catalog/find-gifts";
import { holdStock, settleHolds } from "@/lib/stock/holds";
import { emptyShop } from "../lib/importer/support";
import { runCommand } from "../support/command";

async function soldOutShop() {
  const { shop, load, stored, variables } = await emptyShop();
  const count = (stock: number) => load(["id,title,price,currency,stock", `mug,Mug,5,USD,${stock}`]);
  await count(5);
  const variant = (await stored()).mug!.variants[0]!;
  await holdStock(shop.db, "order", [{ ...variant, giftId: "mug", variantId: variant.id, quantity: 5 }]);
  await settleHolds(shop.db, "order", "fulfilled");
  const left = async () =>
    (await findGifts(shop.db, await shop.storefront(), ["mug"])).get("mug")!.variants[0]!.unitsLeft;
  return { count, left, stock: (...args: string[]) => runCommand(["stock", ...args], variables) };
}

test("a count that is held down is named, and one command says that it is restocked", async () => {
  const { count, left, stock } = await soldOutShop();
  expect((await count(5)).heldDown).toEqual([{ giftId: "mug", title: "Mug", count: 5, sent: 5 }]);
  expect((await stock()).stdout).toContain('"Mug", id mug: 5 in the file, less 5 sent');
  expect((await stock("--restocked", "mog")).stderr).toContain('No count of "mog" is held down');
  expect(await left()).toBe(0);
  expect((await stock("--restocked", "mug")).stdout).toContain("No count is held down");
  expect((await count(5)).heldDown).toEqual([]);
  expect(await left()).toBe(5);
});

test("an old file that comes back after a newer one resells nothing", async () => {
  const { count, left } = await soldOutShop();
  await count(0);
  expect((await count(5)).heldDown).toHaveLength(1);
  expect(await left()).toBe(0);
  await count(8);
  expect(await left()).toBe(8);
});
