import { expect, test } from "vitest";
import { correctGifts } from "@/lib/catalog/corrections";
import type { GiftResult } from "@/lib/contracts/gift";
import { saveSettings } from "@/lib/shop/settings";
import { textOf } from "../../support/client";
import { RING_CATALOG } from "../../support/many-variants";
import { startShop } from "../../support/shop";

const HEADER = "id,title,title_fr,price,currency,stock,variant_id,options,published,delivery";
const SCARF = ["scarf,Wool scarf,Écharpe en laine,24.5,USD,2,red,Colour=Red,,", "scarf,,,26,USD,0,blue,Colour=Blue,,"];

test("a gift comes with its variants and the shop's terms, as data and as text", async () => {
  const { client, services } = await startShop(HEADER, ...SCARF);
  const zones = [{ countries: ["US"], price: 5, freeOver: 50, workingDays: 3 }];
  await saveSettings(services.db, { zones, returns: "Thirty days.", contact: "shop@example.com" });

  const result = await client.callTool({ name: "get_gift", arguments: { giftId: "scarf" } });
  expect(result.structuredContent).toMatchObject({
    gift: {
      variants: [
        { id: "red", options: { Colour: "Red" }, price: { amount: 24.5, currency: "USD" }, available: true },
        { id: "blue", available: false },
      ],
    },
    shop: { shipping: [{ price: { amount: 5 }, freeOver: { amount: 50 } }], returns: "Thirty days." },
  });
  expect(textOf(result)).toContain("Colour: Red · $24.50 · In stock · variantId: red");
  expect(textOf(result)).toContain("Shipping (US): $5 · free from $50 · 3 working days");
});

test("a translation is used where the file has one", async () => {
  const { call } = await startShop(HEADER, ...SCARF);
  const titleIn = async (locale: string) =>
    (await call<GiftResult>("get_gift", { giftId: "scarf", locale })).gift.title;
  expect([await titleIn("fr-CA"), await titleIn("ja")]).toEqual(["Écharpe en laine", "Wool scarf"]);
});

test("what is not on sale cannot be opened", async () => {
  const others = ["draft,Draft,,5,USD,,,,false,", "course,Course,,9,USD,,,,,digital", "mug,Mug,,7,USD,,,,,"];
  const { callForError, importCsv, services } = await startShop(HEADER, ...SCARF, ...others);
  await importCsv(HEADER, ...others);
  await saveSettings(services.db, { digitalGoods: false });
  await correctGifts(services.db, ["mug"], { hidden: true });

  expect(await callForError("get_gift", { giftId: "scarf" })).toMatch(/no longer sold/);
  for (const giftId of ["draft", "course", "mug", "nothing"]) {
    expect(await callForError("get_gift", { giftId })).toMatch(
      /No gift on sale has the id .* Use an id from recommend_gifts/,
    );
  }
});

test("of 2,000 variants it lists 100, with every value of every option, and finds any other", async () => {
  const { call, client } = await startShop(...RING_CATALOG);
  const result = await client.callTool({ name: "get_gift", arguments: { giftId: "ring" } });
  expect(JSON.stringify(result).length).toBeLessThan(30_000);
  const { gift } = result.structuredContent as GiftResult;
  expect([gift.variants.length, gift.moreVariants]).toEqual([100, 1900]);
  const inStock = gift.variants.filter(({ available }) => available);
  expect(new Set(inStock.flatMap(({ options }) => Object.values(options))).size).toBe(40);
  expect(inStock.map(({ id }) => id)).toContain("20-10-10");

  const first = async (wish: object) =>
    (await call<GiftResult>("get_gift", { giftId: "ring", ...wish })).gift.variants[0];
  expect(await first({ options: { stone: "17", Metal: "metal 8", Size: "Size 6" } })).toMatchObject({ id: "17-8-6" });
  expect(await first({ variantId: "12-1-3" })).toMatchObject({ id: "12-1-3", available: false });
});

test("an option is a size by its name, in any language, or by its values", async () => {
  const sizes = ["Shoe size", "Ringgröße", "Pointure", "Talla", "Taglia", "Размер", "指輪のサイズ", "Maat"];
  const options = (number: number, fit: string) =>
    [...[...sizes, "Pack"].map((name) => `${name}=${number}`), `Fit=${fit}`].join("; ");
  const { call } = await startShop(
    HEADER,
    `ring,Silver ring,,20,USD,2,a,${options(16, "S")},,`,
    `ring,,,20,USD,2,b,${options(17, "XL")},,`,
  );
  expect((await call<GiftResult>("get_gift", { giftId: "ring" })).gift.sizeOptions).toEqual([...sizes, "Fit"]);
});
