import { expect, test } from "vitest";
import { startShop } from "@/tests/support/shop";
import { csvOf, dryRun, emptyShop, imported, problemsIn, refusalFrom } from "./support";

const USD = { currency: "USD" };

test("facts are read from the whole description, which results quote only in part", async () => {
  const description = `${"A wool blanket for a day out. ".repeat(400)}Includes a bottle of whisky.`;
  const { call } = await startShop(
    "id,title,price,currency,description",
    `a,Picnic blanket,60,USD,${description}`,
    "b,Picnic blanket for two,50,USD,Wool.",
  );
  expect(await call("recommend_gifts", { segments: ["picnic blanket"], avoid: ["alcohol"] })).toMatchObject({
    items: [{ id: "b" }],
  });
  expect(JSON.stringify(await call("get_gift", { giftId: "a" })).length).toBeLessThan(3000);
});

test.each([
  ["text_too_long", "word ".repeat(20_001)],
  ["text_too_nested", `${"<b>".repeat(500_000)}whisky`],
])("a product is held back as %s, and the others go on sale", async (code, description) => {
  const report = await dryRun(
    csvOf([
      ["title", "description", "price"],
      ["Hamper", description, "5"],
      ["Mug", "", "5"],
    ]),
    USD,
  );
  expect(report.gifts).toMatchObject([{ title: "Hamper", live: false }, { live: true }]);
  expect(problemsIn(report)).toEqual([`2 ${code}`]);
});

test("a run of accents is cut to thirty, and a long category path keeps its last step", async () => {
  const row = ["mug", `Mug x${"\u0316\u0301".repeat(100_000)}`, `${"a>".repeat(100_000)}Mugs`, "5"];
  const { gifts } = await imported(csvOf([["id", "title", "category", "price"], row]), USD);
  expect(gifts.mug).toMatchObject({ title: expect.stringMatching(/^Mug x\p{M}{30}$/u), category: "Mugs" });
});

test("a variant with too many options is refused, with its row and the limit", async () => {
  const options = Array.from({ length: 21 }, (_, n) => `O${n}=x`).join("; ");
  expect((await refusalFrom(dryRun(["title,price,options", `Mug,5,${options}`], USD))).params).toEqual({
    limit: "options",
    most: 20,
    row: 2,
  });
});

test.each([
  ["129.00", "1"],
  ["129.99", "129"],
  ["1,299.00", "1,2"],
])("a last price of %s that is cut to %s is held back, however often the file comes", async (whole, cut) => {
  const { load, stored } = await emptyShop();
  const file = (price: string) => `title;price\nMug;5.00\nBowl;6.00\nClock;${price}`;
  await load(file(whole), USD);
  for (let time = 0; time < 2; time++) {
    expect(problemsIn(await load(file(cut), USD))).toEqual(["4 cut_off_price"]);
    expect((await stored()).clock!.status).toBe("held_back");
  }
  expect((await load(`${file("1")}\n`, USD)).changes.live).toBe(3);
  expect((await load(file("0.50"), USD)).changes.live).toBe(3);
});

test.each([
  ["12.50", "1", true],
  ["12,50 €", "12,5", true],
  ["12.50", "1.00", false],
  ["1,200", "980", false],
])("in a first import, below prices like %s, a last one of %s is held back: %s", async (usual, last, isCut) => {
  const rows = ["Mug", "Bowl", "Jug", "Cup", "Pot"].map((title) => `${title};${usual}`);
  const file = ["title;price", ...rows, `Clock;${last}`].join("\n");
  const options = { currency: "EUR", decimalMark: usual.includes("€") ? "comma" : "point" } as const;
  expect(problemsIn(await dryRun(file, options))).toEqual(isCut ? ["7 cut_off_price"] : []);
  expect((await dryRun(`${file}\n`, options)).changes.live).toBe(6);
});
