import { expect, test } from "vitest";
import { sizedPicture } from "@/components/widgets/parts/sized-picture";
import { materialsIn, measuresIn } from "@/lib/catalog/measures";
import type { Comparison } from "@/lib/contracts/comparison";
import type { GiftResult } from "@/lib/contracts/gift";
import type { OrderSummary } from "@/lib/contracts/order";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { findOrder, inShopsWords } from "@/lib/orders/order";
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

test("an order has its options in the buyer's language, and the merchant reads them in the shop's", async () => {
  const { call, services } = await startShop(...CATALOG);
  const { lines, orderId } = await call<OrderSummary>("create_gift_order", { giftId: "tall", locale: "fr" });
  expect(lines[0]?.options).toEqual({ Couleur: "Blanc" });
  const order = await findOrder(services.db, { id: orderId });
  expect(inShopsWords(order!).lines[0]?.options).toEqual({ Colour: "White" });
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

test("fractions of an inch are a size, and sterling silver is a material", () => {
  const text = `A gold-coloured box of sterling silver. SIZE: 2 1/4" x 1/2"`;
  expect([measuresIn(text), materialsIn(text, "en")]).toEqual([`2 1/4" x 1/2"`, "sterling silver"]);
});

test("an initial and a birth month are the buyer's to choose, like a size", async () => {
  const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
  const rows = months.map(
    (month, at) => `charm,Charm,9,USD,Month=${month}; Initial=${"ABC"[at % 3]}; Metal=${at % 2 ? "Gold" : "Silver"}`,
  );
  const { call } = await startShop("id,title,price,currency,options", ...rows);
  expect((await call<GiftResult>("get_gift", { giftId: "charm" })).gift.sizeOptions).toEqual(["Month", "Initial"]);
});

test.each([
  ["https://cdn.shopify.com/s/a.jpg?v=1", "?v=1&width=500"],
  ["https://images.squarespace-cdn.com/a.jpg", "?format=500w"],
  ["https://shop.imgix.net/a.jpg?s=signed", "?s=signed"],
  ["https://shop.example/a.jpg", ""],
])("a card asks for %s with %j", (address, query) => {
  expect(new URL(sizedPicture(address, 500)).search).toBe(query);
});
