import fc from "fast-check";
import { expect, test } from "vitest";
import { findGifts } from "@/lib/catalog/find-gifts";
import { exportCatalog } from "@/lib/importer/export-catalog";
import { withLease } from "@/lib/platform/lease";
import { holdStock, settleHolds } from "@/lib/stock/holds";
import { SAMPLES, sample } from "./fixtures";
import { csvOf, dryRun, emptyShop, refusalFrom } from "./support";

const HEADER = "id,title,price,currency,stock,image";
const [MUG, BOWL, JUG] = ["mug,Mug,5,USD,3,", "bowl,Bowl,6,USD,,", "jug,Jug,7,USD,,https://a.example/jug.jpg"];

async function exported({ shop }: Awaited<ReturnType<typeof emptyShop>>) {
  let text = "";
  for await (const piece of await exportCatalog(shop)) text += piece;
  return text;
}

test("the report says what was added, changed and retired, and a retired gift can come back", async () => {
  const { load, stored } = await emptyShop();
  expect((await load([HEADER, MUG, BOWL, JUG])).newImageHosts).toEqual(["https://a.example"]);
  expect(await load([HEADER, "mug,Mug,5.5,USD,3,", JUG, "pot,Pot,8,USD,,https://b.example/pot.jpg"])).toMatchObject({
    changes: { added: 1, changed: 1, unchanged: 1, retired: 1, heldBack: 0, live: 3 },
    examples: { added: ["Pot"], changed: ["Mug"], retired: ["Bowl"] },
    newImageHosts: ["https://b.example"],
  });
  expect((await stored()).bowl).toMatchObject({ status: "retired", title: "Bowl" });
  await load([HEADER, MUG, BOWL, JUG]);
  expect(await stored()).toMatchObject({ bowl: { status: "live" }, pot: { status: "retired" } });
});

test("a dry run and an unchanged file write nothing, and old versions do not pile up", async () => {
  const { shop, load } = await emptyShop();
  for (const price of [1, 2, 3, 4]) await load([HEADER, `mug,Mug,${price},USD,,`]);
  const before = await shop.storefront();
  await load([HEADER, BOWL], { dryRun: true, replace: true, shopUrl: "https://other.example" });
  await load([HEADER, "mug,Mug,4,USD,,"]);
  expect((await shop.storefront()).changes).toEqual(before.changes);
  expect([await shop.db.catalogVersion.count(), await shop.db.gift.count(), await shop.db.variant.count()]).toEqual([
    2, 2, 2,
  ]);
});

test("a file that would take away over half of the shop needs --replace", async () => {
  const { load, products } = await emptyShop();
  await load([HEADER, MUG, BOWL, JUG]);
  const before = await products();
  expect(await refusalFrom(load([HEADER, MUG]))).toMatchObject({
    code: "replace_needed",
    params: { lost: 2, live: 3 },
  });
  expect(await refusalFrom(load([HEADER, MUG, "bowl,Bowl,0,USD,,", "jug,Jug,,USD,,"]))).toMatchObject({
    code: "replace_needed",
  });
  expect(await refusalFrom(load([HEADER, "mug,Mug,0,USD,,"]))).toMatchObject({ code: "nothing_live" });
  expect((await load([HEADER, MUG], { dryRun: true })).blockedBy?.message).toContain("--replace");
  expect(await products()).toEqual(before);
  expect((await load([HEADER, MUG], { replace: true })).changes).toMatchObject({ live: 1, retired: 2 });
});

test("the first real import replaces the demo, and the demo never replaces anything", async () => {
  const { shop, load, stored } = await emptyShop();
  await load([HEADER, BOWL, "jug,Jug,7,USD,,/demo/jug.webp"], { demo: true });
  expect((await stored()).jug!.images).toEqual(["/demo/jug.webp"]);
  await load([HEADER, MUG]);
  await load([HEADER, BOWL], { demo: true });
  expect(Object.keys(await stored())).toEqual(["mug"]);
  expect((await shop.storefront()).catalog?.isDemo).toBe(false);
});

test("an import that fails midway changes nothing, and the next clears what it left", async () => {
  const { shop, load, products } = await emptyShop();
  await load([HEADER, MUG]);
  const before = await products();
  const many = [HEADER, MUG, ...Array.from({ length: 700 }, (_, n) => `g${n},Gift ${n},5,USD,,`)];
  const failing = load(many, {
    onProgress({ phase }) {
      if (phase === "writing") throw new Error("the disk is full");
    },
  });
  await expect(failing).rejects.toThrow("The disk is full. Nothing was imported.");
  expect(await products()).toEqual(before);
  await load(many);
  expect(await shop.db.gift.count()).toBe(1 + 701);
});

