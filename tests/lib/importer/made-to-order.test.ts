import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { describeGift } from "@/lib/catalog/gift-detail";
import { readPersonalFields, writePersonalFields } from "@/lib/contracts/personalisation";
import { exportCatalog } from "@/lib/importer/export-catalog";
import { emptyShop } from "./support";

test.each([
  ["Name (8); Date?", "Name (8); Date?"],
  ["Date? (10);", "Date (10)?"],
  ["Line 1 (max 20 characters)\nLine 2 (20) (optional)", "Line 1 (20); Line 2 (20)?"],
  ["お名前（８）；日付？", "お名前 (8); 日付?"],
  ["Date (DD/MM)", "Date (DD/MM)"],
  ["Name; name", undefined],
  ["(8)", undefined],
])("%j is read as %j", (written, meant) => {
  const fields = readPersonalFields(written);
  expect(fields && writePersonalFields(fields)).toBe(meant);
});

test("what the buyer supplies, and how many they may order, reach the gift and survive an export", async () => {
  const { shop, load } = await emptyShop();
  const { problems } = await load([
    "id,title,price,currency,stock,Personalization,min_quantity,max_quantity",
    "necklace,Name Necklace,40,USD,9,<b>Name</b> (8); Date?,,2",
    "favour,Wedding favour,2,USD,500,no,20,0",
    "mug,Mug,9,USD,5,Name; Name,,",
  ]);
  expect(problems).toMatchObject([{ row: 4, code: "unreadable_value" }]);
  const gift = async (id: string) => (await describeGift(shop.db, await shop.storefront(), id, "en")).gift;
  expect(await gift("necklace")).toMatchObject({
    personalisation: [
      { label: "Name", required: true, maxLength: 8 },
      { label: "Date", required: false, maxLength: null },
    ],
    maxQuantity: 2,
  });
  expect(await gift("favour")).toMatchObject({ personalisation: [], minQuantity: 20, maxQuantity: null });
  expect((await load(await text(await exportCatalog(shop)))).changes).toMatchObject({ unchanged: 3 });
});
