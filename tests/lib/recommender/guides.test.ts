import { expect, test } from "vitest";
import { correctGifts } from "@/lib/catalog/corrections";
import type { SearchResult } from "@/lib/contracts/search";
import type { GiftSession } from "@/lib/contracts/shortlist";
import { saveGuide } from "@/lib/shop/guides";
import { runCommand } from "../../support/command";
import { startShop } from "../../support/shop";

const CATALOG = [
  "id,title,price,currency,stock",
  "mug,Coffee mug,12,USD,5",
  "fjord,The Fjord,24,USD,5",
  "gin,London dry gin,30,USD,5",
  "scarf,Wool scarf,80,USD,5",
  "gone,Silver ring,20,USD,0",
];
const ids = ({ items }: { items: { id: string }[] }) => items.map(({ id }) => id);

test("a guide leads in its own order, never past a filter, and outlives an import", async () => {
  const { call, services, importCsv } = await startShop(...CATALOG);
  await saveGuide(services.db, {
    name: "Slow mornings",
    words: ["coffee"],
    giftIds: ["scarf", "gone", "gin", "fjord"],
  });
  const coffee = { segments: ["coffee"] };
  const answer = await call("recommend_gifts", coffee);
  expect(ids(answer)).toEqual(["scarf", "gin", "fjord", "mug"]);
  expect(answer.items[0]?.reason).toContain("guide “Slow mornings”");
  expect(ids(await call("recommend_gifts", { segments: ["Slow mornings"] }))).toEqual(ids(answer));
  expect(
    ids(await call("recommend_gifts", { ...coffee, budget: { max: 50, currency: "USD" }, avoid: ["alcohol"] })),
  ).not.toEqual(expect.arrayContaining([expect.stringMatching(/scarf|gin/)]));
  expect((await call<SearchResult>("search_gifts", coffee)).candidates.map(({ id }) => id).slice(0, 4)).toEqual(
    ids(answer),
  );

  await importCsv(...CATALOG.filter((line) => !line.startsWith("gin")));
  expect(ids(await call("recommend_gifts", coffee))).toEqual(["scarf", "fjord", "mug"]);
});

test("a guide can be the whole answer, until the filters leave none of it", async () => {
  const { call, services } = await startShop(...CATALOG);
  await saveGuide(services.db, { name: "Ours", words: ["coffee"], giftIds: ["scarf"], only: true });
  const coffee = { segments: ["coffee"] };
  expect(await call("recommend_gifts", coffee)).toMatchObject({ items: [{ id: "scarf" }], meta: { nearest: [] } });
  expect((await call<SearchResult>("search_gifts", coffee)).candidates).toMatchObject([{ id: "scarf" }]);
  expect(ids(await call("recommend_gifts", { ...coffee, budget: { max: 20, currency: "USD" } }))).toEqual(["mug"]);
});

test("a guide's words are met in any language, and not by what is merely near", async () => {
  const { call, services } = await startShop(...CATALOG);
  await saveGuide(services.db, {
    name: "Ours",
    words: ["Mum", "partner", "housewarming", "taxidermy", "rustic", "pandas"],
    giftIds: ["fjord"],
  });
  const leads = async (request: object) =>
    (await call("recommend_gifts", { segments: ["coffee"], ...request })).items[0]?.id === "fjord";
  for (const relationship of ["mother", "my mother", "Mutter", "wife", "boyfriend"])
    expect(await leads({ recipient: { relationship } }), relationship).toBe(true);
  for (const request of [{ occasion: "Einweihung", locale: "de" }, { style: ["Rustic"] }, { segments: ["panda"] }])
    expect(await leads(request), JSON.stringify(request)).toBe(true);
  for (const request of [
    {},
    { recipient: { relationship: "my mother-in-law" } },
    { segments: ["lions"] },
    { occasion: "birthday" },
  ])
    expect(await leads(request), JSON.stringify(request)).toBe(false);
  expect((await call("recommend_gifts", { segments: ["taxidermy"] })).meta.unmatched).toEqual([]);
});

test("a guide is a starting point in the finder, with the one occasion and recipient that it is for", async () => {
  const { call, services } = await startShop(...CATALOG);
  await saveGuide(services.db, { name: "Her day", words: ["Mum", "mother", "birthday"], giftIds: ["fjord"] });
  await saveGuide(services.db, { name: "Parents", words: ["mum", "dad"], giftIds: ["scarf"] });
  await saveGuide(services.db, { name: "Sold out", words: ["wedding"], giftIds: ["gone"] });
  const { wizard } = (await call<GiftSession>("start_gift_session", {})).shop;
  expect(wizard.guides).toEqual([
    { name: "Her day", occasion: "birthday", relationship: "mother" },
    { name: "Parents" },
  ]);
});

test("the command sets, lists and removes guides, and refuses an unknown id", async () => {
  const { call, variables } = await startShop(...CATALOG);
  const guides = (...args: string[]) => runCommand(["guides", ...args], variables);
  expect((await guides("set", "For Dad", "--for", "dad", "nothing")).stderr).toContain("nothing");
  await guides("set", "For Dad", "--for", "dad, fishing", "gin");
  await guides("set", "for dad", "--for", "dad, fishing", "fjord", "scarf");
  expect(JSON.parse((await guides("list", "--json")).stdout)).toEqual([
    { slug: "for-dad", name: "for dad", words: ["dad", "fishing"], giftIds: ["fjord", "scarf"] },
  ]);
  expect(ids(await call("recommend_gifts", { segments: ["fishing"] }))).toEqual(["fjord", "scarf"]);
  await guides("remove", "For Dad");
  expect(ids(await call("recommend_gifts", { segments: ["fishing"] }))).toEqual([]);
});

test("the merchant's word on kind, occasions, style and delivery replaces what the text shows", async () => {
  const { call, services } = await startShop(
    "id,title,price,currency,delivery",
    "fjord,The Fjord,24,USD,",
    "wine,Merlot wine,30,USD,",
    "mug,Funny Christmas mug,9,USD,digital",
    "rum,Rum truffles,9,USD,",
  );
  const shown = async (request: object) => ids(await call("recommend_gifts", request)).sort();
  const needs = async () =>
    (await services.recommender.readiness({ storefront: await services.storefront(), locale: "en" })).needs.map(
      ({ count }) => count,
    );
  expect(await needs()).toEqual([1, 1, 1]);
  expect(await shown({ kinds: ["scarf"] })).toEqual([]);

  await correctGifts(services.db, ["fjord", "wine"], { kind: "scarf", style: ["funny"] });
  await correctGifts(services.db, ["rum"], { kind: "chocolates", allergens: ["milk"] });
  await correctGifts(services.db, ["mug"], { style: ["plain"], occasions: ["retirement"], delivery: "physical" });
  expect(await shown({ kinds: ["scarf", "chocolates"], recipient: { age: 15 } })).toEqual(["fjord", "wine"]);
  expect(await shown({ kinds: ["wine"] })).toEqual([]);
  expect(await shown({ style: ["funny"] })).toEqual(["fjord", "wine"]);
  expect(ids(await call("recommend_gifts", { occasion: "retirement", delivery: "physical" }))[0]).toBe("mug");
  expect(await needs()).toEqual([0, 0, 0]);
});
