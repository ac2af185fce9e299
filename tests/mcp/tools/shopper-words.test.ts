import { expect, test } from "vitest";
import { sizedPicture } from "@/components/widgets/parts/sized-picture";
import type { Comparison } from "@/lib/contracts/comparison";
import type { GiftResult } from "@/lib/contracts/gift";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { startShop } from "@/tests/support/shop";

const CATALOG = [
  "id,title,description,price,was_price,currency,category,options,category_fr,options_fr",
  "tall,Tall vase,Hand-blown glass. 30 cm high.,40,55,USD,Home,Colour=White,Maison,Colour=Couleur; White=Blanc",
  'round,Round vase,"Glazed stoneware, plastic-free. 12 x 15 cm.",30,,USD,Home,,Maison,',
];

test("options and categories are in the shopper's language, and a reduced price has its old one", async () => {
  const { call } = await startShop(...CATALOG);
  const shown = { options: { Couleur: "Blanc" }, wasPrice: { amount: 55 } };
  const { items, meta } = await call("recommend_gifts", {
    kinds: ["vase"],
    avoid: ["nuts"],
    excludeIds: ["round"],
    locale: "fr",
  });
  expect([items, meta.labels]).toMatchObject([[shown], { nuts: "fruits à coque" }]);
  const { gift } = await call<GiftResult>("get_gift", { giftId: "tall", locale: "fr" });
  expect(gift).toMatchObject({ category: "Maison", variants: [shown] });
  const { shop } = await call<GiftSession>("start_gift_session", { locale: "fr" });
  expect(shop).toMatchObject({ categories: ["Home"], categoryLabels: { Home: "Maison" } });
});

test("a comparison has the materials and sizes of the descriptions, and the shopper's currency", async () => {
  const { call } = await startShop(...CATALOG);
  const { differences } = await call<Comparison>("compare_gifts", { giftIds: ["tall", "round"], currency: "EUR" });
  expect(Object.fromEntries(differences.map(({ aspect, values }) => [aspect, values]))).toMatchObject({
    price: [expect.stringMatching(/^\$40 \(≈ €\d/), expect.stringMatching(/^\$30 \(≈ €\d/)],
    materials: ["glass", "stoneware"],
    measures: ["30 cm", "12 x 15 cm"],
  });
});

test.each([
  ["https://cdn.shopify.com/s/a.jpg?v=1", "?v=1&width=500"],
  ["https://images.squarespace-cdn.com/a.jpg", "?format=500w"],
  ["https://shop.imgix.net/a.jpg?s=signed", "?s=signed"],
  ["https://shop.example/a.jpg", ""],
])("a card asks for %s with %j", (address, query) => {
  expect(new URL(sizedPicture(address, 500)).search).toBe(query);
});
