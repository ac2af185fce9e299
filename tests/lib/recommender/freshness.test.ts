import { expect, test } from "vitest";
import { correctGifts } from "@/lib/catalog/corrections";
import { inferAgainJob } from "@/lib/catalog/inferences";
import { openShop } from "@/lib/catalog/storefront";
import { importCatalog } from "@/lib/importer/import-catalog";
import { createRecommender } from "@/lib/recommender/recommender";
import { holdStock, settleHolds } from "@/lib/stock/holds";
import { INFERENCE_VERSION } from "@/lib/facts/infer";
import { scratchFile } from "@/tests/support/scratch";
import { csvOf, shopOf } from "./support";

test("a variant that sells out stops being shown at once, and comes back when released", async () => {
  const { recommend, services } = await shopOf(
    { id: "chess", title: "Chess set", variant_id: "small", options: "Size=S", price: 20, stock: 1 },
    { id: "chess", title: "Chess set", variant_id: "large", options: "Size=L", price: 30, stock: 1 },
  );
  const hold = (variantId: string) =>
    services.db.$transaction((tx) =>
      holdStock(tx, variantId, [{ giftId: "chess", variantId, quantity: 1, stock: 1, countedAt: new Date(0) }]),
    );
  const variants = async () => (await recommend("chess")).items.map(({ variantId }) => variantId);

  await hold("small");
  expect(await variants()).toEqual(["large"]);
  await hold("large");
  expect(await variants()).toEqual([]);
  await services.db.$transaction((tx) => settleHolds(tx, "small", "released"));
  expect(await variants()).toEqual(["small"]);
});

test("corrections apply at once, outlive an import, and can be undone", async () => {
  const products = ["Chess set", "Chess clock", "The Enigma", "Dark chocolate bar"];
  const { shown, recommend, services, importCsv } = await shopOf(...products);
  await correctGifts(services.db, ["The Enigma"], { interests: ["chess"], minAge: 8, allergens: [] });
  await correctGifts(services.db, ["Chess clock"], { hidden: true });
  await correctGifts(services.db, ["Chess set"], { minAge: 12 });
  await correctGifts(services.db, ["Dark chocolate bar"], { allergens: [] });
  const request = [["chess", "chocolate"], { recipient: { age: 10 }, avoid: ["nuts"] }] as const;

  expect(await shown([...request[0]], request[1])).toEqual(["Dark chocolate bar", "The Enigma"]);
  expect((await recommend("chess", { excludeIds: ["Chess set"] })).items[0]?.reason).toContain("loves chess");
  await importCsv(csvOf([...products, "Golf balls"]));
  expect(await shown([...request[0]], request[1])).toEqual(["Dark chocolate bar", "The Enigma"]);

  await correctGifts(services.db, products, { interests: null, hidden: null, minAge: null, allergens: null });
  expect(await shown([...request[0]], request[1])).toEqual(["Chess clock", "Chess set"]);
});

test("every call during an import is answered from one whole catalog", async () => {
  const catalog = (price: number) =>
    Array.from({ length: 1200 }, (_, number) => ({ title: `Chess set no ${number}`, price }));
  const { recommend, services } = await shopOf(...catalog(10));
  let isDone = false;
  const importing = importCatalog(services, scratchFile("next.csv", csvOf(catalog(20))), { replace: true })
    .then(() => services.recommender.warmUp())
    .finally(() => (isDone = true));

  do {
    const { items, meta } = await recommend("chess");
    expect(meta.totalCandidates).toBe(1200);
    expect(new Set(items.map(({ price }) => price.amount)).size).toBe(1);
  } while (!isDone);
  await importing;
  expect((await recommend("chess")).items[0]?.price.amount).toBe(20);
});

test("what an older taxonomy stored is not trusted, and is redone in the background", async () => {
  const { services } = await shopOf("Chess set");
  const { db } = services;
  await db.gift.updateMany({ data: { classification: "{}" } });
  await db.catalogVersion.updateMany({ data: { taxonomyVersion: "older" } });
  const afterRestart = async () => {
    const shop = openShop(services);
    const context = { storefront: await shop.storefront(), locale: "en" };
    return (await createRecommender(shop).recommend({ segments: ["chess"], limit: 5 }, context)).items;
  };

  expect(await afterRestart()).toHaveLength(1);
  await inferAgainJob(services).run(new AbortController().signal);
  expect(await db.catalogVersion.findFirst()).toMatchObject({ taxonomyVersion: INFERENCE_VERSION });
  expect(await afterRestart()).toHaveLength(1);
});

test("while a new catalog is indexed, cards have its prices and none is gone from it", async () => {
  const { services } = await shopOf({ title: "Chess set", price: 10 }, "Chess clock");
  let isStalled = false;
  const recommender = createRecommender({
    ...services,
    // A build begins by reading the storefront, which a call has already.
    storefront: () => (isStalled ? new Promise(() => {}) : services.storefront()),
  });
  await recommender.warmUp();
  await importCatalog(services, scratchFile("next.csv", csvOf([{ title: "Chess set", price: 15 }])), { replace: true });
  isStalled = true;

  const context = { storefront: await services.storefront(), locale: "en" };
  const { items } = await recommender.recommend({ segments: ["chess"], limit: 5 }, context);
  expect(items).toMatchObject([{ id: "Chess set", price: { amount: 15 } }]);
});

test("the merchant is shown an interest of their own as theirs", async () => {
  const { services } = await shopOf("The Fjord");
  await correctGifts(services.db, ["The Fjord"], { interests: ["coffee"] });
  const context = { storefront: await services.storefront(), locale: "en" };
  expect((await services.recommender.explainGift("The Fjord", context))?.interests).toMatchObject([
    { id: "coffee", basis: "merchant" },
  ]);
});
