import { expect, test } from "vitest";
import { importCatalog } from "@/lib/importer/import-catalog";
import { saveSettings } from "@/lib/shop/settings";
import { startSite } from "./shop-servers";
import { emptyShop } from "./support";

const file = (mug: number, jug: number, currency = "USD", stock = 0) => [
  "id,title,price,currency,stock",
  `mug,Mug,${mug},${currency},${stock}`,
  `jug,Jug,${jug},${currency},4`,
];

test("a dry run gives old and new prices, the largest change first, and tells what is sold out", async () => {
  const { load } = await emptyShop();
  await load(file(10, 30));
  expect(await load(file(11, 3), { dryRun: true })).toMatchObject({
    changes: { live: 2, soldOut: 1 },
    priceChanges: { count: 2, examples: [{ title: "Jug", from: { amount: 30 }, to: { amount: 3 } }, { title: "Mug" }] },
  });
});

test("a dry run tells of a schedule that would end, a new currency under the shipping prices, and a new address", async () => {
  const { shop, load } = await emptyShop();
  const { url } = await startSite((_, response) => response.end(file(10, 30).join("\n")));
  await importCatalog(shop, `${url}/feed.csv`, { everyMs: 3_600_000, shopUrl: "https://old.example" });
  await saveSettings(shop.db, { zones: [{ countries: ["*"], price: 5, workingDays: 3 }] });
  expect(await load(file(1000, 3000, "JPY"), { dryRun: true, shopUrl: "https://new.example" })).toMatchObject({
    feed: "stopped",
    shippingCurrency: { from: "USD", to: "JPY" },
    shopUrl: { from: "https://old.example", to: "https://new.example" },
  });
  await expect(load(file(1000, 3000, "JPY"))).rejects.toThrow(/set in USD.*charged in JPY/);
  expect(await importCatalog(shop, `${url}/feed.csv`, { dryRun: true })).toMatchObject({
    feed: "scheduled",
    shippingCurrency: null,
    shopUrl: null,
  });
});

test("confirming imports what was previewed, or else nothing", async () => {
  const { load, stored } = await emptyShop();
  await load(file(10, 30));
  const { digest: previewed } = await load(file(11, 30), { dryRun: true });
  expect(await load(file(1, 30), { previewed })).toMatchObject({ dryRun: true, changedSincePreview: true });
  expect((await stored()).mug!.variants[0]!.price).toBe(1000n);
  expect(await load(file(11, 30, "USD", 2), { previewed })).toMatchObject({
    dryRun: false,
    changedSincePreview: false,
  });
  expect((await stored()).mug!.variants[0]!.price).toBe(1100n);
});
