import { afterAll, beforeAll, expect, test } from "vitest";
import type { GiftResult } from "@/lib/contracts/gift";
import { connect } from "../support/client";
import { ADMIN, signIn } from "../support/console";
import { startServer, type TestServer } from "../support/server";

const CATALOG = [
  "id,title,price,currency,stock,allergens",
  "chess,Chess board game,30,USD,5,",
  "go,Go board game,90,USD,5,",
  "ludo,Ludo board game,10,USD,0,",
  "truffles,Chocolate truffles,12,USD,5,milk",
  "fudge,Chocolate fudge,8,USD,5,",
  ...Array.from({ length: 60 }, (_, at) => `mug-${String(at).padStart(2, "0")},Coffee mug no. ${at},9,USD,5,`),
];

let server: TestServer;
let merchant: Awaited<ReturnType<typeof signIn>>;
let call: Awaited<ReturnType<typeof connect>>["call"];

beforeAll(async () => {
  server = await startServer(ADMIN);
  await server.importCsv(...CATALOG);
  merchant = await signIn(server.url);
  ({ call } = await connect(`${server.url}/mcp`));
}, 300_000);
afterAll(() => server.close());

const shown = async (input: Record<string, unknown>) =>
  (await call("recommend_gifts", input)).items.map(({ id }) => id);

test("the list can be searched and paged, and a page past the end gives the last", async () => {
  const mugsOn = async (page: string) =>
    (await merchant.read(`/admin/catalog?search=MUGS&page=${page}`)).match(/Coffee mug no/g);
  expect(await mugsOn("1")).toHaveLength(25);
  expect(await mugsOn("999")).toHaveLength(10);
  expect(await mugsOn("%00")).toHaveLength(25);
  expect(await merchant.read("/admin/catalog?search=zeppelin")).toContain("No product matches");
});

test("a product's page says why it is or is not recommended", async () => {
  expect(await merchant.read("/admin/catalog/gift?id=chess")).toMatch(/can be recommended.*Board games/);
  expect(await merchant.read("/admin/catalog/gift?id=ludo")).toMatch(/is not recommended.*It is sold out/);
  expect(await merchant.read("/admin/catalog/gift?id=fudge")).toContain("no allergens stated");
  expect(await merchant.read("/admin/catalog/gift?id=%00")).toContain("no such product");
});

test("a tried request shows its gifts and what each filter removed", async () => {
  const page = await merchant.read("/admin/try?interests=board+games&max=50");
  expect(page).toMatch(/What is shown.*Chess board game.*Left after the filters: 1/);
  expect(page).toMatch(/Sold out\s*1Ludo board game.*Over the budget\s*1Go board game/);
  expect(await merchant.read("/admin/try?interests=chess&min=60&max=50")).toContain("cannot be run");
});

test("corrected allergens are obeyed, outlive an import, and can be undone", async () => {
  const nutFree = { segments: ["chocolate"], avoid: ["nuts"] };
  expect(await shown(nutFree)).toEqual(["truffles"]);
  await merchant.post("/admin/catalog/correct/gift", { id: "truffles", allergen: "nuts", otherAllergens: "milk" });
  await merchant.post("/admin/catalog/correct/gift", { id: "fudge", noAllergens: "on" });
  await server.importCsv(...CATALOG);
  expect(await merchant.read("/admin/catalog/gift?id=fudge")).toContain("Corrected");
  expect(await shown(nutFree)).toEqual(["fudge"]);
  expect((await call<GiftResult>("get_gift", { giftId: "truffles" })).gift.allergens).toEqual(["nuts", "milk"]);

  await merchant.post("/admin/catalog/correct/gift", { id: "fudge" });
  expect(await shown(nutFree)).toEqual([]);
});

test("a selection changes only in the parts that were ticked", async () => {
  const route = "/admin/catalog/correct/selection";
  const form = [
    ["id", "chess"],
    ["id", "go"],
    ["change", "minAge"],
    ["hidden", "on"],
  ];
  expect(await merchant.post(route, [...form, ["minAge", "-3"]])).toMatchObject({ status: 400 });
  await merchant.post(route, [...form, ["minAge", "14"]]);
  expect(await shown({ segments: ["board_games"], recipient: { age: 9 } })).toEqual([]);
  expect(await shown({ segments: ["board_games"], recipient: { age: 15 } })).toHaveLength(2);
});

test("a correction can reach every result of a search, past the first page", async () => {
  await merchant.post("/admin/catalog/correct/selection", {
    search: "mug",
    everyMatch: "on",
    change: "hidden",
    hidden: "on",
  });
  expect(await merchant.read("/admin/catalog?status=hidden")).toContain("60 products");
  expect(await shown({ segments: ["coffee"] })).toEqual([]);
});

test("pasted notes with a misspelt heading are turned down, and saved once it is right", async () => {
  const paste = (heading: string) =>
    merchant.post("/admin/catalog/notes/paste", { answer: `| id | kind | ${heading} |\n| mug-00 | mug | nuts |` });
  const misspelt = await paste("contians");
  expect([misspelt.status >= 400, misspelt.text]).toEqual([true, expect.stringContaining("contians")]);
  expect((await paste("contains")).location).toContain("saved=1");
});