test("one import runs at a time", async () => {
  const { shop, load } = await emptyShop();
  const outcome = await withLease(shop.db, "import", 60_000, () => refusalFrom(load([HEADER, MUG])));
  expect(outcome).toMatchObject({ value: { code: "import_running" } });
});

test("a stale file never resells a sold unit; a new count or --recount starts afresh", async () => {
  const { shop, load, stored } = await emptyShop();
  const left = async () =>
    (await findGifts(shop.db, await shop.storefront(), ["mug"])).get("mug")!.variants[0]!.unitsLeft;
  async function sellOne(order: string) {
    const variant = (await stored()).mug!.variants[0]!;
    await holdStock(shop.db, order, [{ ...variant, giftId: "mug", variantId: variant.id, quantity: 1 }]);
    await settleHolds(shop.db, order, "fulfilled");
  }
  await load([HEADER, MUG, BOWL, JUG]);
  await sellOne("first");
  await load([HEADER, BOWL, JUG]);
  await load([HEADER, "mug,Mug,9,USD,3,", BOWL, JUG]);
  expect(await left()).toBe(2);
  await load([HEADER, "mug,Mug,9,USD,10,", BOWL, JUG]);
  expect(await left()).toBe(10);
  await sellOne("second");
  await load([HEADER, "mug,Mug,9,USD,10,", BOWL, JUG], { recount: true });
  expect(await left()).toBe(10);
});

test("products that share a title keep their ids through new orders, prices and twins", async () => {
  const { load } = await emptyShop();
  async function ids(...rows: string[]) {
    const { gifts } = await load(["title,price,description", ...rows], { currency: "USD", replace: true });
    return Object.fromEntries(gifts.map(({ id }, index) => [rows[index]!.split(",")[2], id]));
  }
  expect(await ids("Mug,5,red")).toEqual({ red: "mug" });
  const three = await ids("Mug,4,blue", "Mug,5,red", "MUG,6,green");
  expect(three.red).toBe("mug");
  expect(new Set(Object.values(three)).size).toBe(3);
  expect(await ids("Mug,1,red", "MUG,2,green", "Mug,9,blue")).toEqual(three);
  expect(await ids("Mug,9,blue")).toEqual({ blue: three.blue });
  // A new twin must not inherit the orders and corrections of one that has gone.
  expect(Object.values(three)).not.toContain((await ids("Mug,9,blue", "Mug,3,white")).white);
});

test("ids do not depend on the order of rows, even in a new shop", async () => {
  const rows = ["Mug,5", "Mug,8", "Кружка,5", "猫,5", "🎁,5", "mug!,6", `${"Long ".repeat(50)},5`];
  const idsOf = async (order: string[]) =>
    (await dryRun(["title,price", ...order], { currency: "USD" })).gifts
      .map(({ id }, index) => `${order[index]} ${id}`)
      .sort();
  const expected = await idsOf(rows);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: rows.length }), async (order) => {
      expect(await idsOf(order)).toEqual(expected);
    }),
    { seed: 4, numRuns: 20 },
  );
});

test.each(Object.keys(SAMPLES))("an export of %s imports back to the same catalog", async (name) => {
  const [first, second] = [await emptyShop(), await emptyShop()];
  await first.load(sample(name), SAMPLES[name]);
  const text = await exported(first);
  expect((await second.load(text)).format).toBe("plain");
  expect(await exported(second)).toBe(text);
  const sold = async ({ products }: typeof first) => (await products()).filter(({ status }) => status !== "held_back");
  expect(await sold(second)).toEqual(await sold(first));
  const [before, after] = [await first.shop.storefront(), await second.shop.storefront()];
  expect(after.catalog).toEqual({ ...before.catalog, createdAt: expect.any(Date) });
});

test("awkward text survives an export, and stays text in a spreadsheet", async () => {
  const text = fc.string({
    unit: fc.constantFrom(..."=+-@'\",;|\\<>&[]: \nab1é猫", "&amp;", "<b>"),
    minLength: 1,
    maxLength: 12,
  });
  const rows = fc.sample(fc.array(text, { minLength: 7, maxLength: 7 }), { seed: 4, numRuns: 300 });
  const shop = await emptyShop();
  const header = ["price", "id", "title", "description", "tags", "options", "sku", "category"];
  const formula = ["5", "sum", "=SUM(A1:A9)", "@cmd", "+1", "", "-2", ""];
  await shop.load(csvOf([header, formula, ...rows.map((row, n) => ["5", `${row[0]}${n}`, ...row.slice(1)])]), {
    currency: "USD",
  });
  const file = await exported(shop);
  expect(file).toContain("sum,'=SUM(A1:A9),5.00,USD,,true,default,'-2,,'@cmd,,'+1,");
  const again = await emptyShop();
  await again.load(file);
  const live = async ({ products }: typeof shop) => (await products()).filter(({ status }) => status === "live");
  expect(await live(again)).toEqual(await live(shop));
});
